"""The sentences that only games with special cards need."""

from collections.abc import Callable, Mapping
from typing import Any

from wizard_game.core.language import tr, tr_n


def _cloud_shifts(need: int, words: Mapping[str, Any]) -> str:
    if need == 0:
        return tr("If you take the Cloud’s trick, you can raise your bid and stay on target.")
    if need == 1:
        return tr("The Cloud’s trick would fill your bid, and then force you to change it.")
    return tr("Whoever takes the Cloud’s trick must change their bid by one.")


SPECIAL_SENTENCES: dict[str, Callable[[int, Mapping[str, Any]], str]] = {
    "cloud_shifts": _cloud_shifts,
    "tricks_to_come": lambda n, words: tr("With {move}, your cards still take about {points} tricks.", **words),
    "takes_with": lambda n, words: tr_n(
        "With {a} you take this trick {n} time in 100, against {y} with {b}.",
        "With {a} you take this trick {n} times in 100, against {y} with {b}.",
        words["x"],
        **words,
    ),
    "in_hand": lambda n, words: tr(
        "In your hand, {card} takes a trick {x} times in 100, against {y} for {loser}.", **words
    ),
    "bombed": lambda n, words: tr("The Bomb is in this trick, so nobody takes it."),
    "bomb_voids": lambda n, words: tr("With the Bomb, nobody takes this trick."),
    "bomb_escapes": lambda n, words: tr("Kept, the Bomb gets you out of any later trick."),
    "fairy_tames": lambda n, words: tr("The Fairy takes a trick that holds the Dragon."),
    "still_unseen": lambda n, words: tr("{card} has not been played yet.", **words),
    "witch_swaps": lambda n, words: tr("The Witch lets you swap a card with this trick."),
    "juggler_passes": lambda n, words: tr("After the Juggler’s trick, you pass a card on."),
    "keeps_choice": lambda n, words: tr("Kept, {card} can still be declared as you then need it.", **words),
}
