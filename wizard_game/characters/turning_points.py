"""The trick that makes or breaks a bid, and the round that changes the leader."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum

from wizard_game.core.events import Event, RoundScored, TrickTaken
from wizard_game.core.result import RoundResult
from wizard_game.core.tricks import Trick
from wizard_game.core.variant import Variant
from wizard_game.core.view import View
from wizard_game.games.extreme.moves import SealMoved
from wizard_game.games.extreme.seals import Seal, SealTable, Transfer
from wizard_game.games.extreme.view import ExtremeView
from wizard_game.games.wizard.moves import BidMade
from wizard_game.games.wizard.special.cloud import CLOUD, BidChanged
from wizard_game.games.wizard.view import WizardView


class Fate(StrEnum):
    """The state of a bid as it stands.

    A later trick can still spoil one that is made, and a Cloud can mend a broken one.
    """

    MADE = "made"
    EXCEEDED = "exceeded"
    OUT_OF_REACH = "out of reach"


_BROKEN = (Fate.EXCEEDED, Fate.OUT_OF_REACH)


def turning_point(view: View) -> dict[int, Fate]:
    """By seat, the bids that a trick has just made or broken, as far as the viewer may know.

    A trick answers once: when it is taken or, if it moves a seal or holds the Cloud, when that is settled.
    """
    if not isinstance(view.log[-1], TrickTaken | SealMoved | BidChanged):
        return {}
    return fates_by_last_trick(view)


def fates_by_last_trick(view: View) -> dict[int, Fate]:
    """By seat, the bids that the last trick made or broke. Empty once another card is played."""
    if not view.tricks or view.trick.cards:
        return {}
    if isinstance(view, ExtremeView):
        changes = _prediction_changes(view)
    else:
        assert isinstance(view, WizardView)
        changes = _bid_changes(view)
    return {
        seat: after
        for seat, (before, after) in changes.items()
        if after and after != before and not (before in _BROKEN and after in _BROKEN)
    }


def new_leader(view: View) -> int | None:
    """The seat that a round, just scored, has put alone in front. The first round changes no leader."""
    if not isinstance(view.log[-1], RoundScored) or len(view.results) < 2:
        return None
    leader = sole_leader(view.rules, view.results)
    return None if leader == sole_leader(view.rules, view.results[:-1]) else leader


def sole_leader(rules: Variant, results: Sequence[RoundResult]) -> int | None:
    places = rules.places(results)
    return places.index(1) if places.count(1) == 1 else None


def _since_last_trick(view: View) -> Sequence[Event]:
    start = next(index for index in reversed(range(len(view.log))) if isinstance(view.log[index], TrickTaken))
    return view.log[start + 1 :]


def awaits_cloud(view: View) -> bool:
    """Whether the last trick's taker has yet to change their bid."""
    trick = view.tricks[-1]
    is_clouded = trick.taker is not None and CLOUD.place_in(trick) is not None
    return is_clouded and not any(isinstance(event, BidChanged) for event in _since_last_trick(view))


def last_seal_moved(view: ExtremeView) -> Transfer | None:
    """The seal that the last trick moved, if any."""
    return next((event.transfer for event in _since_last_trick(view) if isinstance(event, SealMoved)), None)


def _bid_changes(view: WizardView) -> dict[int, tuple[Fate | None, Fate | None]]:
    if awaits_cloud(view):
        return {}
    trick, left, changes = view.tricks[-1], view.hand_size - len(view.tricks), {}
    for seat, (bid, won) in enumerate(zip(view.bids, view.tricks_won, strict=True)):
        if bid is not None:
            took = seat == trick.taker
            old_bid = _bid_before_cloud(view, seat) if took and CLOUD.place_in(trick) is not None else bid
            changes[seat] = _fate_of_bid(old_bid - (won - took), left + 1), _fate_of_bid(bid - won, left)
    return changes


def _bid_before_cloud(view: WizardView, seat: int) -> int:
    bids = [event.tricks for event in view.log if isinstance(event, BidMade | BidChanged) and event.seat == seat]
    assert bids[-2] is not None
    return bids[-2]


def _fate_of_bid(needed: int, tricks_left: int) -> Fate | None:
    if needed <= 0:
        return Fate.EXCEEDED if needed else Fate.MADE
    return Fate.OUT_OF_REACH if needed > tricks_left else None


def _prediction_changes(view: ExtremeView) -> dict[int, tuple[Fate | None, Fate | None]]:
    trick, earlier = view.tricks[-1], view.seals
    if moved := last_seal_moved(view):
        earlier = earlier.after(Transfer(moved.seal, moved.target, moved.source))
    elif trick.winner != view.black_wizard and (earlier.fitting(trick) or Seal.BLACK in earlier.pool):
        return {}
    before, after = _fates_of_seals(view, earlier, view.tricks[:-1]), _fates_of_seals(view, view.seals, view.tricks)
    return {seat: (before[seat], after[seat]) for seat in range(view.players) if seat != view.black_wizard}


def _fates_of_seals(view: ExtremeView, seals: SealTable, tricks: Sequence[Trick]) -> list[Fate | None]:
    """Each seat's fate.

    A coloured seal needs a trick with a card of its colour. A white one that costs nothing need not be paid.
    """
    played = Counter(card.suit for trick in tricks for card in trick.cards)
    per_suit = len(view.rules.deck) // len(view.rules.suits)

    def fate_of(pile: tuple[Seal, ...]) -> Fate | None:
        owed = [seal for seal in pile if view.rules.price(seal)]
        if not owed or Seal.BLACK in owed:
            return Fate.EXCEEDED if owed else Fate.MADE
        lacks_cards = any(owed.count(Seal(suit)) > per_suit - count for suit, count in played.items() if suit)
        return Fate.OUT_OF_REACH if lacks_cards or len(owed) > view.hand_size - len(tricks) else None

    return list(map(fate_of, seals.held))
