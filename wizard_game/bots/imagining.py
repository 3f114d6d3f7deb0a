"""One whole deal that fits a view, so that bots can play on in a round whose hands nobody has given."""

import contextlib
import random

from wizard_game.bots.choose import quick_move
from wizard_game.bots.inference.history import ImpossibleDealError, round_with
from wizard_game.bots.inference.knowledge import Knowledge
from wizard_game.bots.position import Position
from wizard_game.bots.search.goal import Goal
from wizard_game.bots.search.play_outs import PlayOuts
from wizard_game.core.deal import Deal
from wizard_game.core.moves import Move
from wizard_game.core.view import View

_TRIES = 64


def imagined_round(view: View, seed: int) -> tuple[Deal, tuple[Move, ...]]:
    """Returns the deal, and the moves that lead to the view. Raises ImpossibleDealError."""
    if view.to_move is None:
        stock = Knowledge(view).unseen
        deals = [Deal(((),) * view.players, tuple(random.Random(seed).sample(stock, len(stock))))]
    else:
        deals = list(map(PlayOuts(Position(view), Goal(view), _TRIES, seed).deal, range(_TRIES)))
    for now in deals:
        with contextlib.suppress(ImpossibleDealError):
            _, deal, moves = round_with(view, now, quick_move)
            return deal, tuple(moves)
    raise ImpossibleDealError
