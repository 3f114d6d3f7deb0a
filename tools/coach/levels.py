"""Seats each level as the person for five Quick games, and rates it: `python -m tools.coach.levels wizard`."""

import argparse
import random
import sys
from functools import reduce
from itertools import pairwise

from tools.harness import seats_for
from wizard_game.bots.choose import choose_move
from wizard_game.bots.roster import Level
from wizard_game.coach.analysis import analyse
from wizard_game.coach.level import Slips, level_of_play
from wizard_game.games import EDITIONS
from wizard_game.session.coaching.review import Review
from wizard_game.session.new_games import new_game

_GAMES = 5


def slips_in_a_game(game: str, level: Level, seed: int, effort: float = 1) -> Slips:
    """Against three Adepts, and judged as the window would."""
    record = new_game(EDITIONS[game].rules(4, quick=True), seats_for(4), random.Random(seed))
    match = record.fresh_match()
    while (seat := match.to_move) is not None:
        move = choose_move(match.view(seat), record.seats[seat].bot or level, None, record.bot_seed)
        record = record.with_move(match.round.index, move)
        match.apply(move)
    review, slips = Review(record), Slips()
    review.analyses = {each.key: analyse(each.view, record.levels, each.move, effort) for each in review.moments}
    for judged in review.judged(range(len(record.rounds))):
        slips = slips.with_loss(record.rules.key, judged.points_lost)
    return slips


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=EDITIONS)
    parser.add_argument("--tries", type=int, default=3, help="each with five new games (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    totals, in_order = dict.fromkeys(Level, Slips()), 0
    for attempt in range(arguments.seed, arguments.seed + arguments.tries):
        means = []
        for level in Level:
            games = [slips_in_a_game(arguments.game, level, _GAMES * attempt + index) for index in range(_GAMES)]
            slips, found = reduce(Slips.joined, games), level_of_play(EDITIONS[arguments.game].game.key, games)
            assert found
            means.append(slips.mean)
            totals[level] = totals[level].joined(slips)
            print(
                f"try {attempt}, {level.label}: level {found.likeliest:.1f} ({found.low:.1f} to {found.high:.1f}); "
                f"slip {slips.mean:.3f} ± {slips.error:.3f} over {slips.decisions} decisions",
                flush=True,
            )
        in_order += all(weaker > stronger for weaker, stronger in pairwise(means))
    print("anchors:", ", ".join(f"{slips.mean:.3f}" for slips in totals.values()))
    print(f"All four came out in their order in {in_order} of {arguments.tries} tries.")
    return 0 if in_order == arguments.tries else 1


if __name__ == "__main__":
    sys.exit(main())
