"""Sentences about bids and seals, and those that compare any two moves."""

from wizard_game.coach.phrases.words import Phrases, Words
from wizard_game.core.language import tr, tr_n


def _count(lacking: int, w: Words) -> str:
    if not lacking:
        return tr("Count {cards}; {hopes} could go either way.", **w) if w["hopes"] else tr("Count {cards}.", **w)
    hopes = w["hopes"] or tr("your small cards")
    if w["how_many_hopes"] == lacking:
        return (
            tr("Count {cards}, and hope for {hopes} too.", **w) if w["cards"] else tr("Hope to win with {hopes}.", **w)
        )
    if w["cards"]:
        return tr("Count {cards}, and look to {hopes} for {n} more.", n=lacking, cards=w["cards"], hopes=hopes)
    return tr_n(
        "No card is safe, so look to {hopes} for your trick.",
        "No card is safe, so look to {hopes} for your {n} tricks.",
        lacking,
        hopes=hopes,
    )


def _cost(n: int, w: Words) -> str:
    if n:
        limit = tr_n("{n} point", "{n} points", n)
        return tr("You lose {n} or less {x} times in 100 with {best}, and {y} with {rival}.", n=limit, **w)
    if w["by_suit"]:
        return tr("You lose nothing {x} times in 100 with {best}, and {y} with {rival}.", **w)
    return tr("You make your bid {x} times in 100 with {best}, and {y} with {rival}.", **w)


_COMPARISONS: Phrases = {
    "equal": lambda n, w: tr("{rival} is just the same: no unseen card lies between them.", **w),
    "close": lambda n, w: (
        tr("Playing {rival} is about as good.", **w) if w["is_a_card"] else tr("{rival} is about as good.", **w)
    ),
    "unclear": lambda n, w: (
        tr("Playing {rival} may do as well.", **w) if w["is_a_card"] else tr("{rival} may do as well.", **w)
    ),
    "both_equal": lambda n, w: tr("{best} and {rival} are just the same: no unseen card lies between them.", **w),
    "both_close": lambda n, w: tr("{best} and {rival} are about as good as each other.", **w),
    "both_unclear": lambda n, w: tr("{best} may be better than {rival}, but the difference is not clear.", **w),
    "choose": lambda n, w: tr("The coach would choose {best}.", **w),
    "cost": _cost,
    "costs_points": lambda n, w: tr("On balance, you stand worse with {rival} than with {best}.", **w),
    "wins": lambda n, w: tr("It is the last round: {best} wins you the game {x} times in 100, and {rival} {y}.", **w),
    "falls_short": lambda n, w: (
        tr("After {rival}, you are likelier to be left with a seal.", **w)
        if w["by_suit"]
        else tr("After {rival}, you are likelier to end a trick short.", **w)
    ),
    "overshoots": lambda n, w: (
        tr("After {rival}, you are likelier to get a black seal.", **w)
        if w["by_suit"]
        else tr("After {rival}, you are likelier to take a trick too many.", **w)
    ),
}
_BIDS: Phrases = {
    "count": _count,
    "count_none": lambda n, w: tr("Even {card} can probably be lost.", **w),
    "count_risk": lambda n, w: tr("No card is a safe trick, though {cards} could win.", **w),
    "one_card_wins": lambda n, w: tr("{card} wins often enough to bid it.", **w),
    "one_card_loses": lambda n, w: tr("{card} does not win often enough to bid it.", **w),
    "steers": lambda n, w: tr("With {cards} you can steer, and {best} pays more than {rival}.", **w),
    "pays_more": lambda n, w: tr("{rival} pays less, and is hardly any safer.", **w),
    "safer_but_less": lambda n, w: tr("{rival} is safer, but pays too little for that.", **w),
    "too_unsure": lambda n, w: tr("For {rival} you would need a card such as {card}, which is too unsure.", **w),
    "hard_to_lose": lambda n, w: tr("{card} is too hard to lose for {rival}.", **w),
    "trumps_after": lambda n, w: (
        tr("{suit} makes trumps of {cards}.", **w) if w["cards"] else tr("You hold no {suit}.", **w)
    ),
}
_SEALS: Phrases = {
    "no_seal_fits": lambda n, w: tr("No seal of yours would fit if {rival} won this trick, so play {best}.", **w),
    "left_over": lambda n, w: tr("After {rival}, you are likelier to be left with a {seal} seal.", **w),
    "feed_the_wizard": lambda n, w: tr(
        "Play {best}, so that this trick probably goes to {seat}, the Black Wizard.", **w
    ),
    "misfit": lambda n, w: tr("{best} is likelier than {rival} to hand someone a trick with no seal for it.", **w),
    "misfit_for": lambda n, w: tr_n(
        "{seats} has no seal for {suit}, and {best} is the best way to force a black one on that seat.",
        "{seats} have no seal for {suit}, and {best} is the best way to force a black one on them.",
        w["how_many"],
        **w,
    ),
    "winner_has_seal": lambda n, w: tr(
        "Let {seat} use up a {seal} seal, which then cannot pay for a later trick.", **w
    ),
    "last_seal": lambda n, w: tr("Let {seat} use up that last seal: any further trick then brings a black one.", **w),
    "own_tricks": lambda n, w: tr("A trick that you take gives nobody a black seal."),
    "stuck_with": lambda n, w: tr("A {seal} seal would be harder to return later than a {rival_seal} one.", **w),
    "will_return": lambda n, w: tr("{cards} should win a trick for your {seal} seal.", **w),
    "white_fits": lambda n, w: tr("A white seal fits any later trick."),
    "black_wizards_limit": lambda n, w: tr("The Black Wizard loses {n} points at worst.", n=n),
    "hard_to_foretell": lambda n, w: tr("This hand is hard to foretell: {cards} could go either way.", **w),
    "easy_hand": lambda n, w: tr("You are likelier to get through without a penalty than the Black Wizard is."),
    "cheaper_than_black": lambda n, w: tr("On average that costs you less than the Black Wizard would."),
    "dearer_later": lambda n, w: tr("The Black Wizard would lose less now, but would raise your price for good."),
    "needs_a_seal": lambda n, w: tr("{card} needs a seal too, or it may bring you a black one.", **w),
    "seals_missing": lambda n, w: tr("Without these further seals, a black one is likelier: {seals}.", **w),
    "spare_seal": lambda n, w: tr("One more {seal} seal would too often be left over.", **w),
    "rob_that_seat": lambda n, w: tr("Your {seal} seal is best taken from {seat}, who gets a white one for it.", **w),
    "worth_robbing": lambda n, w: tr("Take a {seal} seal from {seat}, or a black one is likelier.", **w),
    "not_worth_robbing": lambda n, w: tr("A {seal} seal taken from {seat} would too often be left over.", **w),
}
CALL_PHRASES = _COMPARISONS | _BIDS | _SEALS
