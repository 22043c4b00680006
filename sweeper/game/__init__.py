"""One game: its record, its clock and its figures. Nothing here knows a disk or a screen."""
