"""Bots against each other on duplicate deals: every entrant plays every seat's cards."""

import random
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from wizard_game.bots.choose import choose_move
from wizard_game.bots.position import Position
from wizard_game.bots.roster import Character, Level
from wizard_game.bots.search.estimate import Estimate
from wizard_game.bots.styles import traits_of
from wizard_game.core.match import Match
from wizard_game.core.moves import Move
from wizard_game.core.rules import Rules
from wizard_game.core.view import View

Figures = dict[str, float]
_Samples = defaultdict[str, list[float]]


class Entrant(NamedTuple):
    level: Level
    character: Character | None = None

    def __str__(self) -> str:
        return f"{self.level}:{self.character}" if self.character else self.level


def play_deal(rules: Rules, entrants: Sequence[Entrant], seed: int, number: int) -> list[Figures]:
    """Each entrant's mean figures over one game from each seat, all with the same cards."""
    shuffler = random.Random(f"deal/{seed}/{number}")
    deals = [rules.deal(index, shuffler) for index in range(len(rules.hand_sizes))]
    samples: list[_Samples] = [defaultdict(list) for _ in entrants]
    for shift in range(rules.players):
        seated = [(seat + shift) % rules.players for seat in range(rules.players)]
        match = Match(rules, deals, first_dealer=number % rules.players)
        while (seat := match.to_move) is not None:
            entrant = seated[seat]
            match.apply(
                match.round.blind_move() or _move(match.view(seat), entrants[entrant], number, samples[entrant])
            )
        for seat, entrant in enumerate(seated):
            _note_results(match, seat, samples[entrant])
    return [{name: fmean(values) for name, values in each.items() if values} for each in samples]


def summary(deals: Iterable[Figures]) -> dict[str, Estimate]:
    """One entrant's figures. Its games on one deal are not independent, so each deal is one sample."""
    samples: _Samples = defaultdict(list)
    for figures in deals:
        for name, value in figures.items():
            samples[name].append(value)
    return {name: Estimate.of(values) for name, values in samples.items()}


def _move(view: View, entrant: Entrant, seed: int, samples: _Samples) -> Move:
    start = time.perf_counter()
    move = choose_move(view, entrant.level, entrant.character, seed)
    samples["ms"].append(1000 * (time.perf_counter() - start))
    usual, *_ = moves = list(Position(view).ratings())
    made, could = traits_of(move, view, usual), [traits_of(other, view, usual) for other in moves]
    if len({traits.spoils for traits in could}) > 1:
        samples["spoils"].append(made.spoils > min(traits.spoils for traits in could))
    if len({traits.tricks for traits in could}) > 1:
        samples["daring"].append(made.tricks)
    if any(traits.black_wizard for traits in could):
        samples["black_wizard"].append(made.black_wizard)
    return move


def _note_results(match: Match, seat: int, samples: _Samples) -> None:
    own, others = match.totals[seat], match.totals[:seat] + match.totals[seat + 1 :]
    samples["points"].append(own)
    samples["margin"].append(match.rules.point_sign * (own - fmean(others)))
    samples["wins"].append((seat in match.winners) / len(match.winners))
    samples["exact"] += (result.perfect[seat] for result in match.results)
    samples["overtricks"] += (over for result in match.results if (over := result.overtricks(seat)) is not None)
