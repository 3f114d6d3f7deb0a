"""Wizard, ready to play: its rounds, and its calls as text."""

from dataclasses import dataclass

from wizard_game.core.cards import Suit
from wizard_game.core.deal import Deal
from wizard_game.core.moves import Call, parse_count
from wizard_game.core.result import RoundResult
from wizard_game.core.rules import Rules
from wizard_game.games.wizard.moves import Bid, NameTrump
from wizard_game.games.wizard.round import WizardRound
from wizard_game.games.wizard.variant import WizardVariant


@dataclass(frozen=True)
class WizardRules(WizardVariant, Rules):
    def start_round(self, deal: Deal, dealer: int, earlier: tuple[RoundResult, ...]) -> WizardRound:
        return WizardRound(self, deal, dealer, earlier)

    def parse_call(self, word: str, arguments: list[str]) -> Call | None:
        match word, arguments:
            case "trump", [letter] if letter.upper() in self.suits:
                return NameTrump(Suit(letter.upper()))
            case "bid", [number] if (tricks := parse_count(number)) is not None:
                return Bid(tricks)
        return None
