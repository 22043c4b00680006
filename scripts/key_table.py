"""Rewrites the table of keys in docs/playing.md from the command table."""

import re

from sweeper.settings.commands import Command
from tests.support.desktop import ROOT

PAGE = ROOT / "docs/playing.md"


def with_table(page):
    def names(each):
        return ", ".join(f"`{name}`" for name in each)

    rows = [
        f"| {each.label} | {names(each.keys)} | {names(each.pad)} | `{each.name.lower()}` |\n"
        for each in Command
    ]
    table = (
        "| Action | Keyboard | Gamepad | Name in settings |\n| --- | --- | --- | --- |\n"
        + "".join(rows)
    )
    return re.sub(r"(?<=key_table -->\n)(\|.*\n)*", lambda _: table, page)


if __name__ == "__main__":
    PAGE.write_text(with_table(PAGE.read_text("utf-8")), "utf-8")
