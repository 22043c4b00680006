"""Whatever stands in the settings file gets an answer for bounded work, and nothing is lost."""

import re
import tempfile
import tomllib
import tracemalloc
from pathlib import Path
from unittest.mock import patch

import pytest
import tomlkit
from hypothesis import given, settings
from hypothesis import strategies as st

from sweeper.settings.commands import Command
from sweeper.settings.file import MAX_BYTES, MAX_LINES, SettingsFile
from sweeper.settings.options import Settings
from tests.support.quick import extent

MOST_COMMAS_READ, MOST_PARSES, MOST_MEMORY = 100_000, 700, 50_000_000
CROWDED = ("1," * 60 + "\n") * 490


def load_and_change(text, **changes):
    """Checks what must hold for every text, and gives the problems and the error of saving."""
    with tempfile.TemporaryDirectory() as folder:
        path, data = Path(folder) / "settings.toml", text.encode()
        path.write_bytes(data)
        with patch("tomllib.loads", wraps=tomllib.loads) as loads:
            file = SettingsFile(path)
        assert loads.call_count <= MOST_PARSES
        assert sum(call.args[0].count(",") for call in loads.call_args_list) <= MOST_COMMAS_READ
        before, problems = file.values, file.problems
        assert all(len(each) < 300 and "\x1b" not in each for each in problems)
        file.change(**changes)
        assert file.values == before._replace(**changes)
        if file.save_error:
            assert path.read_bytes() == data
        else:
            assert SettingsFile(path).values == file.values
            old, new = (re.findall(rb"# kept \d+", each) for each in (data, path.read_bytes()))
            assert sorted(new) == sorted(old)
        return problems, file.save_error


FAULTS = {
    "a long list that is never closed": (f"a=[\n{CROWDED}", "not TOML"),
    "many long broken lines": (("a=[" + "1," * 1500 + "\n") * 19, "not TOML"),
    "a key of many dots": ("a." * 30_000 + "a=1", "line 1: the key has too many dots"),
    "a table of many dots": ("[" + "'a' . " * 9000 + "a]", "line 1: the key has too many dots"),
    "a long hexadecimal": ("volume=0x" + "f" * 5000, "line 1: the number is too long"),
    "a long binary": ("theme=[0b" + "1" * 50_000 + "]", "line 1: the number is too long"),
    "a long decimal": ("volume=1" + "_1" * 5000, "line 1: the number is too long"),
    "deep tables": ("volume=" + "{a.a.a.a.a.a.a.a=" * 200 + "1" + "}" * 200, "nested too deeply"),
    "a long text": (f'theme="{"x" * 60_000}"', "xxx' is not light, dark"),
    "a key that steers a terminal": ('keys."\\u001b[2J"=1', "there is no such action"),
    "an open quote above many lines": ('a="""\n' + f"# {'word ' * 20}\n" * 490, "line 1: unterm"),
}


@pytest.mark.sweep(3)
@pytest.mark.parametrize("name", FAULTS)
def test_a_hard_file_gets_its_fault_named_in_little_memory(name):
    text, named = FAULTS[name]
    tracemalloc.start()
    try:
        problems, _ = load_and_change(text, clock=False)
        assert tracemalloc.get_traced_memory()[1] < MOST_MEMORY
    finally:
        tracemalloc.stop()
    assert named in problems[0]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (f"a=[\n{CROWDED}]", "more than 1,000 values"),
        ("".join(f"{'a.' * 14}k{n}=1\n" for n in range(400)), "nested too deeply"),
    ],
    ids=["many", "deep"],
)
def test_the_slow_editor_is_never_given_a_large_job(text, reason):
    with patch("tomlkit.parse", wraps=tomlkit.parse) as parse:
        assert reason in load_and_change(text, clock=False)[1]
    assert not parse.called


def test_a_well_commented_file_still_has_twenty_broken_lines_named():
    comments = "# Some words, as people write them. " + "=" * 20 + "\n"
    problems, error = load_and_change((comments * 3 + "theme = dark\n") * 20, clock=False)
    assert (len(problems), error) == (20, None)


@pytest.mark.parametrize("text", ["[theme]\n# kept 1\nsound = true", "theme.a = 1\ntheme.a = 1"])
def test_a_change_that_would_cost_lines_or_not_hold_is_refused(text):
    assert (
        load_and_change(text, theme="dark")[1] == "the change would upset other lines of the file"
    )


def test_a_binding_does_not_replace_a_table_and_its_lines():
    assert "would upset" in load_and_change("[keys.flag]\n# kept 1", keys={Command.FLAG: ("Q",)})[1]


WORDS = st.sampled_from([*Settings._fields, "flag", "a", "keys.flag", "a.b", "theme.a", "'a.b'"])
VALUES = st.recursive(
    st.sampled_from(["true", "1", "0xf", "nan", "1e999", "2026-03-31", '"Q"', '"dark"', "'''\n'''"])
    | st.text().map('"{}"'.format),
    lambda inner: (
        st.lists(inner, max_size=3).map(",".join).map("[{}]".format)
        | st.builds("{{{}={}}}".format, WORDS, inner)
    ),
    max_leaves=4,
)
PIECES = st.sampled_from([*"[]{}\"'.,=\\#1f \n\r", "a.", "1,", "0x", "a=[", "{a=", '"""', "a=1\n"])
LINES = st.one_of(
    st.builds("{} = {}".format, WORDS, VALUES),
    st.builds(str.format, st.sampled_from(["[{}]", "[[{}]]"]), WORDS),
    st.integers(0, 99).map("# kept {}".format),
    st.text(),
    st.builds(
        lambda key, runs: f"{key}=" + "".join(piece * count for piece, count in runs),
        WORDS,
        st.lists(st.tuples(PIECES, st.sampled_from([1, 1, 2, 15, 400, 15_000])), max_size=4),
    ),
)


def within_the_limits(lines):
    data = b"".join("\n".join(lines).encode().splitlines(keepends=True)[:MAX_LINES])
    return data[:MAX_BYTES].decode(errors="ignore")


@settings(max_examples=extent(300, short=50))
@given(
    st.lists(LINES, max_size=8).map(within_the_limits),
    st.sampled_from([{"clock": False}, {"theme": "dark"}, {"keys": {Command.FLAG: ("Q",)}}]),
)
def test_any_text_within_the_limits_is_answered_and_loses_nothing(text, changes):
    load_and_change(text, **changes)
