"""The characters' styles: small likings that tip a close decision, and leave a clear one alone."""

from typing import NamedTuple

from wizard_game.bots.roster import Character
from wizard_game.core.cards import Card
from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.games.extreme.moves import Predict, TakeBlackWizard
from wizard_game.games.extreme.view import ExtremeView
from wizard_game.games.wizard.moves import Bid
from wizard_game.games.wizard.view import WizardView


class Traits(NamedTuple):
    """What there is in a move for a character to like. As a style: what each is worth to it, in stakes."""

    tricks: float = 0
    spoils: float = 0
    black_wizard: float = 0


_CAUTIOUS, _BOLD = Traits(tricks=-0.4), Traits(tricks=0.4)
_SPOILER, _DARK = Traits(spoils=0.12), Traits(black_wizard=0.7)
_STYLES = {
    Character.MIRA: _CAUTIOUS,
    Character.FENWICK: _CAUTIOUS,
    Character.BRAM: _BOLD,
    Character.TAMSIN: _BOLD,
    Character.SABLE: _SPOILER,
    Character.ZURI: _SPOILER,
    Character.ORIN: _DARK,
    Character.MORWEN: _DARK,
}


def liking_for(move: Move, view: View, usual: Move, character: Character | None) -> float:
    """How much the character likes the move, in stakes. Two tricks more or fewer than usual count no more than one."""
    if not character:
        return 0
    pairs = zip(_STYLES[character], traits_of(move, view, usual), strict=True)
    return sum(liking * max(-1, min(1, trait)) for liking, trait in pairs)


def traits_of(move: Move, view: View, usual: Move) -> Traits:
    """The move's traits. Tricks are counted beyond those of the usual move."""
    match move, usual:
        case Bid(tricks), Bid(usual_tricks) if view.decision is Bid:
            return Traits(tricks=tricks - usual_tricks)
        case Predict(claims), _:
            robbed = sum(claim.victim is not None for claim in claims)
            return Traits(tricks=len(claims) - len(usual.claims) if isinstance(usual, Predict) else 0, spoils=robbed)
        case Card() as card, _ if view.trick.cards and (taker := view.trick.taker) is not None:
            wants = _wants_trick(view, taker)
            return Traits(spoils=any(wants == (trick.taker != taker) for trick in view.tricks_after(card)))
    return Traits(black_wizard=isinstance(move, TakeBlackWizard))


def _wants_trick(view: View, seat: int) -> bool | None:
    """Whether the seat wants the trick in play. None if the view cannot tell."""
    if isinstance(view, ExtremeView):
        return None if seat == view.black_wizard else bool(view.seals.fitting(view.trick))
    assert isinstance(view, WizardView)
    bid = view.bids[seat]
    return None if bid is None else bid > view.tricks_won[seat]
