"""Games on disk, in SQLite. `Archive` reads them; `Store` is the only code that writes them."""
