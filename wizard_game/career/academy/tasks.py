"""The kinds of task that a table can set. Each is read from the scored rounds, and asks for nothing but good play."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from wizard_game.career.achievements import longest_streak
from wizard_game.core.cards import Card
from wizard_game.core.language import tr, tr_n
from wizard_game.core.match import Match
from wizard_game.core.result import RoundResult
from wizard_game.core.variant import Variant
from wizard_game.games.extreme.seals import Seal


class Task(NamedTuple):
    text: str
    reached: Callable[[Variant, Sequence[RoundResult]], int]
    """How far the first seat has come."""
    needed: int = 1

    def is_done(self, match: Match) -> bool:
        return match.finished and self.reached(match.rules, match.results) >= self.needed

    def tally(self, rules: Variant, results: Sequence[RoundResult]) -> str:
        """How far the task has got, as in "2 of 3". Empty for a task that is either done or not."""
        count = min(self.needed, self.reached(rules, results))
        return tr("{n} of {total}", n=count, total=self.needed) if self.needed > 1 else ""


def _rounds(text: str, n: int, is_done: Callable[[Any], object]) -> Task:
    return Task(text, lambda rules, results: sum(bool(is_done(each)) for each in results), n)


def exact_bids(n: int) -> Task:
    return _rounds(tr("Make {n} of your bids.", n=n), n, lambda result: result.perfect[0])


def bids_in_a_row(n: int) -> Task:
    def longest(rules: Variant, results: Sequence[RoundResult]) -> int:
        return longest_streak(result.perfect[0] for result in results)

    return Task(tr("Make {n} bids in a row.", n=n), longest, n)


def one_card_bids(n: int) -> Task:
    text = tr("Make {n} of your bids on one card.", n=n)
    return _rounds(text, n, lambda result: result.perfect[0] and len(result.tricks) == 1)


def bids_of_at_least(tricks: int, n: int) -> Task:
    text = tr_n("Make a bid of {tricks} or more.", "Make {n} bids of {tricks} or more.", n, tricks=tricks)
    return _rounds(text, n, lambda result: result.perfect[0] and result.bids[0] >= tricks)


def bids_as_dealer(n: int) -> Task:
    def as_dealer(result: RoundResult) -> bool:
        return result.perfect[0] and result.tricks[0].leader == 1

    return _rounds(
        tr_n("Make your bid in a round that you deal.", "Make your bid in {n} rounds that you deal.", n), n, as_dealer
    )


def bids_with_a_trick_by(card: Card, n: int) -> Task:
    def has_taken_one(result: RoundResult) -> bool:
        return result.perfect[0] and any((trick.taker, trick.winning_card) == (0, card) for trick in result.tricks)

    text = tr_n(
        "Make a bid with a trick that your {card} takes.",
        "Make {n} bids with a trick that your {card} takes.",
        n,
        card=card.label,
    )
    return _rounds(text, n, has_taken_one)


def rounds_without_black_seal(n: int) -> Task:
    text = tr_n(
        "Predict, and end the round without a black seal.", "Predict, and end {n} rounds without a black seal.", n
    )
    return _rounds(text, n, lambda result: result.black_wizard != 0 and Seal.BLACK not in result.seals.held[0])


def score_at_least(n: int) -> Task:
    return Task(tr("Score {n} points or more.", n=n), lambda rules, results: rules.totals(results)[0] >= n)


def ahead_of(seat: int, name: str) -> Task:
    def is_ahead(rules: Variant, results: Sequence[RoundResult]) -> bool:
        return rules.places(results)[0] < rules.places(results)[seat]

    return Task(tr("Finish ahead of {name}.", name=name), is_ahead)


def place_within(n: int) -> Task:
    text = tr_n("Win the game.", "Finish among the first {n}.", n)
    return Task(text, lambda rules, results: rules.places(results)[0] <= n)
