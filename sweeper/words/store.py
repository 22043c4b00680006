"""What players are told about backups, imports and damage, in the window and by commands alike."""

from sweeper.store.saved import BackedUp, Damage, Imported


def damage_text(damage: Damage) -> str:
    if not (damage.saved or damage.lost or damage.all_counted):
        return "No game could be read from it."
    lost = f"{damage.lost:,}" if damage.all_counted else f"at least {damage.lost:,}"
    return f"Games saved: {damage.saved:,}. Games lost: {lost}."


def damaged_file_text(damage: Damage) -> str:
    return f"{damage.path} is damaged. {damage_text(damage)}"


def imported_text(imported: Imported) -> str:
    return f"Games added: {imported.added:,}. Already in the history: {imported.known:,}."


def backed_up_text(backup: BackedUp) -> str:
    return f"Wrote {backup.games:,} {'game' if backup.games == 1 else 'games'} to {backup.path}"
