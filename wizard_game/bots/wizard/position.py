"""Puts Wizard's parts together."""

from wizard_game.bots.knowledge import Knowledge
from wizard_game.bots.policy.flaws import Flaws
from wizard_game.bots.policy.tuning import Tuning
from wizard_game.bots.position import Position
from wizard_game.bots.search.spoiling import spoiling_file
from wizard_game.bots.wizard.clairvoyance import ClairvoyantEvidence, ClairvoyantPrior
from wizard_game.bots.wizard.evidence import WizardEvidence
from wizard_game.bots.wizard.prior import WizardPrior
from wizard_game.bots.wizard.simulator import WizardSimulator
from wizard_game.bots.wizard.special.evidence import SpecialEvidence
from wizard_game.bots.wizard.special.knowledge import SpecialKnowledge
from wizard_game.bots.wizard.special.prior import SpecialPrior
from wizard_game.bots.wizard.special.simulator import SpecialSimulator
from wizard_game.games.wizard.special_view import SpecialView
from wizard_game.games.wizard.view import WizardView

WIZARD_TUNING = Tuning(
    stake=10,
    flaw_units=Flaws(calls=9, suits=8.5, impulse=10),
    is_perfect=lambda score: score > 0,
    swing=lambda hand_size, players: 16 + 5 * hand_size / players,
    spoiling=spoiling_file("wizard-spoiling"),
)
SPECIAL_TUNING = WIZARD_TUNING._replace(spoiling=spoiling_file("special-spoiling"))


def wizard_position(view: WizardView, forgetful: bool) -> Position:
    if isinstance(view, SpecialView):
        special = SpecialSimulator(SpecialKnowledge(view), SPECIAL_TUNING, forgetful)
        return Position(special.knowledge, SPECIAL_TUNING, SpecialPrior(special), SpecialEvidence(special), special)
    simulator = WizardSimulator(knowledge := Knowledge(view), WIZARD_TUNING, forgetful)
    if view.hands[view.seat] is None:
        evidence = ClairvoyantEvidence(simulator)
        return Position(knowledge, WIZARD_TUNING, ClairvoyantPrior(simulator, evidence), evidence, simulator)
    return Position(knowledge, WIZARD_TUNING, WizardPrior(simulator), WizardEvidence(simulator), simulator)
