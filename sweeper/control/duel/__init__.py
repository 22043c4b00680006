"""A duel in play, with no front end."""
