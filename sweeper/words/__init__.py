"""Turns data into whole sentences for players. No decision is taken on what comes out."""
