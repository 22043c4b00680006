"""Every catalogue is whole and current, and takes the values that the code gives it."""

import re
import subprocess
from functools import cache
from gettext import GNUTranslations, c2py
from io import BytesIO
from string import Formatter

import pytest

from scripts import translations
from tests.support.desktop import require

pytestmark = pytest.mark.parametrize("language", translations.TRANSLATED)
UPDATE = "run: make translations"
template, read = cache(translations.template), cache(translations.read)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return {field[1:] for field in Formatter().parse(text) if field[1] is not None}


def test_it_has_just_the_messages_of_the_code(language):
    def keys(catalogue):
        return {(message.context, message.id) for message in catalogue if message.id}

    assert keys(read(language)) == keys(template()), UPDATE


def test_no_translation_is_missing_or_in_doubt(language):
    catalogue = read(language)
    wanting = [
        message.id
        for message in catalogue
        if message.fuzzy
        or not all(forms(message.string))
        or (message.pluralizable and len(message.string) != catalogue.num_plurals)
    ]
    assert wanting == []


def test_placeholders_are_those_of_the_english(language):
    """A form that is used for no number above 1 may say its count in a word."""
    form_of, wrong = c2py(read(language).plural_expr), []
    for_many = {form_of(count) for count in range(2, 200)}
    for message in list(read(language))[1:]:
        wanted = set().union(*map(placeholders, forms(message.id)))
        for form, text in enumerate(forms(message.string)):
            missing = {name for name, *_ in wanted - placeholders(text)}
            spared = {"count"} if message.pluralizable and form not in for_many else set()
            if placeholders(text) - wanted or missing - spared:
                wrong.append((message.id, text))
    assert wrong == []


def test_options_and_commands_stand_as_they_are_typed(language):
    def typed(text):
        return set(re.findall(r"--[a-z-]*[a-z]|sweeper stream \w+|SWEEPER_HOME|\.\[\w+\]", text))

    pairs = [(forms(m.id)[0], text) for m in list(read(language))[1:] for text in forms(m.string)]
    assert [pair for pair in pairs if typed(pair[0]) != typed(pair[1])] == []


def test_the_game_has_the_catalogue_as_it_stands(language):
    def entries(data):
        return {key: text for key, text in GNUTranslations(BytesIO(data))._catalog.items() if key}

    compiled = translations.compiled_path(language).read_bytes()
    assert entries(compiled) == entries(translations.as_binary(read(language))), UPDATE


@pytest.mark.system
def test_gettexts_own_tools_take_it(language, tmp_path):
    require("msgfmt")
    command = ["msgfmt", "--check", "-o", tmp_path / "out.mo", translations.source_path(language)]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
