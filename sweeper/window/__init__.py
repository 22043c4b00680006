"""The window's front end: its loop, its stack of scenes, and which scene a command opens."""
