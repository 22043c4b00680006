"""The rules, the score and the boards of Arcade. Nothing here reads a clock or draws."""
