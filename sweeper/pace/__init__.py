"""The coach for speed: where a game's time goes, and which habits cost the most."""
