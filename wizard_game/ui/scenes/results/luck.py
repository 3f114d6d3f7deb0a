"""Luck or skill: the person's result beside the Master's on the same deals."""

from wizard_game.core.language import tr
from wizard_game.core.match import Match
from wizard_game.session.record import Record
from wizard_game.session.rerun import Rerun
from wizard_game.ui import wording
from wizard_game.ui.controls.charts import Line, line_chart
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.widgets import Choice, progress_bar
from wizard_game.ui.drawing.canvas import CENTRE
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import GOLD, MUTED, SEAT_LINES, TEXT
from wizard_game.ui.games import KITS
from wizard_game.ui.scenes.page import draw_footer, draw_page, draw_section
from wizard_game.ui.scenes.results.score_sheet import running_totals
from wizard_game.ui.shell.routes import ToSameDeals
from wizard_game.ui.shell.scene import Scene, Shell

_MASTER = "portraits/automaton"


class LuckScene(Scene):
    def __init__(self, shell: Shell, record: Record) -> None:
        super().__init__(shell)
        self._record = record
        self.rerun = Rerun(record, shell.jobs)

    @property
    def busy(self) -> bool:
        return self.rerun.running

    def update(self, seconds: float) -> bool:
        return self.rerun.poll(self.shell.tell_of_failed_job)

    def closed(self) -> None:
        self.rerun.stop()

    def draw(self, ui: Frame) -> None:
        page, record, rerun = draw_page(ui, tr("Luck or skill?")), self._record, self.rerun
        if rerun.running:
            progress_bar(ui, page.header.cut_right(300)[0].centred(300, 12), rerun.progress)
        left, chart = page.body.columns(2, 16)
        results, words = left.cut_top(290, 16)
        person = wording.seats_shown(record, self.shell.settings)[record.viewer]
        sides = (person.name, wording.portrait_of(person), rerun.played), (tr("The Master"), _MASTER, rerun.match)
        lines = []
        for (name, portrait, match), column, colour in zip(sides, results.columns(2, 16), SEAT_LINES, strict=False):
            self._draw_result(ui, column, name, portrait, match)
            lines.append(Line(running_totals(record.rules, match.results, record.viewer), colour, portrait))
        ui.paragraph(self._conclusion(), draw_section(ui, words, tr("What it means")), 21)
        line_chart(ui, draw_section(ui, chart, tr("Running totals")), lines, len(record.rules.hand_sizes) + 1)
        draw_footer(ui, page.footer, self, [Choice("same deals", tr("Play these deals again"), self._play_again)])

    def _draw_result(self, ui: Frame, box: Box, name: str, portrait: str, match: Match) -> None:
        rules, seat = self._record.rules, self._record.viewer
        ui.panel(box, radius=16)
        art, rest = box.inset(16).cut_top(96, 4)
        title, rest = rest.cut_top(32)
        total, rest = rest.cut_top(66)
        place, perfect = rest.rows(2)
        ui.picture(portrait, art.centred(art.h))
        ui.text(name, title, 22, TEXT, Face.BOLD, CENTRE)
        ui.text(wording.points(rules, match.totals[seat]), total, 54, GOLD, Face.TITLE, CENTRE)
        standing = tr("{place} place", place=wording.ordinal(rules.places(match.results)[seat]))
        playing = tr("Round {n} of {total}", n=len(match.results) + 1, total=len(rules.hand_sizes))
        ui.text(standing if match.finished else playing, place, 19, align=CENTRE)
        count = sum(result.perfect[seat] for result in match.results)
        ui.text(
            tr("{name}: {value}", name=KITS[rules.key].perfect_rounds(), value=count), perfect, 17, MUTED, align=CENTRE
        )

    def _conclusion(self) -> str:
        rerun, seat = self.rerun, self._record.viewer
        if rerun.running:
            return tr("The Master is playing your seat, with your cards, against the same opponents. Back cancels.")
        if not rerun.match.finished:
            return ""
        gap = self._record.rules.point_sign * (rerun.played.totals[seat] - rerun.match.totals[seat])
        difference = tr(
            "Your total against the Master’s, on the same cards: {gap}.", gap=wording.number(gap, signed=True)
        )
        if self._record.assisted:
            return f"{difference} {tr('You had help, so this says little about your own play.')}"
        if rerun.noise is None:
            return f"{difference} {tr('So few rounds cannot tell luck from skill.')}"
        margin = 2 * rerun.noise
        noise = tr("One game is noisy: chance alone can move this gap by {n} either way.", n=wording.number(margin))
        if abs(gap) <= margin:
            return f"{difference} {noise} {tr('So this one may well be luck.')}"
        verdict = (
            tr("You were probably the better player today.")
            if gap > 0
            else tr("There was probably more in these cards.")
        )
        return f"{difference} {noise} {verdict}"

    def _play_again(self) -> None:
        self.shell.go(ToSameDeals(self._record))
