"""What a prediction says of a hand."""

from wizard_game.bots.codes import group_of
from wizard_game.bots.extreme.round import COLOURS, SEALS
from wizard_game.bots.extreme.scorecards import TRICK_CHANCE_SCORES
from wizard_game.bots.extreme.simulator import claims_made
from wizard_game.bots.inference.evidence import PackedEvidence
from wizard_game.bots.inference.sampler import Promise, TrickChance
from wizard_game.bots.simulation.packed.trick_chances import trick_chance_of
from wizard_game.games.extreme.view import ExtremeView

_SEAL_DOUBT = 0.6


class ExtremeEvidence(PackedEvidence[ExtremeView]):
    def trick_chance(self, code: int) -> TrickChance:
        return TrickChance(group_of(code), trick_chance_of(TRICK_CHANCE_SCORES, self.simulator.opening, code))

    def promise(self, seat: int) -> Promise | None:
        if (claims := claims_made(self.view).get(seat)) is None:
            return None
        taken = [claim.seal for claim in claims]
        return Promise([taken.count(SEALS[colour]) for colour in COLOURS], _SEAL_DOUBT)
