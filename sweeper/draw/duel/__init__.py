"""What only Duel draws."""
