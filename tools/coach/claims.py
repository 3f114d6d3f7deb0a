"""What each kind of clause and each headline claims, beyond its figures. It is worked out here afresh.

`t` is a `checks.Trial`, and `f` has the clause's facts.
"""

from collections import Counter
from collections.abc import Callable
from typing import Any

from tools.coach.trials import can_be_sure, outcomes_of
from wizard_game.coach.ideas import Idea
from wizard_game.core.cards import JESTER, WIZARD, Card
from wizard_game.core.tricks import beats
from wizard_game.games.extreme.moves import Predict, TakeBlackWizard
from wizard_game.games.extreme.seals import Claim, Seal
from wizard_game.games.wizard.special.bomb import BOMB
from wizard_game.games.wizard.special.cloud import CLOUD, ChangeBid
from wizard_game.games.wizard.special.declaring import Declare
from wizard_game.games.wizard.special.dragon import DRAGON
from wizard_game.games.wizard.special.fairy import FAIRY
from wizard_game.games.wizard.special.juggler import JUGGLER, Pass
from wizard_game.games.wizard.special.shapeshifter import SHAPESHIFTER
from wizard_game.games.wizard.special.vampire import VAMPIRE
from wizard_game.games.wizard.special.witch import WITCH, Swap
from wizard_game.games.wizard.variant import SPECIAL_EDITION

_TRIFLE, _TRICKS_OFF = 0.4, 0.25
"""In stakes, and in tricks."""


def _unseen(t: Any, suit: object = None) -> list[Card]:
    cards = (Counter(t.view.rules.deck) - Counter((*t.view.hand, *t.view.shown_cards))).elements()
    return [card for card in cards if suit in (None, card.suit)]


def _seals(t: Any, seat: int) -> list[Seal]:
    return [seal for seal in t.view.seals.held[seat] if seal is not Seal.BLACK]


def _need(t: Any, seat: int | None = None) -> int:
    seat = t.view.seat if seat is None else seat
    need: int = len(_seals(t, seat)) if hasattr(t.view, "seals") else t.view.bids[seat] - t.view.tricks_won[seat]
    return need


def _all_needs(t: Any) -> int:
    return sum(max(0, _need(t, seat)) for seat in range(t.view.players))


def _want(t: Any, f: Any) -> set[bool]:
    """For each of the clause's seats: whether it has a use for a trick, in the clause's suit if it names one."""
    seats = f.seats if hasattr(f, "seats") else [f.seat]
    return {
        bool({f.suit, Seal.WHITE} & {*_seals(t, each)}) if hasattr(f, "suit") else _need(t, each) > 0 for each in seats
    }


def _are_behind(t: Any, f: Any) -> bool:
    return not {t.view.seat, *t.view.trick.seats} & set(f.seats)


def _lack(t: Any, seats: list[int], suit: str) -> bool:
    """On no imagined deal does any of them hold it."""
    return all(t.best.share(f"holds {seat} no {suit}") == 1 for seat in seats)


def _may_win(t: Any, card: Card) -> bool:
    if t.view.rules.edition == SPECIAL_EDITION:
        return True in outcomes_of(t.view, card)
    return not t.view.trick.cards or beats(card, t.view.trick.winning_card, t.view.trump)


def _must_win(t: Any, card: Card) -> bool:
    if t.view.rules.edition == SPECIAL_EDITION:
        return False not in outcomes_of(t.view, card)
    is_last = len(t.view.trick.cards) == t.view.players - 1
    return _may_win(t, card) and (is_last or not any(beats(each, card, t.view.trump) for each in _unseen(t)))


def _neither_wins(t: Any, f: Any) -> bool:
    return not (_may_win(t, t.best_move) or _may_win(t, t.rival_move))


def _none_wins(t: Any) -> bool:
    return not any(_may_win(t, card) for card in t.view.legal)


def _held(t: Any, suit: object) -> list[Card]:
    return [card for card in t.view.hand if card.suit == suit]


def _is_last_of_suit(t: Any) -> bool:
    return _held(t, t.best_move.suit) == [t.best_move]


def _counts_as(t: Any, card: Card) -> set[Card]:
    return {card, *([t.view.turned_up] if card == VAMPIRE else [])}


def _in_play(t: Any) -> set[Card]:
    """What the trick's cards and the two moves may count as."""
    cards = (*t.view.trick.cards, *t.view.trick.faces, t.best_move, t.rival_move)
    return {each for card in cards if isinstance(card, Card) for each in _counts_as(t, card)}


def _claims(move: Any) -> Counter[Claim]:
    return Counter(getattr(move, "claims", ()))


def _more_seals(move: Predict, other: Predict) -> Counter[Seal]:
    return Counter(claim.seal for claim in move.claims) - Counter(claim.seal for claim in other.claims)


def _robs(move: Predict, other: Predict, f: Any) -> bool:
    return Claim(f.seal, f.seat) in _claims(move) - _claims(other)


def _passed_up(t: Any, f: Any) -> bool:
    trick = (*t.view.tricks, t.view.trick)[f.n - 1]
    return f.seat in trick.seats[1:] and trick.winner != f.seat and _need(t, f.seat) > 0


def _counts(t: Any, f: Any) -> bool:
    is_bid = hasattr(t.best_move, "tricks")
    return Counter(f.cards + f.hopes) <= Counter(t.view.hand) and (
        not is_bid or len(f.cards) + f.n == t.best_move.tricks
    )


def _own_gap(t: Any) -> float:
    goal = t.weighing.goal
    return float((goal.own(t.best.trace.scores) - goal.own(t.rival.trace.scores)).mean() / t.stake)


def _is_better(t: Any, f: Any) -> bool:
    return bool(t.gap > 0)


def _is_no_worse(t: Any, f: Any) -> bool:
    return bool(t.gap > -2 * _TRIFLE)


def _wants_tricks(t: Any, f: Any) -> bool:
    return _need(t) > 0


def _are_wanted_winners(t: Any, f: Any) -> bool:
    fits = (card.suit == t.view.trump or t.view.wants_trick(t.view.seat, card.suit) for card in f.cards)
    return _need(t) > 0 and bool(f.cards) and all(fits) and Counter(f.cards) <= Counter(t.view.hand)


def _wants_none(t: Any, f: Any) -> bool:
    return _need(t) <= 0


def _is_black_wizard(t: Any, f: Any) -> bool:
    return bool(t.view.seat == t.view.black_wizard)


Check = Callable[[Any, Any], object]
_CARDS: dict[str, Check] = {
    **dict.fromkeys(("need", "need_only"), lambda t, f: _need(t) == f.n > 0),
    **dict.fromkeys(
        ("enough_to_come", "win_while_wanted", "take_while_wanted", "try_cheaply", "should_take_one", "worth_a_try"),
        _wants_tricks,
    ),
    **dict.fromkeys(("no_more", "should_lose"), _wants_none),
    **dict.fromkeys(("shed_free", "give_up_free"), _neither_wins),
    "need_all": lambda t, f: _need(t) == len(t.view.hand),
    "sure": lambda t, f: can_be_sure(t.view, t.best_move),
    "bid_lost": lambda t, f: not 0 <= _need(t) <= len(t.view.hand) and t.best.share("made") == 0,
    "penalty_sure": lambda t, f: _need(t) > len(t.view.hand),
    "duck_sure": lambda t, f: _must_win(t, t.rival_move),
    "winners_to_come": lambda t, f: (
        len(f.cards) == _need(t)
        and Counter([*f.cards, t.best_move]) <= Counter(t.view.hand)
        and _are_wanted_winners(t, f)
    ),
    **dict.fromkeys(("plan_win", "plan_try", "waits", "beaten_later"), _are_wanted_winners),
    "shed_winning": lambda t, f: _must_win(t, t.best_move) and _must_win(t, t.rival_move),
    "shed_suit": lambda t, f: t.best_move.suit == f.suit,
    **dict.fromkeys(
        ("jester_guards", "jester_later", "jester_kept", "jester_waits"), lambda t, f: t.rival_move == JESTER
    ),
    "void_to_throw": lambda t, f: _held(t, f.suit) == [t.best_move] and f.card.suit not in (None, t.view.trump),
    "void_to_trump": lambda t, f: _held(t, f.suit) == [t.best_move] and f.card.suit == t.view.trump,
    "wait_for_wizard": lambda t, f: WIZARD in t.view.hand and WIZARD in _unseen(t),
    "cash": lambda t, f: not t.view.trick.cards,
    "take_only": lambda t, f: not _may_win(t, t.rival_move),
    "enough": lambda t, f: _must_win(t, t.best_move),
    "guards": lambda t, f: f.card.suit == t.rival_move.suit and f.card.rank > t.rival_move.rank,
    "now": lambda t, f: {f.card, f.loser} == {t.best_move, t.rival_move},
    "now_only": lambda t, f: _must_win(t, f.card) and not _may_win(t, f.loser),
    "takes_one": lambda t, f: _need(t) > 0 and _must_win(t, t.best_move),
    "draws_trumps": lambda t, f: _need(t) > 0 and t.best_move.suit == t.view.trump and _unseen(t, t.view.trump),
    "cashes_top": lambda t, f: all(each.rank < t.best_move.rank for each in _unseen(t, f.suit)),
    "all_safe": lambda t, f: _need(t) <= 0 and _none_wins(t),
    "cannot_win": lambda t, f: _need(t) <= 0 and not _may_win(t, t.best_move),
    "lost_anyway": lambda t, f: _none_wins(t) and _are_wanted_winners(t, f),
    "lost_and_spared": lambda t, f: _none_wins(t),
    "shortens": lambda t, f: t.best_move.suit == f.suit != t.view.trump and _held(t, t.view.trump),
    "leaves_it": _is_black_wizard,
}
_TABLE: dict[str, Check] = {
    "sated": lambda t, f: _want(t, f) == {False},
    "will_duck": lambda t, f: _want(t, f) == {False} and _are_behind(t, f),
    **dict.fromkeys(("hungry_rival", "hungry_helps"), lambda t, f: (_need(t, f.seat), len(t.view.hand)) == (f.n, f.m)),
    **dict.fromkeys(("will_take", "may_beat"), lambda t, f: _want(t, f) == {True} and _are_behind(t, f)),
    "taker_sated": lambda t, f: _want(t, f) == {False} and [t.view.trick.taker] == f.seats,
    "taker_wants": lambda t, f: _want(t, f) == {True} and [t.view.trick.taker] == f.seats,
    "no_wizards": lambda t, f: WIZARD not in _unseen(t),
    "overbid": lambda t, f: _all_needs(t) == f.n > f.m == len(t.view.hand),
    "underbid": lambda t, f: _all_needs(t) == f.n < f.m == len(t.view.hand),
    **dict.fromkeys(("void", "will_trump", "may_trump"), lambda t, f: _lack(t, f.seats, f.suit)),
    "no_trumps": lambda t, f: _lack(t, f.seats, t.view.trump),
    "highest": lambda t, f: all(each.rank < f.card.rank for each in _unseen(t, f.card.suit)),
    "lowest": lambda t, f: all(each.rank > f.card.rank for each in _unseen(t, f.card.suit)),
    "exhausted": lambda t, f: not _unseen(t, f.suit),
    **dict.fromkeys(
        ("others_bid_much", "others_bid_little"),
        lambda t, f: (sum(t.view.bids[seat] for seat in f.seats), t.view.hand_size) == (f.n, f.m),
    ),
    "stick_with": lambda t, f: _need(t, f.seat) <= 0,
    "keep_from": lambda t, f: _need(t, f.seat) > 0,
    "costs_seat": lambda t, f: t.view.rules.point_sign * (t.rival.trace.scores - t.best.trace.scores)[f.seat].sum() > 0,
    "leads_the_game": lambda t, f: t.view.rules.places(t.view.results)[f.seat] == 1,
    "costs_nothing": lambda t, f: abs(_own_gap(t)) < _TRIFLE,
    "has_shown_out": lambda t, f: all(_lack(t, [f.seat], suit) for suit in f.suits),
    "sign_passed_up": _passed_up,
    **dict.fromkeys(
        ("sign_needs", "sign_few"), lambda t, f: (_need(t, f.seat), t.view.cards_held[f.seat]) == (f.n, f.m)
    ),
    "sign_none": lambda t, f: _need(t, f.seat) <= 0,
    "sign_seal": lambda t, f: f.suit in _seals(t, f.seat),
    "sign_no_seal": lambda t, f: f.suit not in _seals(t, f.seat),
}
_CALLS: dict[str, Check] = {
    **dict.fromkeys(("equal", "both_equal"), lambda t, f: abs(t.gap) < 0.05),
    **dict.fromkeys(("close", "both_close"), lambda t, f: abs(t.gap) < 2.5 * _TRIFLE),
    **dict.fromkeys(("unclear", "both_unclear", "choose"), lambda t, f: t.explanation.best),
    **dict.fromkeys(("costs_points", "cheaper_than_black"), _is_better),
    **dict.fromkeys(("one_card_wins", "one_card_loses", "rob_that_seat"), _is_no_worse),
    "cost": lambda t, f: t.best_move != t.rival_move,
    "count": _counts,
    "count_risk": lambda t, f: all(t.best.share(f"with {card}") > 0.01 for card in f.cards),
    "steers": lambda t, f: (
        set(f.cards) <= {WIZARD, JESTER} & {*t.view.hand} and t.best_move.tricks > t.rival_move.tricks
    ),
    "pays_more": lambda t, f: (
        t.best_move.tricks > t.rival_move.tricks and t.rival.share("made") < t.best.share("made") + 0.2
    ),
    "safer_but_less": lambda t, f: t.best_move.tricks > t.rival_move.tricks and _is_no_worse(t, f),
    "trumps_after": lambda t, f: set(f.cards) == set(_held(t, f.suit)),
    "no_seal_fits": lambda t, f: not {t.view.trick.suit, t.rival_move.suit, Seal.WHITE} & {*_seals(t, t.view.seat)},
    "feed_the_wizard": lambda t, f: f.seat == t.view.black_wizard,
    "misfit_for": lambda t, f: _want(t, f) == {False},
    "last_seal": lambda t, f: (
        t.view.trick.winner == f.seat and _need(t, f.seat) == 1 and t.view.seals.fitting(t.view.trick)
    ),
    "winner_has_seal": lambda t, f: t.view.trick.winner == f.seat and t.view.seals.fitting(t.view.trick) == (f.seal,),
    "own_tricks": _is_black_wizard,
    "will_return": lambda t, f: {card.suit for card in f.cards} == {f.seal},
    "white_fits": lambda t, f: Seal.WHITE in _seals(t, t.view.seat),
    "black_wizards_limit": lambda t, f: t.view.rules.black_wizard_base + t.view.surcharge(t.view.seat) == f.n,
    "dearer_later": lambda t, f: t.view.rules.black_wizard_price == "rising" and _own_gap(t) < _TRIFLE,
    "needs_a_seal": lambda t, f: f.card.suit in _more_seals(t.best_move, t.rival_move),
    "seals_missing": lambda t, f: _more_seals(t.best_move, t.rival_move) == Counter(f.seals),
    "spare_seal": lambda t, f: f.seal in _more_seals(t.rival_move, t.best_move),
    "worth_robbing": lambda t, f: _robs(t.best_move, t.rival_move, f),
    "not_worth_robbing": lambda t, f: _robs(t.rival_move, t.best_move, f),
}
_SPECIAL: dict[str, Check] = {
    "cloud_shifts": lambda t, f: _need(t) == f.n and not t.view.trick.is_void and CLOUD in _in_play(t),
    "tricks_to_come": lambda t, f: abs(t.best.tricks.mean() - f.tenths / 10) <= _TRICKS_OFF,
    "bombed": lambda t, f: BOMB in t.view.trick.faces,
    "bomb_voids": lambda t, f: BOMB in _counts_as(t, t.best_move),
    "bomb_escapes": lambda t, f: BOMB in _counts_as(t, t.rival_move) and len(t.view.hand) > 1,
    "fairy_tames": lambda t, f: {DRAGON, FAIRY} <= _in_play(t) and BOMB not in t.view.trick.faces,
    "still_unseen": lambda t, f: f.card in _unseen(t),
    "witch_swaps": lambda t, f: WITCH in _counts_as(t, t.best_move) and len(t.view.hand) > 1,
    "juggler_passes": lambda t, f: JUGGLER in _counts_as(t, t.best_move) and len(t.view.hand) > 1,
    "keeps_choice": lambda t, f: {JUGGLER, SHAPESHIFTER} & _counts_as(t, t.rival_move),
}
FACTS = _CARDS | _TABLE | _CALLS | _SPECIAL


def _lets_it_go(t: Any) -> bool:
    return bool(t.best.share("now") <= 0.5 and t.best.share("now") < t.rival.share("now"))


def _rival_wins_later(t: Any) -> float:
    share: float = t.best.share(f"later {t.rival_move}")
    return share


def _best_wins_later(t: Any) -> float:
    share: float = t.rival.share(f"later {t.best_move}")
    return share


def _sheds(t: Any) -> bool:
    event = f"later in {t.best_move.suit}"
    is_suit_danger = t.best_move.suit and t.rival.share(event) > t.best.share(event)
    return bool(_best_wins_later(t) > _rival_wins_later(t) or is_suit_danger)


def _keeps_winners(t: Any) -> bool:
    later = [sample.tricks.mean() - sample.share("now") for sample in (t.best, t.rival)]
    return bool(_need(t) > 0 and (later[0] > later[1] or _rival_wins_later(t) > _best_wins_later(t)))


HEADLINES: dict[Idea, Callable[[Any], object]] = {
    Idea.DUCK: _lets_it_go,
    Idea.COUNT_WINNERS: lambda t: _lets_it_go(t) and _need(t) > 0,
    Idea.SHED_DANGER: _sheds,
    Idea.KEEP_EXIT: lambda t: _rival_wins_later(t) <= 0.5,
    Idea.SAVE_JESTER: lambda t: t.rival_move == JESTER,
    Idea.GO_VOID: _is_last_of_suit,
    Idea.TAKE_IT: lambda t: _need(t) > 0 and t.best.share("now") > max(0.1, t.rival.share("now")),
    Idea.SAVE_WINNER: lambda t: _rival_wins_later(t) > min(0.5, t.rival.share("now")),
    Idea.WIN_CHEAPLY: lambda t: _need(t) > 0 and t.best.share("now") > 0.1 and _rival_wins_later(t) > 0.1,
    Idea.KEEP_WINNERS: _keeps_winners,
    Idea.SPOIL: lambda t: t.scale.others_gain(t.best_move, t.rival_move).mean > 0,
    Idea.BID_TOO_HIGH: lambda t: t.rival_move.tricks > t.best_move.tricks,
    Idea.BID_TOO_LOW: lambda t: t.rival_move.tricks < t.best_move.tricks,
    Idea.READ_THE_BIDS: lambda t: sum(bid is not None for bid in t.view.bids),
    Idea.STEER: lambda t: t.best.share(f"made also {t.rival_move}") > 0.25,
    Idea.NAME_TRUMP: lambda t: hasattr(t.best_move, "suit"),
    Idea.DRAGON_AND_FAIRY: lambda t: {DRAGON, FAIRY} & _in_play(t),
    Idea.TIME_THE_BOMB: lambda t: BOMB in _in_play(t),
    Idea.MIND_THE_CLOUD: lambda t: CLOUD in _in_play(t),
    Idea.CHANGE_BID: lambda t: t.view.decision is ChangeBid,
    Idea.DECLARE: lambda t: t.view.decision is Declare,
    Idea.KEEP_THE_CHOICE: lambda t: len(t.view.faces_of(t.rival_move)) > 1,
    Idea.PASS_WELL: lambda t: t.view.decision is Pass or JUGGLER in _counts_as(t, t.best_move),
    Idea.SWAP_WELL: lambda t: t.view.decision is Swap or WITCH in _counts_as(t, t.best_move),
    Idea.RIGHT_COLOUR: lambda t: _need(t) > 0,
    Idea.KEEP_WHITE: lambda t: t.rival_move.seal is Seal.WHITE,
    Idea.PAY_HARDEST: lambda t: t.rival_move.seal is not Seal.WHITE,
    Idea.FEED_BLACK: lambda t: t.view.seat == t.view.black_wizard and t.best.share("misfit") > t.rival.share("misfit"),
    Idea.FEED_THE_WIZARD: lambda t: t.best.share(f"taken by {t.view.black_wizard}") >= 0.5,
    Idea.SPARE_SEAL: lambda t: _more_seals(t.rival_move, t.best_move),
    Idea.MISSING_SEAL: lambda t: _more_seals(t.best_move, t.rival_move),
    Idea.ROB: lambda t: any(claim.victim is not None for claim in _claims(t.best_move) + _claims(t.rival_move)),
    Idea.BLACK_WIZARD: lambda t: TakeBlackWizard() in (t.best_move, t.rival_move),
}
