"""Wizard's parts of the table."""

import math
from collections.abc import Sequence
from dataclasses import replace

from wizard_game.core.events import Event
from wizard_game.core.language import tr, tr_n
from wizard_game.games.wizard.moves import Bid, BidMade, TrumpNamed
from wizard_game.games.wizard.special.turning import calls_for_trump
from wizard_game.games.wizard.view import WizardResult, WizardView
from wizard_game.session.record import Seat
from wizard_game.ui.controls.widgets import caption
from wizard_game.ui.drawing.canvas import RIGHT
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import BAD, EDGE, GOLD, GOOD, MUTED, TEXT, WELL, Colour, hex_code
from wizard_game.ui.games.wizard.beats import ShowBids, TurnUp
from wizard_game.ui.games.wizard.prompts import BidPrompt, TrumpPrompt
from wizard_game.ui.table.animation.beats import Beat, Say
from wizard_game.ui.table.animation.dealing import Dealing
from wizard_game.ui.table.parts.bars import draw_trump_words, trump_card_box
from wizard_game.ui.table.parts.picture import Picture
from wizard_game.ui.table.presenter import LogLine, Presenter
from wizard_game.ui.table.prompts.asking import Asking
from wizard_game.ui.table.prompts.prompt import Prompt


class WizardPresenter(Presenter[WizardView]):
    def draw_trump(self, table: Picture[WizardView]) -> None:
        view, box = table.view, trump_card_box(table.layout.trump)
        if view.turned_up:
            table.ui.card(str(view.turned_up), box)
        else:
            table.ui.panel(box, WELL, EDGE, 6)
        draw_trump_words(table, *self.trump_words(view), view.trump)

    def trump_words(self, view: WizardView) -> tuple[str, str]:
        """What is trump, and why."""
        is_named = view.turned_up and calls_for_trump(view.turned_up)
        if view.trump:
            return view.trump.label, tr("Named by the dealer") if is_named else ""
        if is_named:
            return "?", tr("The dealer chooses")
        return tr("None"), tr("Turned up: {card}", card=view.turned_up.label) if view.turned_up else tr(
            "The whole deck is dealt"
        )

    def draw_round_panel(self, table: Picture[WizardView]) -> None:
        view, size = table.view, table.view.hand_size - sum(trick.is_void for trick in table.view.tricks)
        title, rest = table.layout.round_panel.inset(14, 8).cut_top(20)
        line, note = rest.cut_top(32)
        total, unseen = sum(bid or 0 for bid in view.bids), view.rules.bids != "open" and None in view.bids
        if unseen:
            words = tr("The bids are not shown yet")
        elif None in view.bids:
            words = tr("Bidding goes on")
        elif total == size:
            words = tr("The bids add up")
        elif total > size:
            words = tr_n("{n} trick too few to go round", "{n} tricks too few to go round", total - size)
        else:
            words = tr_n("{n} trick that nobody wants", "{n} tricks that nobody wants", size - total)
        caption(table.ui, tr("Tricks bid"), title)
        figures = tr("{n} of {total}", n="?" if unseen else total, total=size)
        table.ui.text(figures, line, 25, TEXT, Face.TITLE)
        table.ui.paragraph(words, note, 15, MUTED)

    def draw_progress(self, table: Picture[WizardView], seat: int, box: Box) -> None:
        view = table.view
        if view.has_bid[seat]:
            bid, won = view.bids[seat], view.tricks_won[seat]
            figures, pips = box.cut_right(56, 4)
            table.ui.text(f"{won} / {'?' if bid is None else bid}", figures, 19, TEXT, Face.BOLD, RIGHT)
            table.ui.figure(pips, _pips(won if bid is None else bid, won, pips))

    def standing(self, view: WizardView, seat: int) -> tuple[str, Colour]:
        if (bid := view.bids[seat]) is None:
            return tr("bid not shown") if view.has_bid[seat] else tr("yet to bid"), MUTED
        return bid_standing(view, seat, bid)

    def dealing(self, view: WizardView) -> list[Beat]:
        untold = replace(view, trump=None, turned_up=None)
        return [
            Dealing(untold, hides_trump=bool(view.turned_up)),
            *([TurnUp(untold, view.turned_up)] if view.turned_up else []),
        ]

    def beats(self, before: WizardView, after: WizardView) -> list[Beat]:
        match after.log[-1]:
            case TrumpNamed(seat, suit):
                return [Say(after, seat, tr("{suit} is trump", suit=suit.label) if suit else tr("No trump"))]
            case BidMade(seat, tricks):
                return [Say(after, seat, tr("I have bid") if tricks is None else tr("I bid {n}", n=tricks))]
            case _:
                return [ShowBids(after)]

    def prompt(self, view: WizardView, asking: Asking) -> Prompt:
        return BidPrompt(view, asking) if view.decision is Bid else TrumpPrompt(view, asking)

    def log_line(self, event: Event, seats: Sequence[Seat]) -> LogLine | None:
        match event:
            case TrumpNamed(seat, suit):
                return LogLine(seat, tr("named {suit} as trump", suit=suit.label) if suit else tr("chose no trump"))
            case BidMade(seat, tricks):
                return LogLine(seat, tr("made a bid, not shown") if tricks is None else tr("bid {n}", n=tricks))
        return None

    def outcome(self, result: WizardResult, seat: int) -> str:
        return tr("bid {bid}, took {took}", bid=result.bids[seat], took=result.trick_winners.count(seat))

    def sheet_note(self, result: WizardResult, seat: int) -> str:
        return f"{result.trick_winners.count(seat)}/{result.bids[seat]}"

    def round_panel_note(self) -> str:
        return tr("All the bids added up, against the tricks that this round has.")


def bid_standing(view: WizardView, seat: int, bid: int) -> tuple[str, Colour]:
    won = view.tricks_won[seat]
    if won < bid:
        return tr("needs {n}", n=bid - won), BAD if bid - won > view.hand_size - len(view.tricks) else TEXT
    return (tr("on target"), GOOD) if won == bid else (tr("{n} too many", n=won - bid), BAD)


def _pips(bid: int, won: int, box: Box) -> str:
    """A ring for each trick that was bid, filled once it is won, and a cross for each one too many."""
    count = max(bid, won)
    rows = 1 if count <= 8 else 2
    across = math.ceil(count / rows)
    pitch = min(19.0, box.w / max(1, across), box.h / rows)
    radius, marks = pitch * 0.36, []
    for index in range(count):
        x, y = pitch * (index % across + 0.5), box.h / 2 + pitch * (index // across - (rows - 1) / 2)
        if index < bid:
            fill = hex_code(GOLD) if index < won else "none"
            marks.append(f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{hex_code(GOLD)}"/>')
        else:
            cross = f"M{x - radius} {y - radius}l{2 * radius} {2 * radius}m0 {-2 * radius}l{-2 * radius} {2 * radius}"
            marks.append(f'<path d="{cross}" stroke="{hex_code(BAD)}" stroke-width="2.2" stroke-linecap="round"/>')
    return f'<g stroke-width="1.5">{"".join(marks)}</g>'
