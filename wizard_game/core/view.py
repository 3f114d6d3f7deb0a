"""What one seat may know. A view is immutable, and holds no reference to the round that it was taken from."""

from dataclasses import dataclass
from functools import cached_property

from wizard_game.core.cards import Card, Suit
from wizard_game.core.events import CardPlayed, Event
from wizard_game.core.moves import Decision, Move
from wizard_game.core.result import RoundResult
from wizard_game.core.tricks import Trick
from wizard_game.core.variant import Variant


@dataclass(frozen=True)
class View:
    """The part that both games share. Each game's view adds its own fields."""

    rules: Variant
    seat: int
    results: tuple[RoundResult, ...]
    round_index: int
    dealer: int
    hands: tuple[tuple[Card, ...] | None, ...]
    """By seat, in order; None for a hand that this seat cannot see, which may be its own."""
    cards_held: tuple[int, ...]
    trump: Suit | None
    tricks: tuple[Trick, ...]
    trick: Trick
    to_move: int | None
    decision: Decision | None
    legal: tuple[Move, ...] | None
    """Empty unless this seat is to move and can see its choices; None when there are too many to list."""
    log: tuple[Event, ...]

    @property
    def players(self) -> int:
        return self.rules.players

    @property
    def hand(self) -> tuple[Card, ...]:
        return self.hands[self.seat] or ()

    @property
    def hand_size(self) -> int:
        """Cards dealt to each seat this round."""
        return self.rules.hand_sizes[self.round_index]

    @property
    def totals(self) -> tuple[int, ...]:
        return self.rules.totals(self.results)

    @property
    def tricks_won(self) -> tuple[int, ...]:
        takers = [trick.taker for trick in self.tricks]
        return tuple(takers.count(seat) for seat in range(self.players))

    @property
    def finished(self) -> bool:
        return len(self.results) == len(self.rules.hand_sizes)

    @property
    def shown_cards(self) -> tuple[Card, ...]:
        """Every card that has been shown this round, and is in no hand."""
        return tuple(card for trick in (*self.tricks, self.trick) for card in trick.cards)

    @cached_property
    def voids(self) -> tuple[frozenset[Suit], ...]:
        """By seat, the suits that it has failed to follow. A Wizard or a Jester proves nothing."""
        voids: list[set[Suit]] = [set() for _ in range(self.players)]
        for trick in (*self.tricks, self.trick):
            if suit := trick.suit:
                for seat, card in zip(trick.seats, trick.cards, strict=True):
                    if card.suit not in (suit, None):
                        voids[seat].add(suit)
        return tuple(map(frozenset, voids))

    @property
    def known_cards(self) -> tuple[tuple[Card, ...], ...]:
        """By seat: the cards that are known to be in a hand that cannot be seen."""
        return ((),) * self.players

    def may_hold(self, seat: int, card: Card) -> bool:
        """Whether the seat may hold an unseen card, as far as its play has shown."""
        return card.suit not in self.voids[seat]

    def faces_of(self, card: Card) -> tuple[Card, ...]:
        """What the card may count as if it is played now. Empty if that hangs on a card of the stock."""
        return (card,)

    def tricks_after(self, card: Card, trick: Trick | None = None) -> list[Trick]:
        """The trick in play, or this one, once the card is played next: for each of its faces."""
        trick = trick or self.trick
        joined = trick.joined_by((trick.leader + len(trick.cards)) % self.players, card, self.trump)
        tricks = (joined if face == card else joined.last_counted_as(face, self.trump) for face in self.faces_of(card))
        return [self.rules.judged(each, self.trump) for each in tricks]

    def move_behind(self, index: int) -> Move | None:
        """The move whose first event has this place in the log. None if this seat may not see it."""
        event = self.log[index]
        return event.card if isinstance(event, CardPlayed) else None

    def tricks_wanted(self, seat: int) -> int | None:
        """How many more tricks the seat needs.

        Below 0 once the seat has too many. None if it has made no call that this view shows.
        """
        raise NotImplementedError

    def wants_trick(self, seat: int, suit: Suit | None) -> bool:
        """Whether the seat is known to have a use for a trick in that suit."""
        return (self.tricks_wanted(seat) or 0) > 0

    def score_now(self, seat: int) -> int | None:
        """What the seat would score if the round ended now, where this view can tell."""
        raise NotImplementedError
