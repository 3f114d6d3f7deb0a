"""Reviews a level's moves as the coach would, and lists the costliest: `python -m tools.bots.blunders wizard`."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from tools.bots.sample_rounds import parser_for, sample_rounds, turns_of_first_seat
from wizard_game.bots.advice import Verdict, points_lost
from wizard_game.bots.choose import choose_move
from wizard_game.bots.roster import Level
from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.games import GAMES


class Reviewed(NamedTuple):
    view: View
    move: Move
    verdict: Verdict

    def __str__(self) -> str:
        view, best = self.view, self.verdict.best.move
        hand, trick = (" ".join(map(str, cards)) or "-" for cards in (view.hand, view.trick.cards))
        return (
            f"{self.verdict.loss:5.1f}  {self.move}, not {best}; {view.players} seats, trump {view.trump}, "
            f"hand {hand}, trick {trick}, score as it stands {view.score_now(view.seat)}"
        )


def reviewed_moves(game: str, rounds: int, level: Level, effort: float, seed: int) -> Iterator[Reviewed]:
    for number, match in enumerate(sample_rounds(GAMES[game], rounds, random.Random(seed))):
        levels = [Level.ADEPT] * match.rules.players
        for view in turns_of_first_seat(match, levels, number):
            move = choose_move(view, level, None, number)
            if view.legal is None or len(view.legal) > 1:
                yield Reviewed(view, move, points_lost(view, move, -1 - number, effort, levels))
            match.apply(move)


def main() -> None:
    parser = parser_for(__doc__, rounds=50, level=Level.MASTER)
    parser.add_argument("--effort", type=float, default=1, help="as a share of a review's (default: %(default)s)")
    parser.add_argument("--most", type=int, default=15, help="mistakes to list (default: %(default)s)")
    arguments = parser.parse_args()
    moves = list(reviewed_moves(arguments.game, arguments.rounds, arguments.level, arguments.effort, arguments.seed))
    mistakes = sorted((each for each in moves if each.verdict.mistake), key=lambda each: -each.verdict.loss)
    print(*mistakes[: arguments.most], f"{len(mistakes)} mistakes in {len(moves)} decisions", sep="\n")


if __name__ == "__main__":
    main()
