"""The pictures of Arcade."""
