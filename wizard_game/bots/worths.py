"""The chance that a card as dealt takes a trick. A hand's sum is what its seat's call is checked against."""

from wizard_game.bots.lanes import Lanes
from wizard_game.bots.pack import RANKS, group_of
from wizard_game.bots.scorecard import Scorecard
from wizard_game.bots.table import LEFT_STEPS, Table

_ONE_LANE = Lanes(1)


def worth_scorecard(name: str) -> Scorecard:
    return Scorecard(name, {"players": 4, "size": 9, "kind": 5}, ({"rank": RANKS},), unit=1 / 200)


def worth_context(opening: Table, code: int) -> tuple[int, ...]:
    return opening.players - 3, LEFT_STEPS[opening.left], opening.kind_of(group_of(code))


def worth_of(scorecard: Scorecard, opening: Table, code: int) -> float:
    return scorecard.unit * scorecard.score(_ONE_LANE, worth_context(opening, code), [code % RANKS])
