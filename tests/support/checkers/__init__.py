"""Judges of boards, proofs, figures and pictures."""
