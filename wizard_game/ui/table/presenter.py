"""What the window asks of a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple

from wizard_game.characters.turning_points import new_leader
from wizard_game.core.cards import Card
from wizard_game.core.events import CardPlayed, Dealt, Event, RoundScored, TrickTaken
from wizard_game.core.moves import Move
from wizard_game.session.record import Seat
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import TEXT, Colour
from wizard_game.ui.table.animation.beats import Beat, Gather, HoldTrick, Pause, PlayCard
from wizard_game.ui.table.animation.moments import NewLeader, Score
from wizard_game.ui.table.parts.picture import Picture, V
from wizard_game.ui.table.parts.tips import Tip
from wizard_game.ui.table.prompts.asking import Asking
from wizard_game.ui.table.prompts.prompt import Prompt


class LogLine(NamedTuple):
    seat: int | None
    text: str


class Presenter(ABC, Generic[V]):
    """Draws and words a game's own parts. It knows no rule: the view has the facts."""

    @abstractmethod
    def draw_stock(self, table: Picture[V], *, hides_trump: bool) -> None:
        """Trump, and whatever else belongs to no seat."""

    @abstractmethod
    def stock_tips(self, table: Picture[V]) -> list[Tip]: ...

    @abstractmethod
    def draw_figure(self, table: Picture[V], seat: int, box: Box) -> None:
        """A seat's prediction against its tricks, at a glance."""

    @abstractmethod
    def draw_tokens(self, table: Picture[V], seat: int, box: Box) -> None:
        """Draws a seat's prediction and tricks as things on the cloth."""

    @abstractmethod
    def draw_tally(self, ui: Frame, box: Box, view: V, seat: int) -> None:
        """Draws a seat's prediction against its tricks in small, away from the table."""

    @abstractmethod
    def standing(self, view: V, seat: int) -> tuple[str, Colour]:
        """A seat's prediction against its tricks in a few words, and their colour."""

    @abstractmethod
    def stock_in_words(self, view: V) -> str: ...

    @abstractmethod
    def figure_in_words(self, view: V, seat: int) -> str:
        """The seat's figure in words, with all that the figure and the tokens show."""

    @abstractmethod
    def dealing(self, view: V) -> list[Beat]: ...

    @abstractmethod
    def beats(self, before: V, after: V) -> list[Beat]:
        """The beats for one of the game's own events, which ends the log of `after`."""

    @abstractmethod
    def prompt(self, view: V, asking: Asking) -> Prompt:
        """The prompt for a decision other than a card."""

    @abstractmethod
    def log_line(self, event: Event, seats: Sequence[Seat]) -> LogLine | None: ...

    @abstractmethod
    def outcome(self, result: Any, seat: int) -> str:
        """How a round went for a seat."""

    @abstractmethod
    def sheet_note(self, result: Any, seat: int) -> str:
        """How a round went for a seat, short enough for a corner of the score sheet."""

    def spoken_line(self, event: Event, seats: Sequence[Seat]) -> LogLine | None:
        """The event's line for speech, which also has some that the log leaves out."""
        return self.log_line(event, seats)

    def card_rules(self) -> Mapping[Card, str]:
        """The rules in a sentence, for the cards that need explaining."""
        return {}

    def at_rest(self, view: V) -> Beat:
        """The table while nothing moves."""
        return Beat(view)

    def sheet_symbols(self, result: Any) -> list[str]:
        """The symbols for a round's margin on the score sheet."""
        return [f"symbols/suit-{result.trump}"] if result.trump else []

    def role(self, view: V, seat: int) -> str | None:
        """The portrait of a role that the seat has taken on, if any."""
        return None

    def draw_move(self, ui: Frame, box: Box, move: Move, seats: Sequence[Seat], colour: Colour = TEXT) -> None:
        if isinstance(move, Card):
            icon, box = box.cut_left(18, 6)
            ui.picture(f"symbols/suit-{move.suit or move}", icon.centred(18))
        ui.text(move.label, box, 16, colour, Face.BOLD)

    def beats_for(self, before: V, after: V, seats: Sequence[Seat]) -> list[Beat]:
        """The beats for the event that ends the log of `after`."""
        match after.log[-1]:
            case Dealt():
                return self.dealing(after)
            case CardPlayed(seat, card):
                return [PlayCard(before, after, seat, card)]
            case TrickTaken():
                return [HoldTrick(before, seats), Gather(before, seats)]
            case RoundScored():
                crowning = [] if (leader := new_leader(after)) is None else [NewLeader(after, leader, seats)]
                return [Score(before, after), *crowning, Pause(after)]
            case _:
                return self.beats(before, after)
