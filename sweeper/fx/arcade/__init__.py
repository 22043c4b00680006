"""Arcade's effects. Duel borrows the shout, the alarm and the burst."""
