"""Reading a history that is damaged, or of an earlier format."""
