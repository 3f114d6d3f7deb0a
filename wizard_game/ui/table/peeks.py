"""A look at the last trick or the round's log, in the middle of the table. Play waits meanwhile."""

from __future__ import annotations

from abc import abstractmethod

from wizard_game.core.events import Event, TrickTaken
from wizard_game.core.language import tr
from wizard_game.core.tricks import Trick
from wizard_game.session.record import Seat
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.pager import Pager
from wizard_game.ui.controls.widgets import Choice, choice_button, raised_panel
from wizard_game.ui.drawing.canvas import CENTRE, RIGHT
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import GOLD, MUTED, TEXT
from wizard_game.ui.input.actions import Action
from wizard_game.ui.shell.scene import Scene, Shell
from wizard_game.ui.table.animation.beats import takes_the_trick
from wizard_game.ui.table.announcer import trick_in_words
from wizard_game.ui.table.parts.cards import draw_chip, draw_crown, draw_marks
from wizard_game.ui.table.parts.layout import lay_out
from wizard_game.ui.table.presenter import LogLine
from wizard_game.ui.table.tabletop import Tabletop

_LOG_ROW = 29
_CHIP_PITCH = 58


class _Peek(Scene):
    darkens = 0.0
    fades_in = False
    shortcut: Action

    def __init__(self, shell: Shell, table: Tabletop) -> None:
        super().__init__(shell)
        self.view, self.presenter, self._table = table.shown, table.presenter, table

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._table.seats

    @abstractmethod
    def in_words(self) -> list[str]: ...

    @abstractmethod
    def draw_contents(self, ui: Frame, header: Box, body: Box) -> None: ...

    def draw(self, ui: Frame) -> None:
        panel = lay_out(ui.stage, self.view.players, self.view.seat).middle
        raised_panel(ui, panel)
        header, body = panel.inset(20, 14).cut_top(36, 8)
        close, header = header.cut_right(120, 12)
        choice_button(ui, close, Choice("close", tr("Close"), self.back, main=True, shortcuts=(self.shortcut,)), 17)
        for line in self.in_words() if ui.script.is_wanted else ():
            ui.script.tell(line)
        with ui.script.instead():
            self.draw_contents(ui, header, body)

    def click_beside(self) -> None:
        self.back()


class LastTrick(_Peek):
    shortcut = Action.LAST_TRICK

    def in_words(self) -> list[str]:
        trick = self.view.tricks[-1]
        return [tr("Last trick"), trick_in_words(trick, self.seats), takes_the_trick(trick, self.seats)]

    def draw_contents(self, ui: Frame, header: Box, body: Box) -> None:
        trick = self.view.tricks[-1]
        ui.text(tr("Last trick"), header, 26, TEXT, Face.TITLE)
        if trick.is_void:
            ui.text(tr("Nobody took it."), header, 18, MUTED, align=RIGHT)
        columns = body.centred(body.w, 220).columns(len(trick.cards), 10, 128)
        for index, (seat, card, column) in enumerate(zip(trick.seats, trick.cards, columns, strict=True)):
            w = min(112.0, column.w - 4)
            place, words = column.cut_top(w * 1.4 + 8, 6)
            box, won = place.centred(w, w * 1.4), seat == trick.taker
            if won:
                ui.halo(box.inset(-3), GOLD, 12, 0.9)
            ui.card(str(card), box)
            draw_marks(ui, trick, index, box)
            name, role = words.cut_top(46)[0].rows(2)
            ui.text(self.seats[seat].name, name, 18, GOLD if won else TEXT, Face.BOLD, CENTRE)
            roles = [word for word, holds in ((tr("led"), index == 0), (tr("won"), won)) if holds]
            ui.text(", ".join(roles), role, 16, MUTED, align=CENTRE)


class RoundLog(_Peek):
    shortcut = Action.LOG

    def __init__(self, shell: Shell, table: Tabletop) -> None:
        super().__init__(shell, table)
        self._entries = [(event, line) for event in self.view.log if (line := self._line(event))]
        self._entries.insert(0, (self.view.log[0], LogLine(self.view.dealer, tr("dealt"))))
        self._pager = Pager(len(self._entries) - 1, ends_full=True)

    def in_words(self) -> list[str]:
        lines = [tr("This round")]
        for event, (actor, text) in self._entries:
            told = text if actor is None else wording.named(self.seats[actor].name, text)
            lines.append(
                f"{told}. {trick_in_words(event.trick, self.seats)}" if isinstance(event, TrickTaken) else told
            )
        return lines

    def draw_contents(self, ui: Frame, header: Box, body: Box) -> None:
        pager, title = header.cut_right(170, 12)
        ui.text(tr("This round"), title, 26, TEXT, Face.TITLE)
        heads, *rows = body.rows(int(body.h // _LOG_ROW))
        if self.view.tricks:
            for seat, column in self._columns(heads).items():
                ui.picture(wording.portrait_of(self.seats[seat]), column.centred(26))
        for index, row in zip(self._pager.page(len(self._entries), len(rows)), rows, strict=False):
            event, (actor, text) = self._entries[index]
            portrait, rest = row.cut_left(26, 8)
            name, rest = rest.cut_left(140, 10)
            if actor is not None:
                ui.picture(wording.portrait_of(self.seats[actor]), portrait.centred(26))
                ui.text(self.seats[actor].name, name, 17, TEXT, Face.BOLD)
            if isinstance(event, TrickTaken):
                self._draw_trick(ui, row, event.trick)
                rest = rest.cut_right(_CHIP_PITCH * self.view.players, 8)[1]
            ui.text(text, rest, 17, MUTED)
        self._pager.draw(ui, pager)

    def _columns(self, row: Box) -> dict[int, Box]:
        """A column for each seat, starting with the viewer's."""
        view = self.view
        columns = row.cut_right(_CHIP_PITCH * view.players)[0].columns(view.players)
        return {(view.seat + step) % view.players: column for step, column in enumerate(columns)}

    def _draw_trick(self, ui: Frame, row: Box, trick: Trick) -> None:
        """An arrow points at the lead, and the winning card has a crown."""
        columns = self._columns(row)
        for seat, card, face in zip(trick.seats, trick.cards, trick.faces, strict=True):
            arrow, chip = columns[seat].inset(2).cut_left(9, 2)
            if seat == trick.leader:
                ui.text("›", arrow.moved(0, -2), 22, TEXT, Face.BOLD, CENTRE)
            draw_chip(ui, face, chip)
            if face != card:
                ui.picture(f"symbols/suit-{card}", Box.around((chip.x - 4, chip.bottom - 3), 15))
            if seat == trick.taker:
                draw_crown(ui, chip.moved(4, -7), 18)

    def _line(self, event: Event) -> LogLine | None:
        match event:
            case TrickTaken(trick):
                n = self.view.tricks.index(trick) + 1
                text = tr("trick {n} was void", n=n) if trick.is_void else tr("won trick {n}", n=n)
                return LogLine(trick.taker, text)
        return self.presenter.log_line(event, self.seats)


def peeks(shell: Shell, table: Tabletop) -> list[Choice]:
    last_trick = Choice("last trick", tr("Last trick"), lambda: shell.open(LastTrick(shell, table)))
    return [
        last_trick._replace(enabled=bool(table.shown.tricks), shortcuts=(Action.LAST_TRICK,)),
        Choice("log", tr("Log"), lambda: shell.open(RoundLog(shell, table)), shortcuts=(Action.LOG,)),
    ]
