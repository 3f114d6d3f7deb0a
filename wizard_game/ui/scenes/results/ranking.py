"""The final ranking."""

from functools import partial

from wizard_game.career.season import Season
from wizard_game.career.summary import season_places
from wizard_game.characters.rivals import rivals_word_on
from wizard_game.core.language import tr
from wizard_game.session.new_games import Origin
from wizard_game.session.record import Record
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.widgets import Choice
from wizard_game.ui.drawing.canvas import CENTRE, RIGHT
from wizard_game.ui.drawing.easing import phase
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.theme import MUTED, TEXT
from wizard_game.ui.scenes.page import draw_footer, draw_page, draw_section
from wizard_game.ui.scenes.results.podium import RISING_SECONDS, draw_confetti, draw_podium
from wizard_game.ui.scenes.results.score_sheet import draw_totals_chart
from wizard_game.ui.scenes.rival import draw_rival_saying
from wizard_game.ui.scenes.season import draw_table
from wizard_game.ui.shell.routes import ToNewGame, ToReview, ToSameDeals, ToScoreSheet
from wizard_game.ui.shell.scene import Scene, Shell

_VERDICT_SECONDS = RISING_SECONDS - 0.4
_CELEBRATION_SECONDS = 4.5


class RankingScene(Scene):
    def __init__(self, shell: Shell, record: Record, *, celebrates: bool = False) -> None:
        super().__init__(shell)
        self.record, self.match = record, record.replay()
        self._is_victory = celebrates and record.viewer in record.people and record.viewer in self.match.winners
        self.season, self._is_first_title = self._season_ended(), False
        if self.season and self.season.place == 1:
            earlier = shell.career.honours.seasons(record.rules.key)[: self.season.number - 1]
            self._is_first_title = all(each.place > 1 for each in earlier)
        self._length = _CELEBRATION_SECONDS if self._is_victory else RISING_SECONDS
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
        """An Enter that was meant for the last round starts no rematch."""
        celebrating, self._now = self.busy, self._length
        return celebrating

    def draw(self, ui: Frame) -> None:
        page = draw_page(ui, tr("Final ranking"))
        if self.record.assisted:
            ui.text(tr("Played with help"), page.header, 17, MUTED, align=RIGHT)
        standings, chart = page.body.cut_left(page.body.w * 0.62, 16)
        headline, podium = standings.cut_top(56, 4)
        seats = wording.seats_shown(self.record, self.shell.settings)
        with ui.script.instead(self._headline()):
            if self.season and self.season.place == 1:
                for side in (headline.cut_left(90)[0], headline.cut_right(90)[0]):
                    ui.picture("symbols/laurel", side.centred(70), phase(self._now, _VERDICT_SECONDS, 0.4))
            draw_podium(ui, podium, self.match.view(self.record.viewer), seats, self._now)
            ui.text(self._headline(), headline, 44, TEXT, Face.TITLE, CENTRE, phase(self._now, _VERDICT_SECONDS, 0.4))
        rules = self.record.rules
        for place, total, seat in sorted(
            zip(rules.places(self.match.results), self.match.totals, seats, strict=True), key=lambda row: row[0]
        ):
            ui.script.tell(f"{wording.ordinal(place)} {wording.named(seat.name, wording.points(rules, total))}")
        if season := self.season:
            saying, table = draw_section(ui, chart, tr("Season {n}", n=season.number)).cut_bottom(96, 10)
            draw_table(ui, table, season, seats[0])
            draw_rival_saying(ui, saying, season.rival[0], *rivals_word_on(season))
        else:
            draw_totals_chart(ui, chart, self.record, self.match.results)
        draw_footer(ui, page.footer, self, self._choices())
        if self._is_victory and self.busy:
            draw_confetti(ui, phase(self._now, _VERDICT_SECONDS, _CELEBRATION_SECONDS - _VERDICT_SECONDS))

    def _season_ended(self) -> Season | None:
        """The season that this final has ended, if any. Its places may not have been stored yet."""
        record = self.record
        seasons = self.shell.career.honours.seasons(record.rules.key) if record.origin == Origin.FINAL else []
        season = next((each for each in seasons if each.days and each.fixture == record.fixture), None)
        return season and season._replace(final=season.final or season_places(record, self.match) or None)

    def _headline(self) -> str:
        winners, people = self.match.winners, self.record.people
        if self._is_first_title:
            return tr("Your first title!")
        if self.season and self.season.place == 1:
            return tr("The title is yours!")
        if self.season:
            return tr("You end the season {place}", place=wording.ordinal(self.season.place))
        if not winners:
            return tr("The game was given up")
        if len(winners) > 1:
            return tr("You share the win") if set(winners) & set(people) else tr("The win is shared")
        return tr("You win!") if winners[0] in people else tr("{name} wins", name=self.record.seats[winners[0]].name)

    def _choices(self) -> list[Choice]:
        shell, record, results = self.shell, self.record, self.match.results
        return [
            Choice("scores", tr("Score sheet"), partial(shell.go, ToScoreSheet(record, results))),
            Choice(
                "review", tr("Review"), partial(shell.go, ToReview(record, range(len(results)))), enabled=bool(results)
            ),
            Choice("same deals", tr("Play these deals again"), partial(shell.go, ToSameDeals(record))),
            Choice("next season", tr("To the next season"), self.back, main=True)
            if self.season
            else Choice("rematch", tr("Rematch"), partial(shell.go, ToNewGame(record.rules, record.seats)), main=True),
        ]
