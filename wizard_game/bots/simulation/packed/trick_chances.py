"""The chance that a card as dealt takes a trick. A hand's sum is what its seat's call is checked against."""

from wizard_game.bots.codes import RANKS, group_of
from wizard_game.bots.lanes import Lanes
from wizard_game.bots.policy.scorecard import Scorecard
from wizard_game.bots.simulation.packed.round import LEFT_STEPS, PackedRound

_ONE_LANE = Lanes(1)


def trick_chance_scorecard(name: str, kinds: int = 5) -> Scorecard:
    return Scorecard(
        name,
        "the chance that a card as dealt takes a trick",
        {"players": 4, "size": 9, "kind": kinds},
        ({"rank": RANKS},),
        unit=1 / 200,
    )


def trick_chance_context(opening: PackedRound, kind: int) -> tuple[int, ...]:
    return opening.players - 3, LEFT_STEPS[opening.left], kind


def trick_chance_of(scorecard: Scorecard, opening: PackedRound, code: int) -> float:
    ((kind, _),) = opening.kinds_of(group_of(code))
    return scorecard.unit * scorecard.score(_ONE_LANE, trick_chance_context(opening, kind), [code % RANKS])
