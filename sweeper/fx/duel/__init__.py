"""The effects that only Duel has."""
