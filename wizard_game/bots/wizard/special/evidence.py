"""What a bid says of a hand that may have changed since. Plays are not read, and nor are habits."""

from wizard_game.bots.inference.evidence import Evidence
from wizard_game.bots.inference.sampler import Promise, TrickChance
from wizard_game.bots.simulation.packed.trick_chances import trick_chance_of
from wizard_game.bots.wizard.evidence import doubt_of_a_bid
from wizard_game.bots.wizard.special.scorecards import TRICK_CHANCE_SCORES
from wizard_game.bots.wizard.special.simulator import SpecialSimulator
from wizard_game.games.wizard.moves import BidMade
from wizard_game.games.wizard.special.juggler import CardsPassed
from wizard_game.games.wizard.special.vampire import CardTurnedUp
from wizard_game.games.wizard.special.witch import CardsSwapped
from wizard_game.games.wizard.special_view import SpecialView

_DOUBT_OF_AN_UPSET = 0.25
"""In tricks, for each pass, swap or change of trump."""


class SpecialEvidence(Evidence[SpecialView]):
    def __init__(self, simulator: SpecialSimulator) -> None:
        super().__init__(simulator.knowledge)
        self._simulator = simulator

    def trick_chance(self, code: int) -> TrickChance:
        simulator = self._simulator
        return TrickChance(0, trick_chance_of(TRICK_CHANCE_SCORES, simulator.opening, simulator.held_as(code)))

    def promise(self, seat: int) -> Promise | None:
        log = self.view.log
        bid = next((event.tricks for event in log if isinstance(event, BidMade) and event.seat == seat), None)
        if bid is None:
            return None
        upsets = sum(isinstance(event, CardsPassed | CardsSwapped | CardTurnedUp) for event in log)
        return Promise([bid], doubt_of_a_bid(self.view) + _DOUBT_OF_AN_UPSET * upsets)
