"""A seat's view in the bots' terms: the parts that a game supplies, and that search puts to work."""

from typing import Any, NamedTuple

from wizard_game.bots.inference.evidence import Evidence
from wizard_game.bots.knowledge import Knowledge
from wizard_game.bots.policy.prior import Prior
from wizard_game.bots.policy.tuning import Tuning
from wizard_game.bots.simulation.simulator import Simulator
from wizard_game.core.view import View


class Position(NamedTuple):
    knowledge: Knowledge[Any]
    tuning: Tuning
    prior: Prior[Any]
    evidence: Evidence[Any]
    simulator: Simulator

    @property
    def view(self) -> View:
        view: View = self.knowledge.view
        return view
