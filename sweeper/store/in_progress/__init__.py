"""The files of games and runs in progress, which lie in the folder `autosave`."""
