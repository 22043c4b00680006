"""What is said to a player who listens."""
