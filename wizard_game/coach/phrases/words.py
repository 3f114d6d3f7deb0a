"""The names that go into a sentence."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any

from wizard_game.core.cards import JESTER, WIZARD, Card
from wizard_game.core.language import tr, tr_in
from wizard_game.core.moves import Move
from wizard_game.games.extreme.moves import Pay, Predict, TakeBlackWizard
from wizard_game.games.extreme.seals import Claim, Seal
from wizard_game.games.wizard.moves import Bid, NameTrump
from wizard_game.games.wizard.special.declaring import Declare
from wizard_game.games.wizard.special.juggler import Pass
from wizard_game.games.wizard.special.witch import Swap

_SEALS_NAMED_EACH = 3
"""Several small predictions often have as many seals, so their number names none of them."""

Words = dict[str, Any]
"""A clause's facts as words, and these: `best` and `rival`, the two moves; `x` and `y`, its first figures; `how_many`,
the number of its seats; `by_suit`, whether the game's calls are seals; and `is_a_card`, whether the moves are cards."""
Phrases = dict[str, Callable[[int, Words], str]]
"""By kind of clause. The number is its fact `n`."""


def joined(names: Sequence[str]) -> str:
    *others, last = names or [""]
    return tr("{others} and {last}", others=", ".join(others), last=last) if others else last


def card_names(cards: Iterable[Card]) -> list[str]:
    """A suit is named once, as in "Red 13, 9 and 4"."""
    counts, names = Counter(cards), []
    suits = [card.suit for card in counts]
    for suit, group in groupby(sorted(counts, key=lambda card: (suits.index(card.suit), -card.rank)), lambda c: c.suit):
        for place, card in enumerate(group):
            if (copies := counts[card]) > 1:
                names.append(tr("{n} Wizards", n=copies) if card == WIZARD else tr("{n} Jesters", n=copies))
            else:
                names.append(card.number if suit and place else in_a_sentence(card))
    return names


def in_a_sentence(move: Move, beside: Sequence[Move] = (), names: Sequence[str] = ()) -> str:
    """Words a move for the middle of a sentence, so that it differs from those `beside` it. `names` are the seats'."""
    match move:
        case Card() if move in (WIZARD, JESTER):
            return (
                tr_in("within a sentence", "the Wizard") if move == WIZARD else tr_in("within a sentence", "the Jester")
            )
        case Card(None):
            return tr_in("a special card within a sentence", "the {card}", card=move.label)
        case NameTrump(None):
            return tr_in("within a sentence", "no trump")
        case NameTrump(suit) if suit:
            return suit.label
        case Declare(what):
            return tr_in("within a sentence", "naming {what}", what=what.label)
        case Pass(card):
            return tr_in("within a sentence", "passing {card}", card=in_a_sentence(card))
        case Swap(given, taken):
            cards = {"given": in_a_sentence(given), "taken": in_a_sentence(taken)}
            return tr_in("within a sentence", "swapping {given} for {taken}", **cards)
        case Bid(tricks):
            return tr_in("within a sentence", "a bid of {n}", n=tricks)
        case Pay(seal):
            return tr_in("within a sentence", "returning {colour}", colour=seal.label)
        case TakeBlackWizard():
            return tr_in("within a sentence", "the Black Wizard")
        case Predict(claims) if (
            len(claims) > _SEALS_NAMED_EACH
            and [len(each.claims) for each in set(beside) if isinstance(each, Predict)].count(len(claims)) == 1
        ):
            return tr_in("within a sentence", "taking {n} seals", n=len(claims))
        case Predict(claims):
            seals = _each_seal(claims, names)
            return (
                tr_in("within a sentence", "taking {seals}", seals=seals)
                if claims
                else tr_in("within a sentence", "taking no seals")
            )
    return move.label


def _each_seal(claims: Sequence[Claim], names: Sequence[str]) -> str:
    """Lists the seals with their sources, since two predictions may differ only in whom they rob."""
    parts = [(f"{count} {seal.label}", victim) for (seal, victim), count in Counter(claims).items()]
    return " + ".join(
        seals if victim is None else tr("{colour} from {name}", colour=seals, name=names[victim])
        for seals, victim in parts
    )


def colour_of(seal: Seal) -> str:
    """The colour, as it stands before the word for a seal."""
    return {
        Seal.RED: tr_in("a seal’s colour", "red"),
        Seal.YELLOW: tr_in("a seal’s colour", "yellow"),
        Seal.GREEN: tr_in("a seal’s colour", "green"),
        Seal.BLUE: tr_in("a seal’s colour", "blue"),
        Seal.PURPLE: tr_in("a seal’s colour", "purple"),
        Seal.WHITE: tr_in("a seal’s colour", "white"),
    }[seal]
