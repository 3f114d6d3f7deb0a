"""What a hall and its tables are made of, and how an attempt at one is dealt."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from wizard_game.bots.roster import Character, Level
from wizard_game.career.academy.tasks import Task
from wizard_game.career.cast import CAST
from wizard_game.core.cards import Card
from wizard_game.core.deal import Deal
from wizard_game.core.rules import Rules
from wizard_game.games import GAMES
from wizard_game.session.new_games import Origin, new_game
from wizard_game.session.record import Record, RoundRecord, Seat


class AcademyTable(NamedTuple):
    key: str
    """Records and the player's stars name it by this, so it never changes."""
    title: str
    twist: str
    task: Task
    opponents: Sequence[Character]
    options: Mapping[str, object]
    game: str = "wizard"
    dealt: Card | None = None
    """A card that the person gets in every round."""
    person_deals_first: bool = False

    @property
    def rules(self) -> Rules:
        return GAMES[self.game].with_options(len(self.opponents) + 1, self.options)

    def seats(self, name: str) -> tuple[Seat, ...]:
        return Seat(name), *(CAST[each] for each in self.opponents)

    def new_attempt(self, name: str, rng: random.Random) -> Record:
        record = new_game(self.rules, self.seats(name), rng)
        return replace(
            record,
            origin=Origin.ACADEMY,
            fixture=self.key,
            first_dealer=0 if self.person_deals_first else record.first_dealer,
            rounds=tuple(RoundRecord(_giving(self.dealt, entry.deal, rng)) for entry in record.rounds),
        )


class RivalLines(NamedTuple):
    before: str
    passed: str
    """The person has won all three stars."""
    beaten: str
    """The person has finished ahead of the rival, without passing."""
    unbeaten: str


class Hall(NamedTuple):
    level: Level
    name: str
    rival: Character
    stars_needed: int
    lines: RivalLines
    tables: Sequence[AcademyTable]
    """The last is the exam."""

    @property
    def number(self) -> int:
        """The hall's number, from 0."""
        return list(Level).index(self.level)

    @property
    def exam(self) -> AcademyTable:
        return self.tables[-1]


def _giving(card: Card | None, deal: Deal, rng: random.Random) -> Deal:
    """The deal with this card swapped into the first hand."""
    if card is None or card in deal.hands[0]:
        return deal
    hands, stock = [list(hand) for hand in deal.hands], list(deal.stock)
    pile, place = next(each for each in (*hands, stock) if card in each), rng.randrange(len(hands[0]))
    pile[pile.index(card)], hands[0][place] = hands[0][place], card
    return Deal(tuple(map(tuple, hands)), tuple(stock))
