"""The same session in a terminal. Only `app` knows Textual, and nothing here knows pygame."""
