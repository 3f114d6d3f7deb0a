"""The work that goes to the worker. The bots are imported there, so that the window starts without them."""

from wizard_game.bots.option import Levels
from wizard_game.bots.roster import Level
from wizard_game.coach.findings import Analysis, Demonstration
from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.session.record import RoundRecord, Seat


def bot_move(view: View, seat: Seat, seed: int, for_points: bool = False) -> Move:
    """The seat's move, which for the person is the Master's."""
    from wizard_game.bots.choose import choose_move

    return choose_move(view, seat.bot or Level.MASTER, seat.character, seed, for_points=for_points)


def plain_move(view: View) -> Move:
    """A move that is quick enough for the frame loop, for when a bot's own thinking fails."""
    from wizard_game.bots.choose import quick_move

    return quick_move(view)


def analysis(
    view: View, levels: Levels, for_points: bool, include: Move | None = None, *, rated: bool = False
) -> Analysis:
    from wizard_game.coach.analysis import analyse
    from wizard_game.coach.yardstick import with_yardstick

    found = analyse(view, levels, include, for_points=for_points)
    return with_yardstick(found, view) if rated else found


def imagined_round(view: View, seed: int) -> RoundRecord:
    """A deal that fits the view, and the moves that lead to it."""
    from wizard_game.bots.imagining import imagined_round

    return RoundRecord(*imagined_round(view, seed))


def demonstration(view: View, levels: Levels, for_points: bool, rival: Move) -> Demonstration:
    from wizard_game.coach.demonstration import demonstrate

    return demonstrate(view, levels, rival, for_points=for_points)
