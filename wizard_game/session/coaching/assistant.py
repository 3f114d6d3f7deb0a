"""The coach during a game, for one decision: the hint, and the check before a blunder."""

from collections.abc import Callable

from wizard_game.coach.blunders import is_blunder
from wizard_game.coach.findings import Analysis
from wizard_game.core.moves import Move
from wizard_game.session.coaching.consultation import Consultation
from wizard_game.session.live import LiveGame
from wizard_game.session.workers.worker import Jobs


class Assistant:
    def __init__(self, game: LiveGame, worker: Jobs, on_failure: Callable[[], object]) -> None:
        self.consultation = Consultation(game.view, game.record, worker)
        self._game_key, self._on_failure = game.record.rules.key, on_failure
        self.hint_wanted = False
        self.hint: Analysis | None = None
        self.warned_of: Move | None = None
        """A blunder that is held back, until it is chosen again."""
        self._checked: Move | None = None
        self._has_failed = False

    @property
    def thinking(self) -> bool:
        """Whether the player is waiting for the coach."""
        return bool(self._checked) or (self.hint_wanted and not self.hint)

    def toggle_hint(self) -> None:
        self.hint_wanted, self.hint, self.warned_of, self._has_failed = not self.hint_wanted, None, None, False
        if self.hint_wanted:
            self.consultation.ask_about()

    def check(self, move: Move) -> None:
        """Holds the move back for the blunder check, in the place of any that is still being checked."""
        self._checked, self.warned_of = move, None

    def take_check(self) -> Move | None:
        """The move whose check has just ended. If it is a blunder, it is now `warned_of`."""
        self.consultation.poll(self._fail)
        if (move := self._checked) is None:
            return None
        if not ((analysis := self.consultation.known_about(move)) or self._has_failed):
            self.consultation.ask_about(move)
            return None
        self._checked = None
        if analysis and is_blunder(self._game_key, analysis.assessments[move]):
            self.warned_of = move
        return move

    def take_hint(self) -> Analysis | None:
        """The hint that was wanted, if it has just come."""
        if self.hint or not self.hint_wanted:
            return None
        self.hint = self.consultation.known_about()
        return self.hint

    def dismiss(self) -> bool:
        """Returns whether the coach was showing anything."""
        was_shown = bool(self.hint_wanted or self._checked or self.warned_of)
        self.hint_wanted, self.hint, self._checked, self.warned_of = False, None, None, None
        return was_shown

    def _fail(self) -> None:
        self._has_failed, self.hint_wanted, self.hint = True, False, None
        self._on_failure()
