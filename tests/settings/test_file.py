import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeper.control.status_line import status_line
from sweeper.levels import EXPERT
from sweeper.settings.commands import Command
from sweeper.settings.file import SettingsFile
from sweeper.settings.options import Settings
from tests.support.desktop import needs_unix_names
from tests.support.player import pass_time

CLEAN = '# my game\ndifficulty = "expert"  # the real thing\nclock = false\n'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.toml"


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("\n", "\n\n  ").rstrip().encode(),
        CLEAN.replace('difficulty = "expert"', "Difficulty = ' Expert '").encode(),
        CLEAN.replace("false", '"False"').encode(),
        CLEAN.replace("false", "False").encode(),
        CLEAN.replace("my game", "my game, déjà").encode("cp1252"),
    ],
)
def test_the_file_reads_as_people_save_it_and_keeps_its_comments(path, data):
    path.write_bytes(data)
    file = SettingsFile(path)
    assert (file.values, file.problems) == (Settings(difficulty=EXPERT, clock=False), [])
    file.change(clock=True, theme="dark")
    again = SettingsFile(path)
    assert (again.values, again.problems) == (Settings(difficulty=EXPERT, theme="dark"), [])
    after = path.read_bytes()
    assert b"# my game" in after
    assert b"# the real thing" in after
    assert (b"\r\n" in after, b"\xe9" in after) == (b"\r\n" in data, b"\xe9" in data)


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ('theme = "blue"', "theme: 'blue' is not light"),
        ("theme = 3", "theme: 3 is not"),
        ('them = "dark"', "'them' is not a setting"),
        ('theme = "dark', "line 2"),
        ("theme = 'dark", "line 2"),
        ("theme dark", "line 2"),
        ("# page\x0cbreak", "line 2"),
        ("theme = dark", 'line 2: the value needs quotes, as in theme = "dark"'),
        ("theme = [", "line 2"),
        ('theme = """', "line 2"),
        ("[theme", "line 2"),
        ('difficulty = "beginner"', "line 2"),
    ],
)
def test_a_fault_is_named_the_rest_applies_and_the_line_stays(path, line, named):
    path.write_text(f'difficulty = "expert"\n{line}\nclock = false\n')
    file = SettingsFile(path)
    assert file.values == Settings(difficulty=EXPERT, clock=False)
    (problem,) = file.problems
    assert named in problem
    file.change(clock=True)
    assert path.read_text() == f'difficulty = "expert"\n{line}\nclock = true\n'


def test_a_name_keeps_the_joiners_that_spell_it(path):
    name = "علی\u200cرضا 👨\u200d🔧"
    SettingsFile(path).change(player_name=name)
    assert SettingsFile(path).values.player_name == name


def test_changing_a_key_whose_line_is_broken_mends_it(path):
    path.write_text('theme = "dar\n')
    SettingsFile(path).change(theme="dark")
    assert path.read_text() == '# theme = "dar\ntheme = "dark"\n'


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (CLEAN.encode("utf-16"), "UTF-8"),
        (b"#" * 70_000, "larger than 64,000"),
        (b"?\n" * 50, "not TOML"),
        (b"a = " + b"[" * 5000, "not TOML"),
    ],
)
def test_a_file_that_cannot_be_read_is_never_overwritten(path, data, cause):
    path.write_bytes(data)
    file = SettingsFile(path)
    file.change(theme="dark")
    assert cause in file.problems[0]
    assert (file.values.theme, path.read_bytes()) == ("dark", data)


@pytest.mark.parametrize(
    ("padding", "limit"), [("#\n" * 497, "500 lines"), ("#" * 63_925 + "\n", "64,000 bytes")]
)
def test_a_change_never_pushes_the_file_over_its_limit(path, padding, limit):
    path.write_text(CLEAN + padding)
    file = SettingsFile(path)
    file.change(theme="dark")
    file.refresh()
    assert file.values == Settings(difficulty=EXPERT, clock=False, theme="dark")
    assert (file.problems, path.read_text()) == ([], CLEAN + padding)
    assert limit in file.save_error
    path.write_text(CLEAN)
    file.refresh()
    assert (file.save_error, SettingsFile(path).values.theme) == (None, "dark")


def test_a_read_only_file_is_left_alone_until_it_may_be_written(path):
    path.write_text(CLEAN)
    path.chmod(0o444)
    file = SettingsFile(path)
    file.change(theme="dark")
    assert (file.save_error, path.read_text()) == ("the file is read-only", CLEAN)
    path.chmod(0o644)
    file.refresh()
    assert SettingsFile(path).values.theme == "dark"


def test_a_failed_save_leaves_no_draft_and_an_old_draft_blocks_nothing(path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    file = SettingsFile(path)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", refuse)
        file.change(theme="dark")
    assert (file.save_error, list(path.parent.iterdir())) == ("permission denied", [])
    (path.parent / ".settings.toml.new").symlink_to("/nowhere/at/all")
    file.refresh()
    assert (file.save_error, list(path.parent.iterdir())) == (None, [path])


@needs_unix_names
def test_a_linked_file_stays_a_link(path, tmp_path):
    (tmp_path / "dotfile").write_text(CLEAN)
    path.symlink_to("dotfile")
    SettingsFile(path).change(theme="dark")
    assert "dark" in (tmp_path / "dotfile").read_text()


def test_a_fault_shows_in_the_status_line_until_it_is_mended(home, player):
    for text, detail in [("clock = 7", "settings.toml: clock: 7 is not true or false"), ("", "")]:
        (home / "settings.toml").write_text(text)
        pass_time(player, 1.1)
        assert status_line(player.controller).warning == bool(detail)
        assert detail in status_line(player.controller).detail


PIECES = ["theme", "Theme", "clock", "keys", " = ", '"dark"', "true", "\n", "\n", "\r\n", "#", "x"]


@given(st.lists(st.sampled_from([*PIECES, *"[]{}\"'.,=\\é1"]), max_size=25).map("".join))
def test_any_text_loads_and_a_change_is_kept_or_refused_with_a_reason(text):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "settings.toml"
        path.write_bytes(text.encode())
        file = SettingsFile(path)
        file.change(clock=False)
        assert file.values.clock is False
        if file.save_error:
            assert path.read_bytes() == text.encode()
        else:
            assert SettingsFile(path).values == file.values


def test_bindings_read_as_people_type_them_and_keep_their_comments(path):
    text = '[Keys]\n# left hand\nFlag = "q"  # near\nnew = ["Cmd + n", "return"]\n'
    text += '[pad]\nflag = "lb"\n'
    path.write_text(text)
    file = SettingsFile(path)
    keys, pad = file.values.bindings()
    assert (keys[Command.FLAG], keys[Command.NEW]) == (("Q",), ("Ctrl+N", "Enter"))
    assert (keys[Command.OPEN], pad[Command.LEVEL], file.problems) == (("R",), ("RB",), [])
    file.change(theme="dark", keys={**file.values.keys, Command.PAUSE: ("X",)})
    assert (SettingsFile(path).values, file.problems) == (file.values, [])
    assert "# left hand" in path.read_text()
    assert "# near" in path.read_text()


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ('open = "Q"', "keys.open: Q is already bound to flag"),
        ('open = "Banana"', "keys.open: 'Banana' is not a key"),
        ('dance = "X"', "keys.dance: there is no such action"),
        ('theme = "dark"', "keys.theme: this setting belongs above the line [keys]"),
    ],
)
def test_a_wrong_binding_is_named_and_the_others_apply(path, line, named):
    path.write_text(f'[keys]\nflag = "q"\n{line}\n')
    file = SettingsFile(path)
    assert (file.problems, file.values.keys) == (
        [f"settings.toml: {named}"],
        {Command.FLAG: ("Q",)},
    )


def test_the_file_cannot_take_the_last_way_to_the_menu(path):
    path.write_text('[keys]\nactions = []\nmenu = []\n[pad]\npause = ["Start"]\n')
    file = SettingsFile(path)
    assert [table[Command.MENU] for table in file.values.bindings()] == [("F10",), ("Start",)]
    assert "cannot both be left unbound" in file.problems[0]
