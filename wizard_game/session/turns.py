"""Whose turn it is, and what happens next. A front end only shows it, and passes on the person's choices."""

from collections.abc import Callable, Sequence
from typing import Protocol

from wizard_game.core.cards import Card
from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.session.coaching.assistant import Assistant
from wizard_game.session.live import LiveGame, has_choice
from wizard_game.session.new_games import is_contest
from wizard_game.session.pacing import thinking_seconds
from wizard_game.session.workers.bot_turns import BotTurns
from wizard_game.session.workers.worker import Jobs

_LONGEST_WAIT_FOR_DISK = 1.0


class FrontEnd(Protocol):
    @property
    def is_showing(self) -> bool:
        """Whether what has happened is still being shown."""
        ...

    def show(self, steps: Sequence[View], view: View) -> None:
        """A view for each event of a move, and the one that they end on."""

    def jump_to(self, view: View) -> None: ...

    def ask(self) -> None: ...

    def withdraw_question(self) -> None: ...

    def suggest(self, move: Move) -> None: ...

    def warn(self) -> None:
        """Warns of the move that the assistant holds back. The person may choose again, or insist."""

    def tell_of_failure(self) -> None: ...

    def finish(self) -> None: ...


class Preferences(Protocol):
    @property
    def blunder_warning(self) -> bool: ...

    @property
    def play_forced_cards(self) -> bool: ...

    @property
    def pace(self) -> str: ...


class Turns:
    def __init__(
        self,
        game: LiveGame,
        front: FrontEnd,
        worker: Jobs,
        preferences: Preferences,
        is_saving: Callable[[], bool] = lambda: False,
        script: Sequence[Move] = (),
    ) -> None:
        """A script lays down the game's first moves, for every seat."""
        self.game, self._front, self._preferences, self._is_saving, self._script = (
            game,
            front,
            preferences,
            is_saving,
            script,
        )
        self._worker = worker
        self.assistant = Assistant(game, worker, front.tell_of_failure)
        """There is a new one for each decision."""
        self.asking = False
        self._bots = BotTurns(game, worker)
        self._stand_in_round: int | None = None
        self._seconds_idle = self._seconds_since_move = 0.0

    @property
    def moves_made(self) -> int:
        return sum(len(entry.moves) for entry in self.game.record.rounds)

    @property
    def scripted(self) -> Move | None:
        return self._script[self.moves_made] if self.moves_made < len(self._script) else None

    @property
    def standing_in(self) -> bool:
        """Whether the Master is playing the rest of this round for the person."""
        return self._stand_in_round == len(self.game.match.results)

    @property
    def may_hint(self) -> bool:
        return self.asking and self._has_choice and not self.scripted

    def update(self, seconds: float) -> bool:
        """Returns whether anything has happened, or the coach is at work."""
        changed = not self.asking and self._advance(seconds)
        was_waiting, was_weighing = self.assistant.thinking, self.assistant.consultation.thinking
        self._hear_coach()
        return changed or was_waiting or was_weighing != self.assistant.consultation.thinking

    def choose(self, move: Move) -> None:
        """The person's answer, which must be legal."""
        if self._warns and move != self.assistant.warned_of:
            self.assistant.check(move)
            self._hear_coach()
        else:
            self.play(move)

    def play(self, move: Move) -> None:
        self._end_question()
        self._seconds_since_move = 0.0
        self._front.show(self.game.play(move, for_person=self.standing_in), self.game.view)

    def stand_in(self) -> None:
        self._end_question()
        self.game.mark_assisted()
        self._stand_in_round = len(self.game.match.results)
        self._front.withdraw_question()

    def take_over(self) -> None:
        self._stand_in_round = None

    def undo(self) -> None:
        self.stop()
        self.game.undo()
        self._seconds_since_move = 0.0
        self._front.jump_to(self.game.view)

    def stop(self) -> None:
        self._end_question()
        self._bots.cancel()
        self.take_over()

    @property
    def _has_choice(self) -> bool:
        return has_choice(self.game.match, self.game.seat)

    @property
    def _warns(self) -> bool:
        may_help = not (self.scripted or is_contest(self.game.record))
        return self._preferences.blunder_warning and self._has_choice and may_help

    @property
    def _needs_person(self) -> bool:
        if not self.game.waits_for_person or self.standing_in:
            return False
        is_forced_card = self.game.view.decision is Card and not self._has_choice and not self.scripted
        return not (is_forced_card and self._preferences.play_forced_cards)

    @property
    def _seems_to_think(self) -> bool:
        view = self.game.view
        level = None if view.to_move is None else self.game.record.seats[view.to_move].bot
        if level is None or self._preferences.pace == "instant":
            return False
        return self._seconds_since_move < thinking_seconds(view, level)

    def _advance(self, seconds: float) -> bool:
        """A bot is asked at once, so that it thinks while the last move is still being shown."""
        asks = self._needs_person
        self._seconds_since_move += seconds
        move = None if asks or self.game.over else self.scripted or self._bots.next_move()
        if self._front.is_showing:
            self._seconds_idle = 0.0
            return False
        self._seconds_idle += seconds
        if self._is_saving() and self._seconds_idle < _LONGEST_WAIT_FOR_DISK:
            return False  # the screen never gets more than a move ahead of the file
        if self.game.over:
            self._front.finish()
        elif asks:
            self.asking, self.assistant = True, Assistant(self.game, self._worker, self._front.tell_of_failure)
            self._front.ask()
            if self._warns or self.game.view.decision is not Card:  # a call takes the coach longest
                self.assistant.consultation.ask_about()  # while the player thinks
        elif move is None or self._seems_to_think:
            return False
        else:
            self.play(move)
        return True

    def _hear_coach(self) -> None:
        if (checked := self.assistant.take_check()) and not self.assistant.warned_of:
            self.play(checked)
        elif checked:
            self.game.note_warning(checked)
            self._front.warn()
        elif hint := self.assistant.take_hint():
            self.game.note_hint()
            self._front.suggest(hint.best)

    def _end_question(self) -> None:
        self.asking = False
        self.assistant.dismiss()
        self.assistant.consultation.cancel()
