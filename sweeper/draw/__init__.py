"""Everything that puts pixels on a surface. Nothing here decides a rule."""
