"""All that a game brings to the window. The words come from functions, so that they follow the language."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from wizard_game.core.cards import Card, Suit
from wizard_game.core.rules import Rules
from wizard_game.core.tricks import Trick
from wizard_game.session.record import Record
from wizard_game.ui.games.house_rules import HouseRule, Preset
from wizard_game.ui.table.presenter import Presenter


class Example(NamedTuple):
    """Cards by their text, and other pictures by their path among the assets."""

    pictures: str
    caption: str
    is_trick: bool = False
    """If so, the rules say which card is marked as its winner."""
    trump: Suit | None = None
    faces: Mapping[int, Card] = {}
    """By place in the trick, what a card counts as."""

    def trick(self, rules: Rules) -> Trick:
        trick = Trick(0)
        for place, name in enumerate(name for name in self.pictures.split() if "/" not in name):
            trick = trick.joined_by(place, rules.parse_card(name), self.trump)
            if place in self.faces:
                trick = trick.last_counted_as(self.faces[place], self.trump)
        return rules.judged(trick, self.trump)


class Page(NamedTuple):
    title: str
    text: str
    examples: Sequence[Example]


class Lesson(NamedTuple):
    """A game whose first moves are laid down. After them, the learner plays on freely."""

    record: Record
    script: Sequence[str]
    notes: Mapping[int, str]
    """By the place in the script of the learner's move."""
    opening: str
    free_play: str
    closing: str
    remark: Callable[[Any], str]
    """The lesson's remark on the result of the free round, where that cost the learner points."""


class GameUi(NamedTuple):
    rules: type[Rules]
    title: Callable[[], str]
    presenter: Presenter[Any]
    showcase: tuple[str, str, str]
    """Cards that stand for the game."""
    tagline: Callable[[], str]
    perfect_rounds: Callable[[], str]
    """What the statistics call a round without fault."""
    calls: Callable[[], str]
    """What the review calls the decisions before the first trick."""
    sheet_legend: Callable[[], str]
    house_rules: Callable[[], Sequence[HouseRule]]
    """The first sets the game's length."""
    presets: Callable[[int], Sequence[Preset]]
    """Takes the number of seats."""
    pages: Callable[[], Sequence[Page]]
    lesson: Callable[[str], Lesson]
    """Takes the learner's name."""
