"""Whose turn it is, and what happens next. A front end only shows it, and passes on the person's choices."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol

from wizard_game.core.cards import Card
from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.session.assistant import Assistant
from wizard_game.session.live import LiveGame, has_choice
from wizard_game.session.workers.bot_turns import BotTurns
from wizard_game.session.workers.worker import Jobs

if TYPE_CHECKING:
    from wizard_game.bots.advice import Verdict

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

    def warn(self, move: Move, verdict: Verdict) -> None:
        """The person may choose again, or have the move played after all."""

    def tell_of_failure(self) -> None: ...

    def finish(self) -> None: ...


class Preferences(Protocol):
    @property
    def blunder_warning(self) -> bool: ...

    @property
    def play_forced_cards(self) -> bool: ...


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
        self.assistant = Assistant(game, worker, front.tell_of_failure)
        self.asking = False
        self._bots = BotTurns(game, worker)
        self._stand_in_round: int | None = None
        self._seconds_idle = 0.0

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
        thinking = self.assistant.thinking
        if checked := self.assistant.take_check():
            self._judge(*checked)
        elif self.assistant.take_hint():
            self._front.suggest(self.assistant.hint[0].move)
            self.game.mark_assisted()
        return changed or thinking

    def choose(self, move: Move) -> None:
        """The person's answer, which must be legal."""
        if self._warns and not self.assistant.knows_to_be_sound(move):
            self.assistant.check(move)
        else:
            self.play(move)

    def play(self, move: Move) -> None:
        self._end_question()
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
        return self._preferences.blunder_warning and self._has_choice and not self.scripted

    @property
    def _needs_person(self) -> bool:
        if not self.game.waits_for_person or self.standing_in:
            return False
        is_forced_card = self.game.view.decision is Card and not self._has_choice and not self.scripted
        return not (is_forced_card and self._preferences.play_forced_cards)

    def _advance(self, seconds: float) -> bool:
        """A bot is asked at once, so that it thinks while the last move is still being shown."""
        asks = self._needs_person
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
            self.asking = True
            self._front.ask()
            if self._warns:
                self.assistant.weigh()  # while the player thinks
        elif move is None:
            return False
        else:
            self.play(move)
        return True

    def _judge(self, move: Move, blunder: Verdict | None) -> None:
        if blunder:
            self.game.mark_assisted()
            self._front.warn(move, blunder)
        else:
            self.play(move)

    def _end_question(self) -> None:
        self.asking = False
        self.assistant.reset()
