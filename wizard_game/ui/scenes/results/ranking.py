"""The final ranking."""

from functools import partial

from wizard_game.core.language import tr
from wizard_game.session.record import Record
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.widgets import Choice
from wizard_game.ui.drawing.canvas import CENTRE, RIGHT
from wizard_game.ui.drawing.easing import overshoot, phase
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import BUTTON, EDGE, GOLD, MUTED, PANEL, TEXT
from wizard_game.ui.games import KITS
from wizard_game.ui.scenes.page import draw_footer, draw_page
from wizard_game.ui.scenes.results.score_sheet import draw_totals_chart
from wizard_game.ui.scenes.review.luck import LuckScene
from wizard_game.ui.shell.routes import ToNewGame, ToReview, ToSameDeals, ToScoreSheet
from wizard_game.ui.shell.scene import Scene, Shell
from wizard_game.ui.table.animation.effects import sparks

_ENTRANCE_SECONDS = 1.0  # an Enter that was meant for the last round only hurries it, and starts no rematch
_CELEBRATION_SECONDS = 3.0
_BURSTS = (0.5, 0.18, 0.82, 0.5, 0.5)


class RankingScene(Scene):
    def __init__(self, shell: Shell, record: Record, *, celebrates: bool = False) -> None:
        super().__init__(shell)
        self.record, self.match = record, record.replay()
        self._is_victory = celebrates and record.viewer in record.people and record.viewer in self.match.winners
        self._length = _CELEBRATION_SECONDS if self._is_victory else _ENTRANCE_SECONDS
        self._now = 0.0 if celebrates and not shell.settings.reduced_motion else self._length
        if self._is_victory:
            shell.play_sound("victory")

    @property
    def busy(self) -> bool:
        return self._now < self._length

    def update(self, seconds: float) -> bool:
        celebrating = self.busy
        self._now += seconds
        return celebrating

    def hurry(self) -> bool:
        celebrating, self._now = self.busy, self._length
        return celebrating

    def draw(self, ui: Frame) -> None:
        page, rules = draw_page(ui, tr("Final ranking")), self.record.rules
        if self.record.assisted:
            ui.text(tr("Played with help"), page.header, 17, MUTED, align=RIGHT)
        standings, chart = page.body.cut_left(page.body.w * 0.55, 16)
        places = rules.places(self.match.results)
        order = sorted(range(rules.players), key=places.__getitem__)
        rows, stage = standings.cut_bottom(rules.players * min(66, 340 / rules.players), 12)
        self._draw_winners(ui, stage)
        for seat, row in zip(order, rows.rows(rules.players, 6), strict=True):
            self._draw_standing(ui, row, seat, places[seat])
        draw_totals_chart(ui, chart, self.record, self.match.results)
        draw_footer(ui, page.footer, self, self._choices())

    def _draw_winners(self, ui: Frame, stage: Box) -> None:
        winners = self.match.winners
        words, art = stage.cut_bottom(52)
        for index, across in enumerate(_BURSTS if self._is_victory else ()):
            centre = art.x + art.w * across, art.centre[1]
            sparks(ui, centre, phase(self._now, 0.38 * index, 1.4), 240 if across == 0.5 else 110, 22, index)
        ui.text(self._headline(), words, 38, TEXT, Face.TITLE, CENTRE)
        shown = winners or (self.record.viewer,)
        for seat, cell in zip(shown, art.columns(len(shown), 4, art.h), strict=True):
            wreath, zoom = cell.centred(min(cell.w, cell.h)), overshoot(phase(self._now, 0, 0.5))
            if winners:
                ui.picture("symbols/laurel", wreath, zoom=zoom)
            ui.picture(wording.portrait_of(self.record.seats[seat]), wreath.scaled(0.66), zoom=zoom)

    def _headline(self) -> str:
        winners, people = self.match.winners, self.record.people
        if not winners:
            return tr("The game was given up")
        if len(winners) > 1:
            return tr("You share the win") if set(winners) & set(people) else tr("The win is shared")
        return tr("You win!") if winners[0] in people else tr("{name} wins", name=self.record.seats[winners[0]].name)

    def _draw_standing(self, ui: Frame, row: Box, seat: int, place: int) -> None:
        who, results = wording.seats_shown(self.record, self.shell.settings)[seat], self.match.results
        ui.panel(row, PANEL if who.bot else BUTTON, GOLD if seat in self.match.winners else EDGE)
        rank, rest = row.inset(14, 4).cut_left(50, 6)
        portrait, rest = rest.cut_left(rest.h, 12)
        total, rest = rest.cut_right(90, 10)
        record, name = rest.cut_right(210, 10)
        ui.text(wording.ordinal(place), rank, 24, GOLD if place == 1 else MUTED, Face.TITLE)
        ui.picture(wording.portrait_of(who), portrait)
        ui.text(who.name, name, 22, TEXT, Face.BOLD)
        perfect = sum(result.perfect[seat] for result in results)
        words = tr("{name}: {value}", name=KITS[self.record.rules.key].perfect_rounds(), value=perfect)
        ui.text(words, record, 16, MUTED, align=RIGHT)
        ui.text(wording.points(self.record.rules, self.match.totals[seat]), total, 28, GOLD, Face.TITLE, RIGHT)

    def _choices(self) -> list[Choice]:
        shell, record, results = self.shell, self.record, self.match.results
        return [
            Choice("scores", tr("Score sheet"), partial(shell.go, ToScoreSheet(record, results))),
            Choice(
                "review", tr("Review"), partial(shell.go, ToReview(record, range(len(results)))), enabled=bool(results)
            ),
            Choice(
                "luck",
                tr("Luck or skill?"),
                lambda: shell.open(LuckScene(shell, record, range(len(results)))),
                enabled=self.match.finished and len(record.people) == 1,
            ),
            Choice("same deals", tr("Play these deals again"), partial(shell.go, ToSameDeals(record))),
            Choice("rematch", tr("Rematch"), partial(shell.go, ToNewGame(record.rules, record.seats)), main=True),
        ]
