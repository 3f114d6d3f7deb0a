"""A month of daily deals. A day that was missed can be played later."""

import calendar
from datetime import date, timedelta
from functools import partial

from wizard_game.career.cast import CAST
from wizard_game.career.daily import Day, DayResult
from wizard_game.career.games import Entry
from wizard_game.career.season import DAYS, Season, current
from wizard_game.core.language import tr, tr_n
from wizard_game.session.record import Seat
from wizard_game.ui import wording
from wizard_game.ui.controls.fields import round_button, segments
from wizard_game.ui.controls.frame import Control, Frame
from wizard_game.ui.controls.widgets import Choice, button_face, caption
from wizard_game.ui.drawing.canvas import CENTRE, RIGHT
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import GOLD, MUTED, TEXT
from wizard_game.ui.input.actions import Action
from wizard_game.ui.scenes.career_scene import CareerScene
from wizard_game.ui.scenes.page import draw_footer, draw_page, draw_section, game_titles
from wizard_game.ui.scenes.season import draw_table, stage_of
from wizard_game.ui.shell.dialogs import Dialog
from wizard_game.ui.shell.routes import ToDailyDeal, ToFinal, ToLesson, ToSavedGame
from wizard_game.ui.shell.scene import Shell

_FIRST_MONTH = date(2026, 1, 1)


class CalendarScene(CareerScene):
    def __init__(self, shell: Shell, day: Day | None = None) -> None:
        self._today = date.today()
        last = max(shell.career.honours.days, key=lambda key: key[-10:], default="").partition("-")[0]
        self._game, shown = day or (last if last in game_titles() else shell.settings.game, self._today)
        self._month = shown.replace(day=1)
        super().__init__(shell)

    def update(self, seconds: float) -> bool:
        """The window may stay open over midnight."""
        before, self._today = self._today, date.today()
        return super().update(seconds) or before != self._today

    def take_stock(self) -> None:
        self._results, self._begun = self.career.honours.days, self.career.games.days

    def draw(self, ui: Frame) -> None:
        page, today = draw_page(ui, tr("Daily deal")), Day(self._game, self._today)
        games = page.header.cut_right(360)[0]
        segments(ui, "game", tr("Game"), games, game_titles(), self._game, partial(setattr, self, "_game"))
        about, month = page.body.cut_right(370, 16)
        self._draw_month(ui, month)
        season = current(self.career.honours.seasons(self._game))
        room = draw_section(ui, about, f"{tr('Season {n}', n=season.number)}  ·  {stage_of(season)}")
        if season.days:
            note, table = room.cut_bottom(44, 6)
            draw_table(ui, table, season, Seat(self.shell.settings.name or tr("You")))
            ui.paragraph(_what_counts(season), note, 15, MUTED, drop=1)
        else:
            self._draw_about(ui, room, today)
        is_over = today.key in self._results or (today.key in self._begun and self._begun[today.key].summary.over)
        playing = tr("Continue today’s deal") if today.key in self._begun else tr("Play today’s deal")
        lesson = Choice("lesson", tr("Play the lesson"), partial(self.shell.go, ToLesson(self._game)))
        label = tr("Today’s result") if is_over else playing
        choices = [lesson, Choice("today", label, partial(self._open, today), main=not season.awaits_final)]
        if season.awaits_final:
            choices.append(Choice("final", tr("Play the final"), partial(self.shell.go, ToFinal(self._game)), True))
        draw_footer(ui, page.footer, self, choices)

    def _draw_month(self, ui: Frame, box: Box) -> None:
        ui.panel(box, radius=16)
        header, rest = box.inset(16, 12).cut_top(38, 4)
        names, grid = rest.cut_top(24, 2)
        self._draw_header(ui, header.centred(400, header.h))
        for name, cell in zip(wording.weekdays(), names.columns(7, 8), strict=True):
            with ui.script.instead():
                caption(ui, name, cell, CENTRE)
        weeks = calendar.monthcalendar(self._month.year, self._month.month)
        for week, row in zip(weeks, grid.rows(len(weeks), 8), strict=True):
            for number, cell in zip(week, row.columns(7, 8), strict=True):
                if number:
                    self._draw_day(ui, cell, Day(self._game, self._month.replace(day=number)))

    def _draw_header(self, ui: Frame, box: Box) -> None:
        """Months after today's are there too if they have results, as they may once the clock is set back."""
        month = self._month
        played = [key[-10:] for key in self._results]
        first, last = min([_FIRST_MONTH.isoformat(), *played]), max([self._today.isoformat(), *played])
        earlier, later = (month - timedelta(1)).replace(day=1), (month + timedelta(31)).replace(day=1)
        (left, rest), (right, _) = box.cut_left(box.h), box.cut_right(box.h)
        for key, label, cell, sign, other, is_possible, shortcut in (
            ("earlier", tr("Previous month"), left, "‹", earlier, month.isoformat() > first, Action.PAGE_UP),
            ("later", tr("Next month"), right, "›", later, later.isoformat() <= last, Action.PAGE_DOWN),
        ):
            turn = partial(setattr, self, "_month", other)
            round_button(ui, Control(key, cell, turn, is_possible, shortcuts=(shortcut,), label=label), sign)
        ui.text(wording.month(month), rest.cut_right(box.h)[1], 26, TEXT, Face.TITLE, CENTRE)

    def _draw_day(self, ui: Frame, box: Box, day: Day) -> None:
        result, is_begun = self._results.get(day.key), day.key in self._begun
        place = wording.ordinal(result.place) if result else ""
        note = _marks(result) if result else tr("begun") if is_begun else tr("today") if day.date == self._today else ""
        is_open = day.date <= self._today or bool(result) or is_begun
        control = Control(f"day {day.date.day}", box, partial(self._open, day), is_open, label=wording.day(day.date))
        control.value, control.about = ", ".join(filter(None, (place, note))), wording.weekdays()[day.date.weekday()]
        colour = button_face(ui, control, gold=bool(result and result.place == 1))
        if day.date == self._today:
            ui.panel(box, None, TEXT, 10, 2)
        line, upper = box.inset(8, 4).cut_bottom(17)
        number, figure = upper.cut_left(26)
        ui.text(str(day.date.day), number.cut_top(22)[0], 16, colour)
        ui.text(place, figure, 26, colour if result and result.place == 1 else GOLD, Face.TITLE, RIGHT)
        ui.text(note, line, 13, colour, align=RIGHT)

    def _draw_about(self, ui: Frame, box: Box, today: Day) -> None:
        words, rest = box.cut_top(150, 8)
        season, faces = rest.cut_bottom(110, 8)
        length = tr_n("{n} round", "{n} rounds", len(today.rules.hand_sizes))
        text = tr(
            "You play {length} against three automata. So does each of the characters below, with your very cards. "
            "It is their scores that you have to beat.",
            length=length,
        )
        ui.paragraph(text, words, 19, drop=0.3)
        seats = list(CAST.values())
        for pair, column in zip(
            zip(seats[::2], seats[1::2], strict=True), faces.columns(len(seats) // 2, 6), strict=True
        ):
            level, column = column.centred(column.w, min(column.h, 190)).cut_bottom(22, 2)
            name = pair[0].bot.label if pair[0].bot else ""
            with ui.script.instead(wording.named(name, ", ".join(seat.name for seat in pair))):
                ui.text(name, level, 15, MUTED, align=CENTRE)
            for seat, cell in zip(pair, column.rows(2, 4), strict=True):
                ui.picture(wording.portrait_of(seat), cell.centred(min(cell.w, cell.h)))
        text = tr(
            "Your next {n} days make a season, whenever you play them. It ends in a final against your nearest rivals.",
            n=DAYS,
        )
        ui.paragraph(text, season, 19, drop=0.7)

    def _open(self, day: Day) -> None:
        go = partial(self.shell.go, ToDailyDeal(*day))
        if day.date == self._today or day.key in self._results or day.key in self._begun:
            go()
            return
        text = tr("You can still play this day’s deal. The calendar will mark it as played late.")
        choices = [Choice("cancel", tr("Cancel"), lambda: None), Choice("play", tr("Play"), go, main=True)]
        self.shell.open(Dialog(self.shell, wording.day(day.date), text, choices))


def unfinished_day_dialog(shell: Shell, entry: Entry) -> Dialog:
    choices = [
        Choice("cancel", tr("Cancel"), lambda: None),
        Choice("resume", tr("Go to that deal"), partial(shell.go, ToSavedGame(entry.name)), main=True),
    ]
    day = wording.day(date.fromisoformat(entry.summary.day_key[-10:]))
    text = tr("You have begun the deal of {day}, and it counts for your season. Finish it first.", day=day)
    return Dialog(shell, tr("Daily deal"), text, choices)


def _what_counts(season: Season) -> str:
    if season.awaits_final:
        return tr("The final settles the places of its four players.")
    return tr("A day’s winner gets 9 points, and its last 1. With help, a day counts as last.")


def _marks(result: DayResult) -> str:
    return ", ".join([tr("late")] * result.late + [tr("help")] * result.assisted)
