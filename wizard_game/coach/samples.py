"""What happened after one move, over all the imagined deals.

An event is named by a word and perhaps a detail:

| Event | The seat ... |
|---|---|
| `made`, `within N` | ends without fault; loses at most N points |
| `over`, `under` | ends with a trick too many, or a further black seal; with a trick too few, or a seal left over |
| `left SEAL` | is left with that kind of seal |
| `now`, `later CARD`, `later in SUIT` | takes this trick; a later one with that card; with any of that suit |
| `with CARD`, `one too many CARD` | takes any trick with that card; does so, and ends `over` |
| `misfit` | leaves this trick to another seat, which has no seal for it |
| `wins` | wins the game, alone or not |
| `made also BID` | ends without fault, as it does on the same deal after that other bid |
| `taken by SEATS`, `trumped by SEATS` | leaves this trick to one of those seats; which does not follow suit |
| `made by SEAT`, `holds SEAT WHAT` | sees that seat end without fault; which holds something, as in `coach.holdings` |
"""

import math
from functools import cache, cached_property, reduce
from operator import or_

import numpy as np

from wizard_game.bots.rounds.cards import CARDS, CODES, SUIT, SUITS, Array
from wizard_game.bots.search.play_outs import PlayOuts
from wizard_game.coach.clauses import MORE, RANGES, Evidence, Figure
from wizard_game.coach.holdings import holds
from wizard_game.core.cards import Card
from wizard_game.core.moves import Move, card_given_up
from wizard_game.core.rules import Rules
from wizard_game.core.tricks import Trick
from wizard_game.games.extreme.seals import Seal
from wizard_game.games.extreme.view import ExtremeView

CLEAR = 4
"""In standard errors. Many causes are tried for each mistake, so one of them could pass a lower bar by chance."""
_DRIFT = 0.04
"""How far a share may move when later choices are searched further."""


class Sample:
    def __init__(self, play_outs: PlayOuts, move: Move, played_as: Move) -> None:
        """`played_as` is the move that stood in for this one, if nothing can tell them apart."""
        self.move, self._goal, self.trace = move, play_outs.goal, play_outs.traces[played_as]
        self._view, self._play_outs = play_outs.position.view, play_outs
        cards = card_given_up(move), card_given_up(played_as)
        self._swapped = dict((cards, cards[::-1]))
        self._mine: Array = self.trace.takers == self._view.seat
        self.tricks: Array = self._mine.sum(axis=0)
        """By deal: how many more the seat takes."""
        self.deals = cache(self._deals)

    def share(self, event: str) -> float:
        return float(self.deals(event).mean())

    def figure(self, event: str, claim: str = "") -> Figure:
        """How often the event happens, in percent. It is never rounded to 0 or 100."""
        share = self.share(event)
        times = round(100 * share) if share in (0, 1) else min(99, max(1, round(100 * share)))
        return Figure(str(self.move), event, times, claim)

    def shows(self, event: str, claim: str) -> Evidence:
        """Evidence that the event is likely, say: within that word's range by more than the luck of the deals."""

        def margin(bound: float) -> float:
            return _DRIFT + 3 * math.sqrt(bound * (1 - bound) / self._play_outs.deals) if 0 < bound < 1 else 0

        low, high = RANGES[claim]
        return (self.figure(event, claim),) if low + margin(low) <= self.share(event) <= high - margin(high) else ()

    def exceeds(self, event: str, other: "Sample", other_event: str = "", by: float = 0.1) -> Evidence:
        """Evidence that it happens more often here, by enough to matter and beyond the luck of the deals."""
        here, there = self.deals(event), other.deals(other_event or event)
        more, fewer = int((here & ~there).sum()), int((there & ~here).sum())
        is_clear = more - fewer > CLEAR * math.sqrt(more + fewer) and more - fewer >= by * len(here)
        return (self.figure(event, MORE), other.figure(other_event or event)) if is_clear else ()

    @property
    def strayings(self) -> tuple[float, float]:
        """On average: the tricks too many, and those too few."""
        over, under = self._strayed
        return float(over.mean()), float(under.mean())

    def tricks_with(self, card: Card) -> float:
        """The tricks that the card takes on average, over all its copies."""
        return float(self._credited_to(card).mean())

    @cached_property
    def _strayed(self) -> tuple[Array, Array]:
        too_few, too_many = self.trace.leftovers
        return too_many, too_few

    def _deals(self, event: str) -> Array:
        """By deal: whether it happens."""
        deals: Array
        assert isinstance(self._view.rules, Rules)
        match event.split():
            case ["made"]:
                deals = self._goal.own(self.trace.scores) >= 0
            case ["within", points]:
                deals = self._goal.own(self.trace.scores) >= -int(points)
            case ["over" | "under" as side]:
                deals = self._strayed[side == "under"] > 0
            case ["now"]:
                deals = self._mine[0]
            case ["later", card]:
                deals = self._taken_with(self._view.rules.parse_card(card))[1:].sum(axis=0) > 0
            case ["with", card]:
                deals = self._credited_to(self._view.rules.parse_card(card)) > 0
            case ["later", "in", suit]:
                deals = reduce(or_, (self.deals(f"later {card}") for card in self._view.hand if card.suit == suit))
            case ["one", "too", "many", card]:
                deals = self.deals(f"with {card}") & self.deals("over")
            case ["made", "also", *bid]:
                other = self._play_outs.traces[self._view.rules.parse_move(" ".join(bid))]
                deals = self.deals("made") & (self._goal.own(other.scores) >= 0)
            case ["made", "by", seat]:
                deals = self._view.rules.point_sign * self.trace.scores[int(seat)] >= 0
            case ["taken", "by", *seats]:
                deals = np.isin(self.trace.takers[0], list(map(int, seats)))
            case ["trumped", "by", *seats]:
                suit = SUIT.take(self.trace.winning_cards[0])
                is_trumped = (suit == SUITS.index(self._view.trump)) & (suit != self.trace.suits_led[0])
                deals = self.deals(f"taken by {' '.join(seats)}") & is_trumped & bool(self._view.trump)
            case ["holds", seat, *what]:
                deals = holds(self._play_outs, int(seat), " ".join(what))
            case ["wins"]:
                deals = self._goal.shares_of_win(self.trace.scores) > 0
            case _:
                raise LookupError(event)
        return deals

    def _credited_to(self, card: Card) -> Array:
        """The card's tricks on each deal.

        Among cards that nothing tells apart, the wins are credited to the highest.
        """
        likeness, kept = self._play_outs.position.knowledge.likeness, set(self._view.hand) - {card_given_up(self.move)}
        equals = [each for each in kept if likeness(each) == likeness(card)] if card in kept else [card]
        tricks: Array = np.concatenate([self._taken_with(each) for each in equals]).sum(axis=0)
        return tricks if len(equals) == 1 else tricks > sum(each.rank > card.rank for each in equals)

    def _taken_with(self, card: Card) -> Array:
        """Whether the seat takes a trick with the card, as [trick, deal]."""
        taken: Array = self._mine & (self.trace.winning_cards == CODES[self._swapped.get(card) or card])
        return taken


class ExtremeSample(Sample):
    _view: ExtremeView

    @cached_property
    def _strayed(self) -> tuple[Array, Array]:
        view, leftovers = self._view, self.trace.leftovers
        return leftovers[-1] - view.seals.held[view.seat].count(Seal.BLACK), leftovers[:-1].sum(axis=0)

    def _deals(self, event: str) -> Array:
        match event.split():
            case ["left", seal]:
                return np.asarray(self.trace.leftovers[list(Seal).index(Seal(seal))] > 0)
            case ["misfit"]:
                return self._misfits()
        return super()._deals(event)

    def _misfits(self) -> Array:
        view, trace = self._view, self.trace

        @cache
        def is_misfit(taker: int, card: int, led: int) -> bool:
            trick = Trick(0, (taker, taker), (Card(SUITS[led], 1), CARDS[card]), best=1)
            return taker not in (view.seat, view.black_wizard) and not view.seals.fitting(trick)

        tricks = (each[0].tolist() for each in (trace.takers, trace.winning_cards, trace.suits_led))
        return np.array(list(map(is_misfit, *tricks)))
