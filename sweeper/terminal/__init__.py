"""The game in a terminal. Only `app` and `keys` import Textual, and nothing imports pygame."""
