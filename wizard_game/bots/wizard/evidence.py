"""What a bid says of a hand."""

import math

from wizard_game.bots.inference.evidence import PackedEvidence
from wizard_game.bots.inference.sampler import Promise, TrickChance
from wizard_game.bots.simulation.packed.trick_chances import trick_chance_of
from wizard_game.bots.wizard.scorecards import TRICK_CHANCE_SCORES
from wizard_game.games.wizard.view import WizardView


def doubt_of_a_bid(view: WizardView) -> float:
    return 0.22 + 0.13 * math.sqrt(view.hand_size)


class WizardEvidence(PackedEvidence[WizardView]):
    def trick_chance(self, code: int) -> TrickChance:
        return TrickChance(0, trick_chance_of(TRICK_CHANCE_SCORES, self.simulator.opening, code))

    def promise(self, seat: int) -> Promise | None:
        bid = self.view.bids[seat]
        return None if bid is None else Promise([bid], doubt_of_a_bid(self.view))
