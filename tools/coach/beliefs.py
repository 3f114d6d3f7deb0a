"""Compares the coach's beliefs about the others' hands with the true hands: `python -m tools.coach.beliefs wizard`."""

import argparse
import itertools
from collections.abc import Iterator

from tools.coach.odds import table_of
from tools.coach.positions import decisions_in_play
from wizard_game.bots.roster import Level
from wizard_game.bots.weighing import Weighing
from wizard_game.coach.holdings import beliefs_about
from wizard_game.games import EDITIONS

_DECISIONS_APART = 4
"""A belief often stands for several tricks, and should not count each time."""


def beliefs(game: str, seed: int) -> Iterator[tuple[float, bool]]:
    """For each: the chance that was given, and whether it was true."""
    decisions = decisions_in_play(game, seed, (Level.NOVICE, Level.ADEPT, Level.ADEPT, Level.EXPERT))
    for record, view in itertools.islice(decisions, 0, None, _DECISIONS_APART):
        play_outs = Weighing(view, record.levels).play_outs
        for seat, hand in enumerate(record.replay().round.hands):
            for clause in (each for each in beliefs_about(play_outs, seat) if each.kind == "belief"):
                *no, what = str(clause.facts["holding"]).split()
                yield clause.figures[0].times / 100, any(what in (str(card), card.suit) for card in hand) != bool(no)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=EDITIONS)
    parser.add_argument("--beliefs", type=int, default=1000, help="of each game (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    found = (itertools.islice(beliefs(game, arguments.seed), arguments.beliefs) for game in arguments.games)
    print(*table_of(itertools.chain.from_iterable(found)), sep="\n")


if __name__ == "__main__":
    main()
