"""The game on a private headless display, served over VNC. Linux only."""
