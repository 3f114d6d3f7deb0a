"""A whole game: its rounds in turn, and who wins."""

from collections.abc import Sequence

from wizard_game.core.deal import Deal
from wizard_game.core.errors import IllegalMoveError
from wizard_game.core.language import tr
from wizard_game.core.moves import Move
from wizard_game.core.result import RoundResult
from wizard_game.core.round import Round, Watcher
from wizard_game.core.rules import Rules
from wizard_game.core.view import View


class Match:
    """Plays the deals that it is given, which may be fewer than the game has rounds."""

    def __init__(self, rules: Rules, deals: Sequence[Deal], first_dealer: int) -> None:
        self.rules = rules
        self.rounds: list[Round] = []
        self._deals = tuple(deals)
        self._first_dealer = first_dealer
        self._start_next_round()

    @property
    def round(self) -> Round:
        """The round in play, or else the last one played."""
        return self.rounds[-1]

    @property
    def results(self) -> tuple[RoundResult, ...]:
        return self.round.results if self.rounds else ()

    @property
    def to_move(self) -> int | None:
        return self.round.to_move if self.rounds else None

    @property
    def finished(self) -> bool:
        return len(self.results) == len(self.rules.hand_sizes)

    @property
    def totals(self) -> tuple[int, ...]:
        return self.rules.totals(self.results)

    @property
    def winners(self) -> tuple[int, ...]:
        places = self.rules.places(self.results) if self.finished else ()
        return tuple(seat for seat, place in enumerate(places) if place == 1)

    def legal(self) -> tuple[Move, ...] | None:
        return self.round.legal() if self.rounds else ()

    def forced_move(self) -> Move | None:
        """The next move, if there is no choice about it."""
        legal = self.legal() or ()
        return self.round.blind_move() or (legal[0] if len(legal) == 1 else None)

    def view(self, seat: int) -> View:
        return self.round.view(seat)

    def apply(self, move: Move, watcher: Watcher | None = None) -> None:
        """An illegal move raises IllegalMoveError and changes nothing."""
        if self.to_move is None:
            raise IllegalMoveError(tr("no round is left to play"))
        self.round.apply(move, watcher)
        if self.round.over and self._start_next_round() and watcher:
            watcher()

    def _start_next_round(self) -> bool:
        index = len(self.rounds)
        if index == len(self._deals):
            return False
        dealer = (self._first_dealer + index) % self.rules.players
        self.rounds.append(self.rules.start_round(self._deals[index], dealer, self.results))
        return True
