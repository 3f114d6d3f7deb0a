"""Wizard Extreme, ready to play: its rounds, and its calls as text."""

from dataclasses import dataclass, replace
from typing import Self

from wizard_game.core.deal import Deal
from wizard_game.core.moves import Call, parse_count
from wizard_game.core.result import RoundResult
from wizard_game.core.rules import Rules
from wizard_game.games.extreme.moves import Pay, Predict, TakeBlackWizard
from wizard_game.games.extreme.round import ExtremeRound
from wizard_game.games.extreme.seals import Claim, Seal
from wizard_game.games.extreme.variant import ExtremeVariant

_SEALS_BY_WORD = {seal.lower(): seal for seal in Seal}


def _parse_claim(text: str) -> Claim | None:
    word, at_sign, number = text.partition("@")
    seal, victim = _SEALS_BY_WORD.get(word), parse_count(number)
    return None if seal is None or (at_sign and victim is None) else Claim(seal, victim)


@dataclass(frozen=True)
class ExtremeRules(ExtremeVariant, Rules):
    def start_round(self, deal: Deal, dealer: int, earlier: tuple[RoundResult, ...]) -> ExtremeRound:
        return ExtremeRound(self, deal, dealer, earlier)

    def opening_with(self, hand_size: int, *, alone: bool = False) -> Self:
        return replace(self, rounds=1 if alone else None)

    def parse_call(self, word: str, arguments: list[str]) -> Call | None:
        match word, arguments:
            case "black", []:
                return TakeBlackWizard()
            case "pay", [seal] if seal in _SEALS_BY_WORD:
                return Pay(_SEALS_BY_WORD[seal])
            case "seals", _:
                items = " ".join(arguments).replace(" @", "@").replace("@ ", "@").split()
                claims = tuple(claim for item in items if (claim := _parse_claim(item)))
                return Predict(claims) if len(claims) == len(items) else None
        return None
