"""Compares the coach's chances for calls with how often they are made: `python -m tools.coach.odds wizard`."""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean

from wizard_game.bots.choose import choose_move
from wizard_game.bots.position import Position
from wizard_game.bots.roster import Level
from wizard_game.bots.skills import skills_at_the_table
from wizard_game.bots.weighing import Weighing
from wizard_game.core.match import Match
from wizard_game.games import EDITIONS, Edition
from wizard_game.games.extreme.moves import Predict
from wizard_game.games.wizard.moves import Bid

_BANDS = 10
_MIXED_TABLE = (Level.NOVICE, Level.ADEPT, Level.ADEPT)
_TAKES_SECOND_BEST = 0.3
"""The best call alone would leave the low bands empty."""


def forecasts(
    game: str, rounds: int, level: Level | None, effort: float, seed: int, against: Sequence[Level] = _MIXED_TABLE
) -> Iterator[tuple[float, bool]]:
    """For each round: the chance given to a call, and whether it was made against opponents drawn from `against`.

    Without a level, the first seat plays the network's favourites against those levels.
    """
    rng = random.Random(seed)
    for number in range(rounds):
        match = _first_round(EDITIONS[game], rng)
        levels = [rng.choice(against) for _ in range(match.rules.players)]
        while (seat := match.to_move) is not None:
            view = match.view(seat)
            if seat == 0 and view.decision in (Bid, Predict):
                best_two = Weighing(view, levels, number, effort).options()[:2]
                taken = best_two[-1] if rng.random() < _TAKES_SECOND_BEST else best_two[0]
                match.apply(taken.move)
            elif player := levels[seat] if seat else level:
                match.apply(choose_move(view, player, None, number))
            else:
                match.apply(next(iter(Position(view, skills_at_the_table(view, levels)).ratings())))
        yield taken.chance, match.results[0].perfect[0]


def _first_round(edition: Edition, rng: random.Random) -> Match:
    """Of a long game, so that nobody plays for the final ranking yet."""
    rules = edition.rules(rng.choice(edition.game.seat_counts))
    if len(set(rules.hand_sizes)) > 1:
        rules = edition.rules(rules.players, schedule=[rng.choice(rules.hand_sizes), *rules.hand_sizes])
    return Match(rules, [rules.deal(0, rng)], rng.randrange(rules.players))


def table_of(outcomes: Iterable[tuple[float, bool]]) -> list[str]:
    bands = defaultdict(list)
    for chance, made in outcomes:
        bands[min(int(chance * _BANDS), _BANDS - 1)].append((chance, made))
    lines = ["| Band | Cases | Given | Came true |", "|---|---|---|---|"]
    for band, rounds in sorted(bands.items()):
        given, made_share = map(fmean, zip(*rounds, strict=True))
        lines.append(
            f"| {100 * band // _BANDS}–{(band + 1) / _BANDS:.0%} | {len(rounds)} | {given:.0%} | {made_share:.0%} |"
        )
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=EDITIONS)
    parser.add_argument("--level", type=Level, choices=list(Level), help="who plays the first seat")
    parser.add_argument("--rounds", type=int, default=2000, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--effort", type=float, default=0.15, help="as a share of a hint's (default: %(default)s)")
    parser.add_argument(
        "--against", type=Level, choices=list(Level), nargs="+", default=_MIXED_TABLE, help="the opponents' levels"
    )
    print(*table_of(forecasts(**vars(parser.parse_args()))), sep="\n")


if __name__ == "__main__":
    main()
