"""The choices between two of Arcade's stages, as words."""

from sweeper.arcade.offers import Choice, Onward, Question
from sweeper.arcade.run import Perk
from sweeper.base.translation import N_, gettext
from sweeper.words.arcade import combo_text, rule_name
from sweeper.words.cells import size_in_words
from sweeper.words.sentences import series

_QUESTIONS = {
    Question.ONWARD: N_("You have won"),
    Question.PERK: N_("Choose a perk"),
    Question.SWAP: N_("Give up one perk"),
    Question.DOOR: N_("Choose a door"),
}


def question_text(question: Question) -> str:
    return gettext(_QUESTIONS[question])


def choice_text(choice: Choice) -> str:
    if isinstance(choice, Perk):
        return gettext(choice.name)
    if isinstance(choice, Onward):
        return gettext("End the run") if choice is Onward.END else gettext("Keep playing")
    return series((size_in_words(choice.level), rule_name(choice), combo_text(choice.times)))
