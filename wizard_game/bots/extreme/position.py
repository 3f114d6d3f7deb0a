"""Puts Wizard Extreme's parts together."""

from wizard_game.bots.extreme.evidence import ExtremeEvidence
from wizard_game.bots.extreme.prior import ExtremePrior
from wizard_game.bots.extreme.simulator import ExtremeSimulator
from wizard_game.bots.knowledge import Knowledge
from wizard_game.bots.policy.flaws import Flaws
from wizard_game.bots.policy.tuning import Tuning
from wizard_game.bots.position import Position
from wizard_game.bots.search.spoiling import spoiling_file
from wizard_game.games.extreme.view import ExtremeView

EXTREME_TUNING = Tuning(
    stake=1,
    flaw_units=Flaws(calls=0.8, suits=1.1, impulse=0.11),
    is_perfect=lambda score: score == 0,
    swing=lambda hand_size, players: 2.6,
    spoiling=spoiling_file("extreme-spoiling"),
    work_unit=1.4,
    leaders_zeal=0.25,
)


def extreme_position(view: ExtremeView, forgetful: bool) -> Position:
    simulator = ExtremeSimulator(knowledge := Knowledge(view), EXTREME_TUNING, forgetful)
    return Position(knowledge, EXTREME_TUNING, ExtremePrior(simulator), ExtremeEvidence(simulator), simulator)
