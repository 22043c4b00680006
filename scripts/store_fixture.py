"""Writes a small store of the current format to tests/stores. Run it once for each new format."""

import json
import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from sweeper.store.schema import VERSION
from tests.support.desktop import ROOT, sweeper
from tests.support.sessions import begin, lose, new_session, pass_time, win


def main():
    with tempfile.TemporaryDirectory() as home:
        boards = []
        with closing(new_session(home)) as session:
            for play in (win, lose, begin, begin):
                session.new_game()
                play(session)
                pass_time(session, 1.5)
                session.flag(min(session.record.mines))
                boards.append(session.board.rows)
        expected = {
            "status": json.loads(sweeper(home, "status", "--json").stdout),
            "boards": boards,
        }
        shutil.copy(Path(home) / "games.db", ROOT / f"tests/stores/{VERSION}.db")
        (autosave,) = Path(home).glob("autosave/*")
        shutil.copy(autosave, ROOT / f"tests/stores/{VERSION}.game")
    (ROOT / f"tests/stores/{VERSION}.json").write_text(json.dumps(expected) + "\n")


if __name__ == "__main__":
    main()
