"""The achievements. Each is earned in a single game, and read from its record alone."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from wizard_game.bots.roster import Level
from wizard_game.core.language import tr
from wizard_game.core.match import Match
from wizard_game.games.extreme.result import ExtremeResult
from wizard_game.games.extreme.seals import COLOURED, Seal
from wizard_game.games.wizard.special_cards import SPECIAL_CARDS
from wizard_game.games.wizard.view import WizardResult
from wizard_game.session.new_games import counts
from wizard_game.session.record import Record

FEWEST_TRICKS = 15
_SEVERAL_ROUNDS = 4


class _Game:
    """A finished game, as the person had it."""

    def __init__(self, record: Record, match: Match, day_place: int | None) -> None:
        self.seat, self.rules, self.results = record.viewer, record.rules, match.results
        self.bids = [each for each in match.results if isinstance(each, WizardResult)]
        self.predictions = [each for each in match.results if isinstance(each, ExtremeResult)]
        self.made = [each for each in self.bids if each.perfect[self.seat]]
        self.is_won = self.seat in match.winners and not record.is_for_points
        """Whether it was won at the table. A day's deal is won against the characters instead."""
        self.is_day_won = day_place == 1
        self.is_long = not self.rules.is_shorter_than_quick
        self.has_several_rounds = len(self.results) >= _SEVERAL_ROUNDS
        self._levels = [list(Level).index(level) for level in record.levels if level]
        others = list(match.totals)
        self.lead = others.pop(self.seat) - max(others)

    def is_won_against(self, level: Level, opponents: int = 2) -> bool:
        """Whether a Quick game or a longer one was won against so many opponents, all of at least that level."""
        is_strong = min(self._levels) >= list(Level).index(level) and len(self._levels) >= opponents
        return self.is_won and self.is_long and is_strong

    def place_after(self, rounds: int) -> int:
        return self.rules.places(self.results[:rounds])[self.seat]

    def seals_all_returned(self) -> Iterator[list[Seal]]:
        for each in self.predictions:
            if each.predicted and not each.seals.held[self.seat]:
                yield list(each.predicted.held[self.seat])


class Achievement(NamedTuple):
    key: str
    title: str
    text: str
    is_earned: Callable[[_Game], object]


def longest_streak(made: Iterable[bool]) -> int:
    return max((len(list(streak)) for is_made, streak in groupby(made) if is_made), default=0)


def achievements() -> list[Achievement]:
    return [*_for_wins(), *_for_comebacks_and_leads(), *_for_bids(), *_for_seals()]


def earned_in(record: Record, match: Match, day_place: int | None) -> tuple[str, ...]:
    is_own = len(record.people) == 1 and counts(record.origin) and not record.assisted
    if not (is_own and match.finished and sum(record.rules.hand_sizes) >= FEWEST_TRICKS):
        return ()
    game = _Game(record, match, day_place)
    return tuple(each.key for each in achievements() if each.is_earned(game))


def _for_wins() -> list[Achievement]:
    return [
        Achievement("first_win", tr("First laurels"), tr("Win a game."), lambda game: game.is_won or game.is_day_won),
        Achievement(
            "past_the_experts",
            tr("Past the Experts"),
            tr("Win a long game against three or more Experts or Masters."),
            lambda game: game.is_won_against(Level.EXPERT, 3),
        ),
        Achievement(
            "giant_killer",
            tr("Giant killer"),
            tr("Win a long game against three or more Masters."),
            lambda game: game.is_won_against(Level.MASTER, 3),
        ),
        Achievement(
            "full_table",
            tr("One in six"),
            tr("Win a long game at six seats, with no Novice."),
            lambda game: game.is_won_against(Level.ADEPT, 5),
        ),
        Achievement(
            "in_the_dark",
            tr("In the dark"),
            tr("Win a long game with secret bids, and no Novice."),
            lambda game: game.is_won_against(Level.ADEPT) and game.rules.options.get("bids") == "secret",
        ),
        Achievement(
            "menagerie",
            tr("Menagerie"),
            tr("Win a long game with all nine special cards, and no Novice."),
            lambda game: game.is_won_against(Level.ADEPT) and set(SPECIAL_CARDS.values()) <= set(game.rules.deck),
        ),
    ]


def _for_comebacks_and_leads() -> list[Achievement]:
    return [
        Achievement(
            "comeback",
            tr("From the ashes"),
            tr("Win from last place at half time, over four rounds or more."),
            lambda game: (
                game.is_won
                and game.has_several_rounds
                and game.place_after(len(game.results) // 2) == game.rules.players
            ),
        ),
        Achievement(
            "photo_finish",
            tr("By a nose"),
            tr("Win though behind before the last of four rounds or more."),
            lambda game: game.is_won and game.has_several_rounds and game.place_after(len(game.results) - 1) > 1,
        ),
        Achievement(
            "wire_to_wire",
            tr("Never headed"),
            tr("Lead after every round of a long game of Wizard."),
            lambda game: (
                game.bids and game.is_long and all(game.place_after(n + 1) == 1 for n in range(len(game.results)))
            ),
        ),
        Achievement(
            "runaway",
            tr("Out of sight"),
            tr("Win a long game of Wizard by 150 points, with no Novice."),
            lambda game: game.bids and game.is_won_against(Level.ADEPT) and game.lead >= 150,
        ),
    ]


def _for_bids() -> list[Achievement]:
    return [
        Achievement(
            "steady_hand",
            tr("A steady hand"),
            tr("Make seven bids in a row."),
            lambda game: longest_streak(each.perfect[game.seat] for each in game.bids) >= 7,
        ),
        Achievement(
            "clockwork",
            tr("Like clockwork"),
            tr("Make every bid in a long game."),
            lambda game: game.is_long and len(game.made) == len(game.results),
        ),
        Achievement(
            "ghost",
            tr("The ghost"),
            tr("Make a bid of none with ten cards or more."),
            lambda game: any(not each.bids[game.seat] and len(each.trick_winners) >= 10 for each in game.made),
        ),
        Achievement(
            "tall_order",
            tr("A tall order"),
            tr("Make a bid of eight or more."),
            lambda game: any(each.bids[game.seat] >= 8 for each in game.made),
        ),
        Achievement(
            "last_word",
            tr("The last word"),
            tr("Make a bid by taking the last four tricks."),
            lambda game: any(each.trick_winners[-4:] == (game.seat,) * 4 for each in game.made),
        ),
        Achievement(
            "lone_survivor",
            tr("Last one standing"),
            tr("Be the only one of five or six to make a bid."),
            lambda game: game.rules.players >= 5 and any(sum(each.perfect) == 1 for each in game.made),
        ),
    ]


def _for_seals() -> list[Achievement]:
    return [
        Achievement(
            "clean_slate",
            tr("A clean slate"),
            tr("Hold five seals or more, and end the round with none."),
            lambda game: any(len(seals) >= 5 for seals in game.seals_all_returned()),
        ),
        Achievement(
            "rainbow",
            tr("Rainbow"),
            tr("Hold seals of four colours, and end the round with none."),
            lambda game: any(len(set(seals) & set(COLOURED)) >= 4 for seals in game.seals_all_returned()),
        ),
        Achievement(
            "dark_harvest",
            tr("Dark harvest"),
            tr("As the Black Wizard, have all six black seals taken."),
            lambda game: any(
                each.black_wizard == game.seat and Seal.BLACK not in each.seals.pool for each in game.predictions
            ),
        ),
        Achievement(
            "sealed_victory",
            tr("Signed and sealed"),
            tr("Win a long game of Wizard Extreme, with no Novice."),
            lambda game: game.predictions and game.is_won_against(Level.ADEPT),
        ),
    ]
