"""Whether a card can take a trick with special cards about, found by playing the trick out on the rules core."""

import contextlib
import random

from wizard_game.bots.by_game import position_of, quick_move
from wizard_game.bots.inference.beliefs import Beliefs, Sampling
from wizard_game.bots.knowledge import ImpossibleWorldError
from wizard_game.bots.simulation.plain import PlainSimulator
from wizard_game.core.cards import Card
from wizard_game.core.view import View

_WORLDS, _TRIES = 60, 8


def outcomes_of(view: View, card: Card) -> set[bool]:
    """On imagined deals, with every later move made at random."""
    position, rng, outcomes = position_of(view), random.Random(0), set()
    simulator = PlainSimulator(position.knowledge, quick_move)
    for world in Beliefs(position.evidence, rng, Sampling(1, 0)).worlds(_WORLDS, 1):
        with contextlib.suppress(ImpossibleWorldError):
            start = simulator.round_in(world)[0]
            for _ in range(_TRIES):
                round_ = start.copy()
                round_.apply(card)
                while len(round_.tricks) == len(view.tricks):
                    round_.apply(rng.choice(round_.legal() or ()))
                outcomes.add(round_.tricks[-1].taker == view.seat)
    return outcomes
