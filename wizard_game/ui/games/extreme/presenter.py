"""Wizard Extreme's parts of the table."""

from collections.abc import Sequence

from wizard_game.core.events import Event
from wizard_game.core.language import tr, tr_n
from wizard_game.core.moves import Move
from wizard_game.games.extreme.moves import BlackWizardTaken, Pay, Predict, Predicted, SealMoved
from wizard_game.games.extreme.result import ExtremeResult
from wizard_game.games.extreme.seals import Seal, Transfer, counted
from wizard_game.games.extreme.view import ExtremeView
from wizard_game.session.record import Seat
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.drawing.canvas import CENTRE, RIGHT
from wizard_game.ui.drawing.cards import BLACK_WIZARD
from wizard_game.ui.drawing.easing import phase
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import BAD, EDGE, GOOD, MUTED, TEXT, WELL, Colour
from wizard_game.ui.games.extreme.prompts import PayPrompt, PredictPrompt
from wizard_game.ui.games.extreme.seals import MoveSeal, draw_pool, draw_seals, seal_picture
from wizard_game.ui.table.animation import effects
from wizard_game.ui.table.animation.beats import Beat, Say
from wizard_game.ui.table.animation.dealing import Dealing
from wizard_game.ui.table.parts.picture import Picture, Table
from wizard_game.ui.table.parts.tips import Tip
from wizard_game.ui.table.presenter import LogLine, Presenter
from wizard_game.ui.table.prompts.asking import Asking
from wizard_game.ui.table.prompts.prompt import Prompt

_MOST_FACES = 3
"""The most portraits shown of the seats that a prediction robs, in a list of choices."""


class _BecomeBlackWizard(Say):
    seconds = 1.5

    def draw_trick(self, table: Table, now: float) -> None:
        card = table.layout.deck.centred(112, 156.8)
        opacity = min(phase(now, 0, 0.25), 1 - phase(now, 1.25, 0.25))
        table.ui.halo(card, GOOD, 30, 0.6 * opacity)
        table.ui.card(BLACK_WIZARD, card, opacity=opacity)
        if not table.calm:
            effects.sparks(table.ui, card.centre, now / self.seconds, 160)


def _draw_price(table: Picture[ExtremeView], seat: int) -> None:
    """What the Black Wizard costs this seat, struck out if it may not take the part."""
    ui, fan = table.ui, table.layout.seats[seat].fan
    box = Box(fan.right - 58, fan.bottom - 16, 56, 24)
    ui.panel(box, WELL, EDGE, box.h / 2)
    face, figure = box.cut_left(24)
    ui.picture(f"portraits/{BLACK_WIZARD}", face)
    ui.text(wording.number(-table.view.black_wizard_price(seat)), figure, 17, TEXT, Face.BOLD, CENTRE)
    if table.view.is_barred(seat):
        ui.rule(box.centred(box.w - 8, 2), BAD)


class ExtremePresenter(Presenter[ExtremeView]):
    def draw_stock(self, table: Picture[ExtremeView], *, hides_trump: bool) -> None:
        ui, view, trump = table.ui, table.view, table.view.rules.trump
        icon, line = table.layout.stock.cut_top(26)[0].cut_left(22, 4)
        name, tally = line.cut_left(76, 4)
        ui.picture(f"symbols/suit-{trump}", icon.centred(22))
        ui.text(tr("Trump"), name, 18, TEXT, Face.BOLD)
        out = sum(seal is not Seal.BLACK for pile in view.seals.held for seal in pile)
        left = view.hand_size - len(view.tricks)
        if left:
            ui.text(tr_n("{out} out, {n} trick", "{out} out, {n} tricks", left, out=out), tally, 16, TEXT, align=RIGHT)
        draw_pool(table)

    def stock_tips(self, table: Picture[ExtremeView]) -> list[Tip]:
        text = tr("The seals in the pool. Above them: the seals still to be returned, and the tricks left.")
        return [Tip("stock", table.layout.stock, tr("Pool"), text, seal_picture(Seal.WHITE))]

    def draw_figure(self, table: Picture[ExtremeView], seat: int, box: Box) -> None:
        words, colour = self.standing(table.view, seat)
        is_quiet = colour == MUTED
        table.ui.text(words, box, 16 if is_quiet else 20, colour, Face.PLAIN if is_quiet else Face.BOLD, CENTRE)
        if table.view.rules.black_wizard_price == "rising":
            _draw_price(table, seat)

    def draw_tokens(self, table: Picture[ExtremeView], seat: int, box: Box) -> None:
        if seat == table.view.black_wizard:
            table.ui.text(tr("Black Wizard"), box, 20, GOOD, Face.TITLE, CENTRE)
        else:
            draw_seals(table.ui, box, table.view.seals.held[seat])

    def draw_tally(self, ui: Frame, box: Box, view: ExtremeView, seat: int) -> None:
        if seat == view.black_wizard:
            ui.picture(f"portraits/{BLACK_WIZARD}", box.centred(box.h))
        elif seals := view.seals.held[seat]:
            draw_seals(ui, box.centred(min(box.w - 4, box.h * len(seals)), box.h), seals)
        else:
            ui.text("–" if seat in view.to_predict else "0", box, 16, TEXT, Face.BOLD, CENTRE)

    def standing(self, view: ExtremeView, seat: int) -> tuple[str, Colour]:
        pile = view.seals.held[seat]
        if seat == view.black_wizard:
            return tr("{n} black taken", n=sum(held.count(Seal.BLACK) for held in view.seals.held)), TEXT
        if seat in view.to_predict:
            return tr("yet to predict"), MUTED
        if owed := len(pile) - pile.count(Seal.BLACK):
            return tr("{n} to return", n=owed), BAD if owed > view.hand_size - len(view.tricks) else TEXT
        return (tr("{n} too many", n=len(pile)), BAD) if pile else (tr("on target"), GOOD)

    def stock_in_words(self, view: ExtremeView) -> str:
        trump, pool = view.rules.trump.label, counted(view.seals.pool)
        return f"{wording.named(tr('Trump'), trump)}. {wording.named(tr('Pool'), pool)}."

    def figure_in_words(self, view: ExtremeView, seat: int) -> str:
        parts = [self.standing(view, seat)[0]]
        if seat == view.black_wizard:
            parts.insert(0, tr("Black Wizard"))
        elif view.seals.held[seat]:
            parts.append(wording.named(tr("Seals"), counted(view.seals.held[seat])))
        if view.rules.black_wizard_price == "rising" and view.to_predict:
            parts.append(wording.named(tr("Black Wizard’s price"), view.black_wizard_price(seat)))
        return ", ".join(parts)

    def role(self, view: ExtremeView, seat: int) -> str | None:
        return BLACK_WIZARD if seat == view.black_wizard else None

    def dealing(self, view: ExtremeView) -> list[Beat]:
        return [Dealing(view, hides_trump=False)]

    def beats(self, before: ExtremeView, after: ExtremeView) -> list[Beat]:
        match after.log[-1]:
            case SealMoved(transfer):
                return [MoveSeal(before, after, transfer)]
            case Predicted(seat, claims):
                words = tr_n("{n} seal", "{n} seals", len(claims)) if claims else tr("No seals")
                return [Say(after, seat, words, None if claims else "bid")]
            case BlackWizardTaken(seat):
                return [_BecomeBlackWizard(after, seat, tr("Black Wizard"), "wizard")]
        return []

    def prompt(self, view: ExtremeView, asking: Asking) -> Prompt:
        return PayPrompt(view, asking) if view.decision is Pay else PredictPrompt(view, asking)

    def log_line(self, event: Event, seats: Sequence[Seat]) -> LogLine | None:
        match event:
            case Predicted(seat, claims):
                return LogLine(seat, tr("took seals: {seals}", seals=counted(claim.seal for claim in claims)))
            case BlackWizardTaken(seat):
                return LogLine(seat, tr("became the Black Wizard"))
            case SealMoved(Transfer(seal, int(source), int(target))) if seats[source].bot is None:
                return LogLine(target, tr("robbed you of a seal: {colour}", colour=seal.label))
            case SealMoved(Transfer(seal, int(source), int(target))):
                return LogLine(
                    target, tr("robbed {name} of a seal: {colour}", name=seats[source].name, colour=seal.label)
                )
            case SealMoved(Transfer(seal, int(source), None)):
                return LogLine(source, tr("returned a seal: {colour}", colour=seal.label))
            case SealMoved(Transfer(Seal.WHITE | Seal.BLACK as seal, None, int(target))):
                return LogLine(target, tr("got a seal: {colour}", colour=seal.label))
        return None

    def outcome(self, result: ExtremeResult, seat: int) -> str:
        if seat == result.black_wizard:
            return tr("Black Wizard")
        pile = result.seals.held[seat]
        return tr("left with {seals}", seals=counted(pile)) if pile else tr("no seal left")

    def sheet_note(self, result: ExtremeResult, seat: int) -> str:
        return tr("BW") if seat == result.black_wizard else str(len(result.seals.held[seat]))

    def draw_move(self, ui: Frame, box: Box, move: Move, seats: Sequence[Seat], colour: Colour = TEXT) -> None:
        if isinstance(move, Predict) and move.claims:
            for victim in reversed([claim.victim for claim in move.claims if claim.victim is not None][:_MOST_FACES]):
                face, box = box.cut_right(20)
                ui.picture(wording.portrait_of(seats[victim]), face.centred(20))
            draw_seals(ui, box, sorted((claim.seal for claim in move.claims), key=list(Seal).index))
        else:
            super().draw_move(ui, box, move, seats, colour)
