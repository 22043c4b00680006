"""What players are told about backups, imports and damage, in the window and by commands alike."""

from typing import TYPE_CHECKING

from sweeper.base.translation import fill, gettext, ngettext
from sweeper.store.saved import BackedUp, ConflictedCopy, Damage, DamagedAutosave, Repair, StaleLog
from sweeper.words.numbers import share_text
from sweeper.words.sentences import labelled, paragraph, series

if TYPE_CHECKING:  # not imported at run time, to keep the start fast
    from sweeper.archive.importing import Import


def lost_games_text(damage: Damage) -> str:
    return _counted(
        damage,
        gettext("Games rescued: {saved:,}. Games destroyed: {lost:,}."),
        gettext("Games rescued: {saved:,}. Games destroyed: at least {lost:,}."),
    )


def repair_texts(repair: Repair) -> tuple[str, str]:
    """The title and text of the notice about a repair."""
    match repair:
        case Damage(path):
            kept = gettext("The damaged file is kept, untouched, at {path}", path=path)
            return gettext("The history was damaged"), paragraph([lost_games_text(repair), kept])
        case DamagedAutosave(path):
            kept = gettext("The damaged file is kept, untouched, at {path}", path=path)
            lost = gettext("Its moves from the damage on are lost.")
            return gettext("A saved game was damaged"), paragraph([lost, kept])
        case StaleLog(added, game_kept):
            text = gettext("All its games are here. Games added from the crash's log: {count:,}.")
            sentences = [fill(text, count=added)]
            if not game_kept:
                sentences.append(gettext("The current game could not be read from it."))
            return gettext("The history was replaced after a crash"), paragraph(sentences)


def upgrade_texts() -> tuple[str, str]:
    """The title and text that show during a long upgrade or repair."""
    text = gettext("This is needed only once. If you leave now, nothing is lost.")
    return gettext("Preparing your history"), text


def upgrade_progress_text(share: float) -> str:
    return labelled(upgrade_texts()[0], share_text(share))


def damaged_file_text(damage: Damage) -> str:
    return paragraph([gettext("{path} is damaged.", path=damage.path), lost_games_text(damage)])


def unread_games_text(damage: Damage) -> str:
    """How many games could be read from a damaged file that is being imported."""
    return _counted(
        damage,
        gettext("Games read from this file: {saved:,}. Unreadable in it: {lost:,}."),
        gettext("Games read from this file: {saved:,}. Unreadable in it: at least {lost:,}."),
    )


def _counted(damage: Damage, exact: str, at_least: str) -> str:
    """Fills whichever of two sentences is true of the damage."""
    if not (damage.all_counted or damage.saved or damage.lost):
        return gettext("No game could be read from it.")
    return fill(exact if damage.all_counted else at_least, saved=damage.saved, lost=damage.lost)


def damaged_import_text(damage: Damage) -> str:
    damaged = gettext("{path} is damaged.", path=damage.path)
    return paragraph(
        [damaged, unread_games_text(damage), gettext("Your history has lost nothing.")]
    )


def imported_text(job: "Import") -> str:
    return paragraph([added_text(job), left_out_text(job)])


def added_text(job: "Import") -> str:
    text = gettext("Games added: {added:,}. Already in the history: {known:,}.")
    progress = (
        gettext("Progress in Learn, Arcade or Duel was added too.") if job.has_progress else ""
    )
    return paragraph([fill(text, added=job.added, known=job.known), progress])


def left_out_text(job: "Import") -> str:
    counts = {
        gettext("Could not be read: {count:,}."): job.failed,
        gettext("Other files passed over: {count:,}."): job.passed_over,
    }
    return paragraph(fill(text, count=count) for text, count in counts.items() if count)


def import_progress_text(job: "Import") -> str:
    if job.files is None:
        return gettext("Looking for games…")
    text = ngettext("{count:,} of {all:,} file", "{count:,} of {all:,} files", job.files)
    return fill(text, count=job.files_read, all=job.files)


def copy_offer_text(copy: ConflictedCopy) -> str:
    text = gettext("{name} would add to your history: {contents}.")
    return fill(text, name=copy.path.name, contents=copy_contents_text(copy))


def copy_contents_text(copy: ConflictedCopy) -> str:
    games = ngettext("{count:,} game", "{count:,} games", copy.games)
    scores = ngettext("{count:,} Arcade score", "{count:,} Arcade scores", copy.scores)
    contents = {
        fill(games, count=copy.games): copy.games,
        fill(scores, count=copy.scores): copy.scores,
        gettext("progress in Learn"): copy.has_learn_progress,
        gettext("results of duels"): copy.has_duels,
        gettext("changes to your names"): copy.has_names,
    }
    return series(text for text, is_there in contents.items() if is_there)


def backed_up_text(backup: BackedUp) -> str:
    text = ngettext(
        "Wrote {count:,} game to {path}", "Wrote {count:,} games to {path}", backup.games
    )
    if backup.has_progress:
        text = ngettext(
            "Wrote {count:,} game and your progress in Learn, Arcade and Duel to {path}",
            "Wrote {count:,} games and your progress in Learn, Arcade and Duel to {path}",
            backup.games,
        )
    return fill(text, count=backup.games, path=backup.path)
