"""Wizard, ready to play: its rounds, and its calls as text."""

from dataclasses import dataclass, replace
from typing import Self

from wizard_game.core.cards import JESTER, UNKNOWN, WIZARD, Card, Suit
from wizard_game.core.deal import Deal
from wizard_game.core.moves import Call, parse_count
from wizard_game.core.result import RoundResult
from wizard_game.core.rules import Rules
from wizard_game.games.wizard.moves import Bid, NameTrump
from wizard_game.games.wizard.round import WizardRound
from wizard_game.games.wizard.special.card import SUITS
from wizard_game.games.wizard.special.declaring import Declare
from wizard_game.games.wizard.special.juggler import Pass
from wizard_game.games.wizard.special.witch import Swap
from wizard_game.games.wizard.special_round import SpecialRound
from wizard_game.games.wizard.variant import WizardVariant

_NAMEABLE: tuple[Suit | Card, ...] = (*SUITS, WIZARD, JESTER)
_DECLARATIONS = {str(named).lower(): Declare(named) for named in _NAMEABLE}


@dataclass(frozen=True)
class WizardRules(WizardVariant, Rules):
    def start_round(self, deal: Deal, dealer: int, earlier: tuple[RoundResult, ...]) -> WizardRound:
        return (SpecialRound if self.special_cards else WizardRound)(self, deal, dealer, earlier)

    def opening_with(self, hand_size: int, *, alone: bool = False) -> Self:
        return replace(self, schedule=(hand_size,) if alone else (hand_size, 10, 10, 10))

    def parse_call(self, word: str, arguments: list[str]) -> Call | None:
        match word, arguments:
            case "trump", [letter] if letter.upper() in self.suits:
                return NameTrump(Suit(letter.upper()))
            case "bid", [number] if (tricks := parse_count(number)) is not None:
                return Bid(tricks)
        return self._parse_special_call(word, arguments) if self.special_cards else None

    def _parse_special_call(self, word: str, arguments: list[str]) -> Call | None:
        match word, arguments:
            case "trump", ["none"]:
                return NameTrump(None)
            case "as", [name]:
                return _DECLARATIONS.get(name)
            case "pass", [card]:
                return Pass(UNKNOWN if card == str(UNKNOWN) else self.parse_card(card))
            case "swap", [given, taken]:
                return Swap(self.parse_card(given), self.parse_card(taken))
        return None
