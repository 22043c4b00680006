"""From keys, buttons and clicks to commands and moves, and the tips that name those keys."""
