"""The keys that arrange the hand."""

from functools import partial

from wizard_game.core.language import tr
from wizard_game.storage.settings import HAND_ORDERS
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.widgets import shortcut
from wizard_game.ui.input.actions import Action
from wizard_game.ui.shell.scene import Shell
from wizard_game.ui.table.parts.hand import Hand, Held


def order_names() -> dict[str, str]:
    names = tr("Suits, low to high"), tr("Suits, high to low"), tr("Trump on the right"), tr("By number")
    return dict(zip(HAND_ORDERS, names, strict=True))


def sort_anew(shell: Shell) -> None:
    settings = shell.settings
    settings.hand_order = HAND_ORDERS[HAND_ORDERS.index(settings.hand_order) - len(HAND_ORDERS) + 1]
    shell.announce(wording.named(tr("Sort the hand"), order_names()[settings.hand_order]))


def offer_arranging(ui: Frame, shell: Shell, hand: Hand) -> None:
    if len(hand.held) > 1:
        shortcut(ui, Action.SORT, tr("Sort the hand another way"), partial(sort_anew, shell))
    if focused := hand.find(ui.focus):
        shortcut(ui, Action.CARD_LEFT, tr("Move the card left"), partial(_move, shell, hand, focused, -1))
        shortcut(ui, Action.CARD_RIGHT, tr("Move the card right"), partial(_move, shell, hand, focused, 1))


def _move(shell: Shell, hand: Hand, held: Held, way: int) -> None:
    hand.put(held, hand.held.index(held) + way)
    place = tr("{n} of {total}", n=hand.held.index(held) + 1, total=len(hand.held))
    shell.announce(wording.named(held.card.label, place))
