"""More about a card, a seat or the stock, for whoever points at it or gives it the focus."""

from collections.abc import Mapping
from typing import NamedTuple

from wizard_game.core.cards import Card
from wizard_game.core.tricks import Trick
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Callback, Control, Role
from wizard_game.ui.controls.widgets import focus_ring
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import GOLD, INK, PAPER
from wizard_game.ui.table.parts.picture import Table

_SIZE = 16


class Tip(NamedTuple):
    key: str
    box: Box
    name: str
    text: str
    picture: str
    role: Role = Role.NOTICE


def card_tip(key: str, box: Box, card: Card, rule: str, role: Role = Role.CARD) -> Tip:
    return Tip(key, box, card.label, rule, f"symbols/suit-{card}", role)


def card_tips(table: Table, trick: Trick, rules: Mapping[Card, str]) -> list[Tip]:
    """The tips for the hand and the trick."""
    hand, spots = table.hand, table.layout.spots
    places = [
        *((held.key, strip, held.card) for held, strip in zip(hand.held, hand.strips(table.layout), strict=True)),
        *((f"played {seat}", spots[seat], card) for seat, card in zip(trick.seats, trick.cards, strict=True)),
    ]
    return [card_tip(key, box, card, rules[card]) for key, box, card in places if card in rules]


def let_focus_reach(table: Table, tips: list[Tip], leave: Callback, *, has_card_prompt: bool) -> None:
    """Lets the focus reach each tip, even on what cannot be chosen just now. Enter there hands the focus back."""
    ui = table.ui
    for tip in tips:
        if (control := ui.find(tip.key)) and (control.enabled or has_card_prompt):
            control.value = tip.text
            continue
        ui.controls = [each for each in ui.controls if each is not control]
        drop = control.drop if control else None
        ui.add(Control(tip.key, tip.box, leave, aside=True, drop=drop, label=tip.name, value=tip.text, role=tip.role))
        if not control:
            focus_ring(ui, tip.key, tip.box)


def draw_tip(table: Table, tips: list[Tip], *, above_status: bool) -> None:
    ui, status = table.ui, table.layout.status
    if ui.by_keyboard:
        tip = next((tip for tip in tips if ui.has_focus(tip.key)), None)
    else:
        tip = next((tip for tip in tips if ui.live and ui.pointer and tip.box.contains(ui.pointer)), None)
    if tip is None or ui.dragged:
        return
    text = wording.named(tip.name, tip.text)
    w = min(status.w, ui.text_width(text, _SIZE) + 66)
    h = max(status.h, ui.paragraph_height(text, w - 60, _SIZE) + 8)
    box = Box(status.centre[0] - w / 2, (status.y - 4 if above_status else status.bottom) - h, w, h)
    ui.halo(box.moved(0, 3), opacity=0.5)
    ui.panel(box, PAPER, GOLD, 10)
    mark, words = box.inset(10, 2).cut_left(30, 8)
    ui.panel(mark.centred(30), INK, None, 15)
    ui.picture(tip.picture, mark.centred(24))
    ui.paragraph(text, words, _SIZE, INK, drop=0.5)
