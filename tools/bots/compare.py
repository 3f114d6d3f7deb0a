"""Sets an Adept with other weights against three with the shipped ones: `python -m tools.bots.compare wizard DIR`."""

import argparse
import random
from pathlib import Path

from tools.bots.syllabuses import SYLLABUSES
from wizard_game.bots.choose import choose_move
from wizard_game.bots.policy.weight_file import SHIPPED
from wizard_game.bots.roster import Level
from wizard_game.bots.search.estimate import Estimate
from wizard_game.core.match import Match
from wizard_game.games import EDITIONS


def margin_of(game: str, folder: Path, deals: int) -> Estimate:
    """As in the arena: each deal is played from every seat, and is one sample."""
    scorecards = SYLLABUSES[game][0].scorecards
    weights = {
        is_other: [card.file.read(folder if is_other else SHIPPED) for card in scorecards] for is_other in (True, False)
    }
    rules, margins = EDITIONS[game].rules(4, quick=True), []
    for number in range(deals):
        rng, margin = random.Random(number), 0.0
        cards = [rules.deal(index, rng) for index in range(len(rules.hand_sizes))]
        for other in range(rules.players):
            match = Match(rules, cards, number % rules.players)
            while (seat := match.to_move) is not None:
                for card, values in zip(scorecards, weights[seat == other], strict=True):
                    card.use(values)
                match.apply(choose_move(match.view(seat), Level.ADEPT, None, number))
            own = match.totals[other]
            margin += rules.point_sign * (own - (sum(match.totals) - own) / (rules.players - 1))
        margins.append(margin / rules.players)
    for card, values in zip(scorecards, weights[False], strict=True):
        card.use(values)
    return Estimate.of(margins)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=SYLLABUSES)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--deals", type=int, default=100, help="of a Quick game (default: %(default)s)")
    margin = margin_of(**vars(parser.parse_args()))
    print(f"margin {margin.mean:+.1f} ± {margin.error:.1f}")


if __name__ == "__main__":
    main()
