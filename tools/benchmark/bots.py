"""What a card costs in each engine, and what the Master's moves take."""

import random
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from tools.harness import played
from wizard_game.bots.by_game import position_of, quick_move
from wizard_game.bots.choose import choose_move
from wizard_game.bots.inference.beliefs import Beliefs, Sampling
from wizard_game.bots.roster import Level
from wizard_game.bots.simulation.plain import PlainSimulator
from wizard_game.bots.simulation.simulator import Simulator
from wizard_game.core.cards import Card
from wizard_game.core.moves import Move
from wizard_game.core.rules import Rules
from wizard_game.core.view import View
from wizard_game.games import EDITIONS

_WORLDS = {"packed": 2000, "plain": 20}


def measure(home: Path) -> Iterator[str]:
    for edition in EDITIONS.values():
        rules = edition.rules(4)
        match = played(rules, lambda match: match.round.size == 15 and match.round.decision is Card).replay()
        yield from _engines(match.view(match.to_move or 0))
        yield _master(rules)


def _engines(view: View) -> Iterator[str]:
    position = position_of(view)
    engines: dict[str, Simulator] = {
        "packed": position.simulator,
        "plain": PlainSimulator(position.knowledge, quick_move),
    }
    moves = list(position.prior.ratings)[:3]
    for name, engine in engines.items():
        worlds = Beliefs(position.evidence, random.Random(0), Sampling(1, 0)).worlds(_WORLDS[name], sweeps=1)
        start = time.process_time()
        engine.play_out(moves, worlds)
        cost = (time.process_time() - start) / (len(moves) * len(worlds) * sum(view.cards_held))
        yield f"{view.rules.edition}, the {name} simulator: {1e6 * cost:.1f} µs a card"


def _master(rules: Rules) -> str:
    times = []

    def timed(view: View) -> Move:
        start = time.process_time()
        move = choose_move(view, Level.MASTER, None, 0)
        times.append(1000 * (time.process_time() - start))
        return move

    played(rules, person=timed)
    return f"{rules.edition}, the Master over a game of four: {fmean(times):.0f} ms a move, longest {max(times):.0f} ms"
