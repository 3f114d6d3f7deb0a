"""The player's record against each character, and their best games."""

import heapq
from functools import partial

from wizard_game.core.language import tr, tr_n
from wizard_game.games import GAMES
from wizard_game.session.career.cast import CAST
from wizard_game.session.statistics import meetings, merit_of
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Control, Frame
from wizard_game.ui.controls.widgets import button, progress_bar
from wizard_game.ui.drawing.canvas import RIGHT
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import GOLD, MUTED, TEXT
from wizard_game.ui.scenes.archive.entries import levels_of, show_result
from wizard_game.ui.scenes.page import draw_section
from wizard_game.ui.shell.scene import Shell

_BEST = 6


class RivalsTab:
    def __init__(self, shell: Shell, game: str) -> None:
        library = shell.library
        self._show, entries = partial(show_result, shell), library.entries + library.deleted
        self._met = meetings((entry.summary for entry in entries), game)
        wins = (each for each in library.entries if each.summary.game == game and merit_of(each.summary))
        self._best = heapq.nlargest(_BEST, wins, key=lambda each: merit_of(each.summary) or ())

    @property
    def footnote(self) -> str:
        return tr("Games without help. Wins rank by length, then by the opponents, then by the margin.")

    def draw(self, ui: Frame, body: Box) -> None:
        rivals, best = body.columns(2, 14)
        self._draw_rivals(ui, draw_section(ui, rivals, tr("You against each of them")))
        self._draw_best(ui, draw_section(ui, best, tr("Your best games")))

    def _draw_rivals(self, ui: Frame, box: Box) -> None:
        for (character, seat), row in zip(CAST.items(), box.rows(len(CAST), 4), strict=True):
            met = self._met[character]
            portrait, rest = row.cut_left(min(row.h, 64), 12)
            bar, words = rest.centred(rest.w, 44).cut_bottom(10, 4)
            name, figures = words.cut_left(130)
            ui.picture(wording.portrait_of(seat), portrait.centred(portrait.w))
            ui.text(seat.name, name, 19, TEXT, Face.BOLD)
            record = tr(
                "You were ahead {ahead}, level {level}, behind {behind}", ahead=met[1], level=met[0], behind=met[-1]
            )
            ui.text(
                record if met.total() else tr("Not met yet"), figures, 16, TEXT if met.total() else MUTED, align=RIGHT
            )
            progress_bar(ui, bar, (met[1] + met[0] / 2) / max(1, met.total()))

    def _draw_best(self, ui: Frame, box: Box) -> None:
        if not self._best:
            ui.paragraph(tr("Your finest wins will stand here."), box, 16, MUTED, drop=0.4)
        for index, (entry, row) in enumerate(zip(self._best, box.rows(_BEST, 4), strict=False)):
            summary = entry.summary
            right, rest = row.cut_right(120, 12)
            total, words = rest.cut_left(74, 14)
            who, facts = words.centred(words.w, 50).rows(2)
            ui.text(wording.number(GAMES[summary.game].point_sign * summary.total), total, 28, GOLD, Face.TITLE, RIGHT)
            ui.text(", ".join(summary.opponents), who, 18, TEXT, Face.BOLD)
            length, day = tr_n("{n} round", "{n} rounds", summary.rounds), wording.day_started(summary.started)
            ui.text("  ·  ".join(filter(None, (levels_of(summary), length, day))), facts, 15, MUTED)
            control = Control(f"best {index}", right.centred(right.w, 38), partial(self._show, entry))
            control.about = f"{', '.join(summary.opponents)}, {day}"
            button(ui, control, tr("Result"), size=17)
