"""Our games on disk: the current game in `autosave/`, and those that are over in `games.db`.

`store.Store` is what a running game uses. `reading` is for commands, which work beside one.
"""
