"""The same session in a terminal. Only `app` and `keys` know Textual; none knows pygame."""
