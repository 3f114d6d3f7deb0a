"""Sentences about the other seats."""

from wizard_game.coach.phrases.words import Phrases, Words
from wizard_game.core.language import tr, tr_n


def _sated(n: int, w: Words) -> str:
    if "suit" in w:
        return tr_n(
            "{seats} has no seal for {suit}, and will avoid its tricks.",
            "{seats} have no seal for {suit}, and will avoid its tricks.",
            w["how_many"],
            **w,
        )
    return tr_n(
        "{seats} has enough tricks, and will leave the rest to others.",
        "{seats} have enough tricks, and will leave the rest to others.",
        w["how_many"],
        **w,
    )


def _will_duck(n: int, w: Words) -> str:
    if "suit" in w:
        return tr_n(
            "{seats} has no seal for {suit}, and will probably duck.",
            "{seats} have no seal for {suit}, and will probably duck.",
            w["how_many"],
            **w,
        )
    return tr_n(
        "{seats} wants no more tricks, and will probably duck.",
        "{seats} want no more tricks, and will probably duck.",
        w["how_many"],
        **w,
    )


def _wanting(w: Words) -> str:
    if "suit" in w:
        return tr_n("{seats} has a seal for {suit}", "{seats} have seals for {suit}", w["how_many"], **w)
    return tr_n("{seats} is still after tricks", "{seats} are still after tricks", w["how_many"], **w)


def _lacking(w: Words) -> str:
    return tr_n("{seats} is out of {suit}", "{seats} are out of {suit}", w["how_many"], **w)


_CAUSES: Phrases = {
    "sated": _sated,
    "will_duck": _will_duck,
    "will_take": lambda n, w: tr_n(
        "{who}, and will probably take this one.",
        "{who}, and one will probably take this.",
        w["how_many"],
        who=_wanting(w),
    ),
    "may_beat": lambda n, w: tr_n(
        "{who}, and may well beat {rival}.",
        "{who}, and one may well beat {rival}.",
        w["how_many"],
        who=_wanting(w),
        **w,
    ),
    "taker_sated": lambda n, w: tr("{seats} is winning this trick, and has no use for it.", **w),
    "taker_wants": lambda n, w: tr("{seats} is winning this trick, and would be glad of it.", **w),
    "no_wizards": lambda n, w: tr("Nobody else has a Wizard any more."),
    "hungry_rival": lambda n, w: tr("{seat} needs {n} of the {m} tricks left, and will fight you for them.", n=n, **w),
    "hungry_helps": lambda n, w: tr("{seat} needs {n} of the {m} tricks left, and is glad to take yours.", n=n, **w),
    "overbid": lambda n, w: tr("The table is overbid by {n}, so tricks are hard to get.", n=n - w["m"]),
    "underbid": lambda n, w: tr("The table is underbid by {n}, so tricks are hard to avoid.", n=w["m"] - n),
    "no_trumps": lambda n, w: tr_n(
        "{seats} has no trumps left to beat you with.",
        "{seats} have no trumps left to beat you with.",
        w["how_many"],
        **w,
    ),
    "void": lambda n, w: tr("{who}, and so may play any card to that suit.", who=_lacking(w)),
    "will_trump": lambda n, w: tr("{who}, so {suit} will probably be trumped.", who=_lacking(w), **w),
    "may_trump": lambda n, w: tr("{who}, so {suit} may be trumped.", who=_lacking(w), **w),
    "highest": lambda n, w: tr("Nobody else has a higher {suit} than {card} any more.", **w),
    "lowest": lambda n, w: tr("Nobody else has a lower {suit} than {card} any more.", **w),
    "exhausted": lambda n, w: tr("Nobody else has any {suit} left.", **w),
    "probably_holds": lambda n, w: tr("{seat} probably has {holding}.", **w),
    "others_bid_much": lambda n, w: tr_n(
        "{seats} has already bid {total} of {m}, which favours {best}.",
        "{seats} have already bid {total} of {m}, which favours {best}.",
        w["how_many"],
        total=n,
        **w,
    ),
    "others_bid_little": lambda n, w: tr_n(
        "{seats} has bid {total} of {m}, which is little and favours {best}.",
        "{seats} have bid {total} of {m}, which is little and favours {best}.",
        w["how_many"],
        total=n,
        **w,
    ),
}
_SPOILING: Phrases = {
    "stick_with": lambda n, w: tr("{best} is likelier to leave this trick to {seat}, who wants no more.", **w),
    "keep_from": lambda n, w: tr("{best} is likelier to keep this trick from {seat}, who needs it.", **w),
    "hinders": lambda n, w: (
        tr("{best} makes it harder than {rival} for {seat} to avoid a penalty.", **w)
        if w["by_suit"]
        else tr("{best} makes it harder than {rival} for {seat} to make the bid.", **w)
    ),
    "costs_seat": lambda n, w: tr("{seat} does worse after {best} than after {rival}.", **w),
    "leads_the_game": lambda n, w: tr("{seat} leads the game.", **w),
    "costs_nothing": lambda n, w: tr("Your own score is much the same either way."),
}
_BELIEFS: Phrases = {
    "belief": lambda n, w: tr("Probably has {holding} ({x}%).", **w),
    "has_shown_out": lambda n, w: tr("Has failed to follow {suits}.", **w),
    "sign_passed_up": lambda n, w: tr("Let trick {n} go, while still short of tricks.", n=n),
    "sign_needs": lambda n, w: tr("Means to win {n} of the {m} tricks left.", n=n, **w),
    "sign_few": lambda n, w: tr("Means to win only {n} of the {m} tricks left.", n=n, **w),
    "sign_none": lambda n, w: tr("Means to win no further trick."),
    "sign_seal": lambda n, w: tr("Holds a seal for {suit}.", **w),
    "sign_no_seal": lambda n, w: tr("Holds no seal for {suit}.", **w),
}
TABLE_PHRASES = _CAUSES | _SPOILING | _BELIEFS
