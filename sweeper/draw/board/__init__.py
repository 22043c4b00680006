"""A board's tiles, and all that is drawn on them."""
