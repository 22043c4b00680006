"""The screens of Duel."""
