"""What each level would lose in the player's very position, which is what the player's own loss is held against.

So a level of play depends neither on the hand sizes nor on the rules, nor on how the player got into the position.
"""

import zlib
from statistics import fmean

from wizard_game.bots.choose import choose_move
from wizard_game.bots.roster import Level
from wizard_game.coach.findings import Analysis
from wizard_game.coach.level import in_blunders
from wizard_game.core.view import View

_TRIES = {Level.NOVICE: 8, Level.ADEPT: 8, Level.EXPERT: 3, Level.MASTER: 1}


def with_yardstick(analysis: Analysis, view: View) -> Analysis:
    """The analysis with what each level would have lost here.

    A rare call that the coach has not weighed is passed over.
    """
    seed, losses = zlib.crc32(" ".join(map(str, view.hand)).encode()), []
    for level, tries in _TRIES.items():
        moves = (choose_move(view, level, None, seed + number) for number in range(tries))
        lost = [analysis.assessments[move].points_lost for move in moves if move in analysis.assessments]
        losses.append(fmean(in_blunders(view.rules.key, points) for points in lost or [0.0]))
    return analysis._replace(yardstick=tuple(losses))
