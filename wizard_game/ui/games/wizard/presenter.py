"""Wizard's parts of the table."""

from collections.abc import Sequence
from dataclasses import replace

from wizard_game.core.events import Event
from wizard_game.core.language import tr, tr_n
from wizard_game.games.wizard.moves import Bid, BidMade, BidsShown, TrumpNamed
from wizard_game.games.wizard.special.turning import calls_for_trump
from wizard_game.games.wizard.view import WizardResult, WizardView
from wizard_game.session.record import Seat
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.widgets import caption
from wizard_game.ui.drawing.canvas import CENTRE
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import BAD, GOOD, MUTED, TEXT, Colour
from wizard_game.ui.games.wizard.beats import ShowBids, TurnUp
from wizard_game.ui.games.wizard.prompts import BidPrompt, TrumpPrompt
from wizard_game.ui.games.wizard.stock import draw_bid_tokens, draw_stock_cards, trump_words_box
from wizard_game.ui.table.animation.beats import Beat, Say
from wizard_game.ui.table.animation.dealing import Dealing
from wizard_game.ui.table.parts.picture import Picture
from wizard_game.ui.table.parts.tips import Tip
from wizard_game.ui.table.presenter import LogLine, Presenter
from wizard_game.ui.table.prompts.asking import Asking
from wizard_game.ui.table.prompts.prompt import Prompt


class WizardPresenter(Presenter[WizardView]):
    def draw_stock(self, table: Picture[WizardView], *, hides_trump: bool) -> None:
        ui, view = table.ui, table.view
        draw_stock_cards(table, shows_turned=not hides_trump)
        if hides_trump:
            return
        title, rest = trump_words_box(table.layout).cut_top(20)
        line, tally = rest.cut_top(34)
        caption(ui, tr("Trump"), title)
        if view.trump:
            icon, line = line.cut_left(30, 6)
            ui.picture(f"symbols/suit-{view.trump}", icon.centred(30))
        ui.text(self.trump_words(view)[0], line, 28, TEXT, Face.TITLE)
        total = "?" if view.rules.bids != "open" and None in view.bids else sum(bid or 0 for bid in view.bids)
        words = tr_n("{total} bid,\n{n} trick", "{total} bid,\n{n} tricks", _tricks_to_be_had(view), total=total)
        ui.paragraph(words, tally._replace(h=48), 18, TEXT, Face.BOLD)

    def stock_tips(self, table: Picture[WizardView]) -> list[Tip]:
        view = table.view
        trump, why = self.trump_words(view)
        text = "  ·  ".join(filter(None, (trump, why, _bids_against_tricks(view))))
        picture = f"symbols/suit-{view.trump}" if view.trump else "symbols/trump"
        return [Tip("stock", trump_words_box(table.layout), tr("Trump"), text, picture)]

    def stock_in_words(self, view: WizardView) -> str:
        trump, why = self.trump_words(view)
        parts = [wording.named(tr("Trump"), tr("not named yet") if trump == "?" else trump), why]
        if view.turned_up and view.turned_up.label not in why:
            parts.append(tr("Turned up: {card}", card=view.turned_up.label))
        return " ".join(f"{part}." for part in parts if part)

    def figure_in_words(self, view: WizardView, seat: int) -> str:
        bid, won = view.bids[seat], view.tricks_won[seat]
        if bid is not None:
            return tr("bid {bid}, took {took}", bid=bid, took=won)
        return ", ".join([self.standing(view, seat)[0], *[tr("took {n}", n=won)] * view.has_bid[seat]])

    def spoken_line(self, event: Event, seats: Sequence[Seat]) -> LogLine | None:
        if isinstance(event, BidsShown):
            bids = ", ".join(f"{seat.name} {bid}" for seat, bid in zip(seats, event.bids, strict=True))
            return LogLine(None, wording.named(tr("Bids"), bids))
        return super().spoken_line(event, seats)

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

    def draw_figure(self, table: Picture[WizardView], seat: int, box: Box) -> None:
        view = table.view
        if view.has_bid[seat]:
            bid, won = view.bids[seat], view.tricks_won[seat]
            colour = TEXT if bid is None else bid_standing(view, seat, bid)[1]
            mark = {GOOD: " ✓", BAD: " ×"}.get(colour, "")
            table.ui.text(f"{won} / {'?' if bid is None else bid}{mark}", box, 30, colour, Face.BOLD, CENTRE)
        else:
            table.ui.text(tr("yet to bid"), box, 16, MUTED, align=CENTRE)

    def draw_tokens(self, table: Picture[WizardView], seat: int, box: Box) -> None:
        if (bid := table.view.bids[seat]) is not None:
            draw_bid_tokens(table.ui, box, bid, table.view.tricks_won[seat])

    def draw_tally(self, ui: Frame, box: Box, view: WizardView, seat: int) -> None:
        bid = view.bids[seat]
        tally = f"{view.tricks_won[seat]} / {'?' if bid is None else bid}" if view.has_bid[seat] else "–"
        ui.text(tally, box, 16, TEXT, Face.BOLD, CENTRE)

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


def bid_standing(view: WizardView, seat: int, bid: int) -> tuple[str, Colour]:
    won = view.tricks_won[seat]
    if won < bid:
        return tr("needs {n}", n=bid - won), BAD if bid - won > view.hand_size - len(view.tricks) else TEXT
    return (tr("on target"), GOOD) if won == bid else (tr("{n} too many", n=won - bid), BAD)


def _tricks_to_be_had(view: WizardView) -> int:
    return view.hand_size - sum(trick.is_void for trick in view.tricks)


def _bids_against_tricks(view: WizardView) -> str:
    if None in view.bids:
        return tr("Bidding goes on") if view.rules.bids == "open" else tr("The bids are not shown yet")
    spare = _tricks_to_be_had(view) - sum(bid or 0 for bid in view.bids)
    if spare < 0:
        return tr_n("{n} trick too few to go round", "{n} tricks too few to go round", -spare)
    if spare > 0:
        return tr_n("{n} trick that nobody wants", "{n} tricks that nobody wants", spare)
    return tr("The bids add up")
