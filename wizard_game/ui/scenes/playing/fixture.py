"""What the Academy or a daily deal adds to the table: what it is about, and a question before any help."""

from functools import partial

from wizard_game.career.academy.curriculum import table_of
from wizard_game.career.daily import ENTRANTS, day_of, places_after
from wizard_game.core.language import tr
from wizard_game.session.live import LiveGame
from wizard_game.session.new_games import Origin, is_contest
from wizard_game.session.record import Run
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Callback
from wizard_game.ui.controls.widgets import Choice
from wizard_game.ui.scenes.playing.standings import draw_standings
from wizard_game.ui.shell.dialogs import confirmation
from wizard_game.ui.shell.scene import Shell
from wizard_game.ui.table.coach.note import draw_note
from wizard_game.ui.table.parts.picture import Table


class Fixture:
    def __init__(self, shell: Shell, game: LiveGame) -> None:
        self._shell, self._game = shell, game
        self._field = shell.progress_tracker.follow(game.record).runs if day_of(game.record) else ()
        self._rounds_known = 0

    def has_news(self) -> bool:
        """Whether the characters have got further since it was last asked."""
        before, self._rounds_known = self._rounds_known, min((len(run.scores) for run in self._field), default=0)
        return self._rounds_known != before

    def note(self, usual: str) -> str:
        record = self._game.record
        if table_of(record):
            return tr("Practice: no stars") if record.assisted else ""
        origins = {
            Origin.DAILY.value: tr("Daily deal"),
            Origin.FINAL.value: tr("A season’s final"),
            Origin.REPLAYED.value: tr("Practice: does not count"),
        }
        return "  ·  ".join(filter(None, (origins.get(record.origin or "", ""), "" if self._field else usual)))

    def draw_task(self, table: Table) -> None:
        """Draws the Academy's task at the foot of the left side, where no remark reaches."""
        if academy_table := table_of(self._game.record):
            task, view, side = academy_table.task, table.view, table.layout.left_side
            text = "  ·  ".join(
                filter(None, (wording.named(tr("Task"), task.text), task.tally(view.rules, view.results)))
            )
            box = side.cut_bottom(table.ui.paragraph_height(text, side.w - 22, 16) + 14)[0]
            table.ui.panel(box, radius=12)
            with table.ui.script.instead(text, is_quiet=bool(view.tricks or view.trick.cards)):
                table.ui.paragraph(text, box.inset(11, 7), 16)

    def guarded(self, choice: Choice) -> Choice:
        return choice._replace(run=partial(self._ask_first, choice.label, choice.run))

    def draw_between_rounds(self, table: Table) -> bool:
        """Returns whether it has taken the left side."""
        view = table.view
        if not self._field:
            return False
        if all(len(run.scores) >= len(view.results) for run in self._field):
            scores = tuple(view.rules.point_sign * result.scores[view.seat] for result in view.results)
            own = Run(scores)
            place = tr(
                "{place} of {total}",
                place=wording.ordinal(places_after(len(scores), [own, *self._field])[0]),
                total=ENTRANTS,
            )
            with table.ui.script.instead(wording.named(tr("With your cards"), place)):
                draw_standings(table.ui, table.layout.left_side, table.seats[view.seat], own, self._field)
        else:
            draw_note(table, table.layout.left_side, tr("Daily deal"), tr("The others are still playing this round."))
        return True

    def _ask_first(self, label: str, help_me: Callback) -> None:
        def accept() -> None:
            self._game.mark_assisted()
            help_me()

        if not is_contest(record := self._game.record):
            help_me()
            return
        text = (
            tr("This attempt will be practice, and earn no star.")
            if record.origin == Origin.ACADEMY
            else tr("For your season, this game will then count as a last place.")
        )
        self._shell.open(confirmation(self._shell, tr("Take help?"), text, label, accept))
