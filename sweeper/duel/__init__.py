"""Duel: two players hunt for the mines of one board, in turns."""
