"""The choices between two stages, as a list."""

from collections.abc import Callable
from functools import partial

from sweeper.control.arcade.current_run import Arcade
from sweeper.draw.rows import Row
from sweeper.scenes.parts.list_screen import ListScreen
from sweeper.scenes.scene import Host
from sweeper.words.offers import choice_text, question_text


class OfferScreen(ListScreen):
    def __init__(self, host: Host, arcade: Arcade, leave: Callable[[], None]) -> None:
        super().__init__(host)
        assert arcade.offer
        self.arcade, self._offer, self._leave = arcade, arcade.offer, leave
        self.title = question_text(self._offer.question)

    def rows(self) -> list[Row]:
        choices = enumerate(self._offer.choices)
        return [Row(choice_text(each), partial(self._choose, place)) for place, each in choices]

    def work(self) -> None:
        if self.arcade.offer != self._offer:
            self.host.close(self)

    def close(self) -> None:
        super().close()
        self._leave()

    def _choose(self, place: int) -> None:
        self.host.close(self)
        self.arcade.choose(place)
