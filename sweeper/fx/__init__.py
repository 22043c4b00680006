"""Effects. Each is a function of its age, painted over the finished picture.

None holds game state, calls back or locks input, so dropping them all leaves the right picture.
"""
