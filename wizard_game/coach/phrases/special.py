"""The sentences that only games with special cards need."""

from wizard_game.coach.phrases.words import Phrases, Words
from wizard_game.core.language import tr


def _cloud_shifts(need: int, w: Words) -> str:
    if need == 0:
        return tr("If you take the Cloud’s trick, you can raise your bid and stay on target.")
    if need == 1:
        return tr("The Cloud’s trick would fill your bid, and then force you to change it.")
    return tr("Whoever takes the Cloud’s trick must change their bid by one.")


SPECIAL_PHRASES: Phrases = {
    "cloud_shifts": _cloud_shifts,
    "tricks_to_come": lambda n, w: tr("With {best}, your cards still take about {tenths} tricks.", **w),
    "declare_to_win": lambda n, w: tr("{best} is likelier to take this trick than {rival}.", **w),
    "declare_to_lose": lambda n, w: tr("{best} is likelier to lose this trick than {rival}.", **w),
    "in_hand_wanted": lambda n, w: tr("You are better off holding {card}, which is likelier to win than {loser}.", **w),
    "in_hand_unwanted": lambda n, w: tr(
        "You are better off without {card}, which is likelier to win than {loser}.", **w
    ),
    "bombed": lambda n, w: tr("The Bomb is in this trick, so nobody takes it."),
    "bomb_voids": lambda n, w: tr("{rival} may take this trick, and with the Bomb nobody does.", **w),
    "bomb_escapes": lambda n, w: tr("Kept, the Bomb gets you out of any later trick."),
    "fairy_tames": lambda n, w: tr("The Fairy takes a trick that holds the Dragon."),
    "still_unseen": lambda n, w: tr("{card} has not been played yet.", **w),
    "witch_swaps": lambda n, w: tr("The Witch lets you swap a card with this trick."),
    "juggler_passes": lambda n, w: tr("After the Juggler’s trick, you pass a card on."),
    "keeps_choice": lambda n, w: tr("Kept, {rival} can still be declared as you then need it.", **w),
}
