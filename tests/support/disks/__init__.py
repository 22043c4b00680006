"""Disks that are full, slow, cut off or synced."""
