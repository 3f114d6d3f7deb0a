"""Sentences about the seat's own cards."""

from wizard_game.coach.phrases.words import Phrases
from wizard_game.core.language import tr, tr_n

_AIMS: Phrases = {
    "need": lambda n, w: tr_n("You still need {n} trick.", "You still need {n} tricks.", n),
    "need_all": lambda n, w: tr("You need every trick that is left."),
    "need_only": lambda n, w: tr_n("You want only {n} more trick.", "You want only {n} more tricks.", n),
    "no_more": lambda n, w: tr("You want no more tricks."),
    "sure": lambda n, w: (
        tr("With {best} you can be sure of no penalty, whatever the others hold.", **w)
        if w["by_suit"]
        else tr("With {best} you can be sure of your bid, whatever the others hold.", **w)
    ),
    "bid_lost": lambda n, w: tr("Your bid is lost anyway."),
    "bid_nearly_lost": lambda n, w: tr("Your bid is as good as lost."),
    "penalty_sure": lambda n, w: tr("You have more seals than cards, so keep the penalty small."),
}
_TOO_MANY: Phrases = {
    "duck_sure": lambda n, w: tr("{rival} would take this trick, so stay out of it with {best}.", **w),
    "duck": lambda n, w: tr("{rival} is too likely to take this trick, so play {best}.", **w),
    "easier_to_beat": lambda n, w: tr("{best} is likelier to be beaten than {rival}.", **w),
    "enough_to_come": lambda n, w: tr("You should still get the tricks that you need."),
    "winners_to_come": lambda n, w: tr("Lose this trick with {best}, and leave the winning to {cards}.", **w),
    "try_cheaply": lambda n, w: tr("Try for this trick with {best}, and keep {rival} to make up for a miss.", **w),
    "win_while_wanted": lambda n, w: tr("Give {best} its chance now, while you still want a trick.", **w),
    "take_while_wanted": lambda n, w: tr("Win with {best} now, while you still want a trick.", **w),
    "wins_too_late": lambda n, w: tr("Kept, {best} may win you a trick too many.", **w),
    "risk_it_now": lambda n, w: tr("Risk {best} now: it is likelier than {rival} to win a later trick.", **w),
    "shed": lambda n, w: tr("Get rid of {best}: it is likelier than {rival} to win a later trick.", **w),
    "shed_free": lambda n, w: tr(
        "Neither card can win here, so shed {best}, which is more dangerous than {rival}.", **w
    ),
    "shed_winning": lambda n, w: tr(
        "Either card wins here, so spend {best}, which is more dangerous than {rival}.", **w
    ),
    "shed_suit": lambda n, w: tr("{suit} is your dangerous suit, so shorten it with {best}.", **w),
    "way_out": lambda n, w: tr("Keep {rival} as your way out, or {card} is likelier to win a trick too many.", **w),
    "jester_guards": lambda n, w: tr("Play {best}, and keep the Jester for a trick that {card} would win.", **w),
    "jester_later": lambda n, w: tr("Spend {best}, which could win later, and keep the Jester for an emergency.", **w),
    "jester_kept": lambda n, w: tr(
        "Play {best}, and keep the Jester for a trick that you could not lose otherwise.", **w
    ),
    "wait_for_wizard": lambda n, w: tr("Keep {rival}, so that your Wizard can wait to be thrown under another.", **w),
    "void_to_throw": lambda n, w: tr("{best} is your last {suit}: after it, you can shed {card} on that suit.", **w),
}
_TOO_FEW: Phrases = {
    "cash": lambda n, w: tr("Lead {best} now: its chance of winning only gets worse.", **w),
    "take_only": lambda n, w: tr("Go for this trick with {best}: {rival} cannot win it.", **w),
    "take_likelier": lambda n, w: tr("Go for this trick with {best}, which is likelier to win it than {rival}.", **w),
    "fades": lambda n, w: tr("Kept, {best} has less chance of winning.", **w),
    "enough": lambda n, w: tr("{best} is enough for this trick, so keep {rival} to win another.", **w),
    "should_do": lambda n, w: tr("{best} will probably do for this trick, so keep {rival} to win another.", **w),
    "ripens": lambda n, w: tr("{rival} has a better chance later than now, so wait with {best}.", **w),
    "can_wait": lambda n, w: tr("{rival} should win later too, so play {best} first.", **w),
    "wins_if_early": lambda n, w: tr("This is the best chance for {best}.", **w),
    "give_up": lambda n, w: tr("Give up {best}: {rival} is likelier to win a later trick.", **w),
    "give_up_free": lambda n, w: tr("Neither card can win here, so give up {best}: {rival} has more of a future.", **w),
    "jester_waits": lambda n, w: tr("Play {best}: the Jester lets you hold {card} back until it can win.", **w),
    "void_to_trump": lambda n, w: tr("{best} is your last {suit}: after it, you can trump that suit with {card}.", **w),
    "guards": lambda n, w: tr("Play {best}, and keep {rival} so that {card} is not forced out too soon.", **w),
    "helps": lambda n, w: tr("Play {best}: with {rival} still in your hand, {card} is likelier to win.", **w),
    "now_only": lambda n, w: tr("{card} takes this trick, and {loser} does not.", **w),
    "now": lambda n, w: tr("{card} is likelier than {loser} to take this trick.", **w),
}
_PURPOSES: Phrases = {
    "takes_one": lambda n, w: tr("{best} takes one of the tricks that you need.", **w),
    "should_take_one": lambda n, w: tr("{best} should take one of the tricks that you need.", **w),
    "draws_trumps": lambda n, w: tr("{best} should win a trick that you need, and draws the others’ trumps.", **w),
    "cashes_top": lambda n, w: tr("{best} is the top {suit}: cash it before somebody runs out and trumps.", **w),
    "wins_anyway": lambda n, w: tr("You will probably take this trick with either card."),
    "worth_a_try": lambda n, w: tr("{best} may win a trick that you need, so give it its chance.", **w),
    "may_win": lambda n, w: tr("{best} may take this trick, but no card does clearly better.", **w),
    "all_safe": lambda n, w: tr("None of your cards can win here, so you can safely be rid of {best}.", **w),
    "cannot_win": lambda n, w: tr("You want no more tricks, and {best} cannot take this one.", **w),
    "should_lose": lambda n, w: tr("You want no more tricks, and {best} should lose this one.", **w),
    "lost_anyway": lambda n, w: tr("You cannot win this trick, so give up {best} and keep {cards}.", **w),
    "shortens": lambda n, w: tr("{best} should lose, and shortens your {suit}, so that you can trump it sooner.", **w),
    "beaten_later": lambda n, w: tr("{best} will probably be beaten, and you keep {cards} for later.", **w),
    "waits": lambda n, w: tr("Let this trick go with {best}, and keep {cards} for later.", **w),
    "lost_and_spared": lambda n, w: tr("You cannot win this trick, and {best} can be spared.", **w),
    "can_go": lambda n, w: tr("This trick is not likely to be yours, and {best} can be spared.", **w),
    "leaves_it": lambda n, w: tr("{best} should leave this trick to the others, where it may cost a black seal.", **w),
    "goes_astray": lambda n, w: tr("After {best}, this trick probably goes to someone with no seal for it.", **w),
}
_PLAN: Phrases = {
    "plan_win": lambda n, w: tr("Win with {cards}.", **w),
    "plan_try": lambda n, w: tr("Try for a trick with {cards}.", **w),
    "plan_danger": lambda n, w: tr("The danger is {card}.", **w),
    "plan_exit": lambda n, w: tr("Your way out is {card}.", **w),
}
CARD_PHRASES = _AIMS | _TOO_MANY | _TOO_FEW | _PURPOSES | _PLAN
