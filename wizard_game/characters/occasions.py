"""What there is to talk about. Every line belongs to one occasion, and claims no more than that occasion proves."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import takewhile

from wizard_game.characters.public import seen_by_all
from wizard_game.characters.turning_points import Fate, new_leader, sole_leader, turning_point
from wizard_game.core.cards import WIZARD
from wizard_game.core.events import RoundScored, TrickTaken
from wizard_game.core.result import RoundResult
from wizard_game.core.tricks import Trick
from wizard_game.core.view import View
from wizard_game.games.extreme.moves import BlackWizardTaken, SealMoved
from wizard_game.games.extreme.result import ExtremeResult
from wizard_game.games.extreme.seals import Seal, Transfer
from wizard_game.games.extreme.view import ExtremeView
from wizard_game.games.wizard.moves import BidMade
from wizard_game.games.wizard.special.bomb import BOMB
from wizard_game.games.wizard.special.cloud import BidChanged
from wizard_game.games.wizard.special.dragon import DRAGON
from wizard_game.games.wizard.special.fairy import FAIRY
from wizard_game.games.wizard.view import WizardView


class Occasion(Enum):
    """A name with YOU is about the person, and any other about the speaker."""

    GREETING = auto()
    YOU_WON_LAST_GAME = auto()
    YOU_LOST_LAST_GAME = auto()
    JUST_ABOVE_YOU = auto()
    JUST_BELOW_YOU = auto()
    FINAL = auto()
    YOUR_TITLE = auto()
    UNWANTED_TRICK = auto()
    YOUR_UNWANTED_TRICK = auto()
    ENOUGH_TRICKS = auto()
    EXACT = auto()
    MISSED = auto()
    YOU_WERE_EXACT = auto()
    YOUR_THIRD_IN_A_ROW = auto()
    YOUR_FIFTH_IN_A_ROW = auto()
    TOOK_THE_LEAD = auto()
    YOU_TOOK_THE_LEAD = auto()
    IN_LAST_PLACE = auto()
    WON = auto()
    YOU_WON = auto()
    BID_NOTHING = auto()
    BID_HIGH = auto()
    WIZARD_TOOK_IT = auto()
    WIZARD_CAME_SECOND = auto()
    BOMBED = auto()
    CLOUDED = auto()
    FAIRY_TOOK_DRAGON = auto()
    ROBBED = auto()
    ROBBED_YOU = auto()
    BECAME_BLACK_WIZARD = auto()
    BLACK_WIZARD_GAINED = auto()


Cue = tuple[Occasion, int | None]
"""An occasion, with the seat that may speak of it, or None where any opponent may."""
STREAKS = {3: Occasion.YOUR_THIRD_IN_A_ROW, 5: Occasion.YOUR_FIFTH_IN_A_ROW}
_NOTABLE_TRICKS = 3
"""Bidding none of fewer tricks, or bidding fewer, is not worth a word."""


def cues_at(view: View, person: int | None) -> Iterator[Cue]:
    """The cues for the event that ends the log."""
    view = seen_by_all(view)
    for seat, fate in turning_point(view).items():
        if fate is Fate.EXCEEDED:
            yield (Occasion.YOUR_UNWANTED_TRICK, None) if seat == person else (Occasion.UNWANTED_TRICK, seat)
        elif fate is Fate.MADE and len(view.tricks) < view.hand_size:
            yield Occasion.ENOUGH_TRICKS, seat
    match view.log[-1]:
        case RoundScored() if view.finished:
            if (winner := sole_leader(view.rules, view.results)) is not None:
                yield (Occasion.YOU_WON, None) if winner == person else (Occasion.WON, winner)
        case RoundScored():
            yield from _score_cues(view, person)
        case TrickTaken(trick) if isinstance(view, WizardView):
            yield from _trick_cues(view, trick)
        case BidMade(seat) if isinstance(view, WizardView) and (bid := view.bids[seat]) is not None:
            if bid == 0 and view.hand_size >= _NOTABLE_TRICKS:
                yield Occasion.BID_NOTHING, seat
            elif bid >= max(_NOTABLE_TRICKS, 1.5 * view.hand_size / view.players):
                yield Occasion.BID_HIGH, seat
        case BidChanged(seat):
            yield Occasion.CLOUDED, seat
        case BlackWizardTaken(seat):
            yield Occasion.BECAME_BLACK_WIZARD, seat
        case SealMoved(Transfer(_, int(victim), int(robber))):
            yield (Occasion.ROBBED_YOU, robber) if victim == person else (Occasion.ROBBED, victim)
        case SealMoved(Transfer(Seal.BLACK)) if isinstance(view, ExtremeView) and view.black_wizard is not None:
            if _black_seals_held(view) <= view.black_wizard_price(view.black_wizard):
                yield Occasion.BLACK_WIZARD_GAINED, view.black_wizard


def streak(results: Sequence[RoundResult], seat: int) -> int:
    """Perfect rounds in a row, up to the latest."""
    return sum(1 for _ in takewhile(lambda result: result.perfect[seat], reversed(results)))


def _black_seals_held(view: ExtremeView) -> int:
    return sum(pile.count(Seal.BLACK) for pile in view.seals.held)


def _trick_cues(view: WizardView, trick: Trick) -> Iterator[Cue]:
    """A cue comes only for a seat that may have wanted the trick, or its words would be at odds with its face."""
    cues = []
    if (bomb := BOMB.place_in(trick)) is not None:
        if bomb != trick.best:
            cues = [(Occasion.BOMBED, trick.winner)]
    elif FAIRY in trick.faces and DRAGON in trick.faces:
        cues = [(Occasion.FAIRY_TOOK_DRAGON, trick.winner)]
    elif trick.faces[trick.best] == WIZARD:
        wizards = (seat for seat, face in zip(trick.seats, trick.faces, strict=True) if face == WIZARD)
        cues = list(zip((Occasion.WIZARD_TOOK_IT, Occasion.WIZARD_CAME_SECOND), wizards, strict=False))
    for occasion, seat in cues:
        if (bid := view.bids[seat]) is None or view.tricks_won[seat] - (seat == trick.taker) < bid:
            yield occasion, seat


def _score_cues(view: View, person: int | None) -> Iterator[Cue]:
    result, places = view.results[-1], view.rules.places(view.results)
    if person is not None and (occasion := STREAKS.get(streak(view.results, person))):
        yield occasion, None
    if (leader := new_leader(view)) is not None:
        yield (Occasion.YOU_TOOK_THE_LEAD, None) if leader == person else (Occasion.TOOK_THE_LEAD, leader)
    for seat in range(view.players):
        if _went_as_foretold(result, seat):
            yield (Occasion.YOU_WERE_EXACT, None) if seat == person else (Occasion.EXACT, seat)
        elif not result.perfect[seat]:
            if result.overtricks(seat) is not None:
                yield Occasion.MISSED, seat
            if places[seat] == view.players and view.round_index:
                yield Occasion.IN_LAST_PLACE, seat


def _went_as_foretold(result: RoundResult, seat: int) -> bool:
    """Whether the seat's call came true.

    Extreme has other ways to lose nothing: the Black Wizard, a free white seal, or no black seal left to take.
    """
    if isinstance(result, ExtremeResult) and result.predicted:
        took_as_many = result.trick_winners.count(seat) == len(result.predicted.held[seat])
        return took_as_many and seat != result.black_wizard and not result.seals.held[seat]
    return result.perfect[seat]
