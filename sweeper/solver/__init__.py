"""One exact solver, and its uses. It sees what the player sees, and never trusts a flag."""
