"""Moving games in and out: picking files, importing and backing up."""
