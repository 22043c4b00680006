"""Looking back: the statistics, and the list of past games with its filter."""
