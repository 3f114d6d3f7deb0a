"""What happened after one move, over all the imagined deals.

An event is named by a word and perhaps a detail:

| Event | The seat ... |
|---|---|
| `made`, `within N` | ends without fault; loses at most N points |
| `over`, `under` | ends with a trick too many, or a further black seal; with a trick too few, or a seal left over |
| `left SEAL` | is left with that kind of seal |
| `now`, `later CARD`, `later in SUIT` | takes this trick; a later one with that card; with any of that suit |
| `with CARD` | takes any trick with that card |
| `misfit` | leaves this trick to another seat, which has no seal for it |
| `wins` | wins the game, alone or not |
"""

import math
import operator
from collections.abc import Container
from functools import cache, cached_property, reduce

from wizard_game.bots.search.play_outs import PlayOuts
from wizard_game.bots.search.spoiling import weight_of_a_miss
from wizard_game.coach.clauses import Figure
from wizard_game.core.cards import Card
from wizard_game.core.moves import Move, card_given_up
from wizard_game.core.tricks import Trick
from wizard_game.games.extreme.seals import Seal
from wizard_game.games.extreme.view import ExtremeView

Deals = int
"""A byte for each deal, which is 1 where something holds."""
CLEAR = 4
"""In standard errors. Many causes are tried for each mistake, so one of them could pass a lower bar by chance."""


def _where(column: bytes, values: Container[int]) -> Deals:
    return int.from_bytes(column.translate(bytes(value in values for value in range(256))))


class Sample:
    def __init__(self, play_outs: PlayOuts, move: Move, played_as: Move) -> None:
        """`played_as` is the move that stood in for this one, if nothing can tell them apart."""
        self.move, self._play_outs, self.trace = move, play_outs, play_outs.traces[played_as]
        self._view = view = play_outs.position.view
        self._scores = play_outs.scores[played_as]
        cards = card_given_up(move), card_given_up(played_as)
        self._swapped = dict((cards, cards[::-1]))
        self._mine = [_where(takers, (view.seat,)) for takers in self.trace.takers]
        self._miss = weight_of_a_miss(view, play_outs.position.tuning.spoiling, play_outs.sampling.levels)
        self.count = len(self._scores)
        self.deals = cache(self._deals)

    def share(self, event: str) -> float:
        """Weighted as the chance of making the call is."""
        made, deals = self.deals("made"), self.deals(event)
        hits, misses = (deals & made).bit_count(), (deals & ~made).bit_count()
        return (hits + self._miss * misses) / (made.bit_count() + self._miss * (self.count - made.bit_count()))

    def figure(self, event: str) -> Figure:
        """Rounding never makes a certainty."""
        share = self.share(event)
        return Figure(
            str(self.move), event, round(100 * share) if share in (0, 1) else min(99, max(1, round(100 * share)))
        )

    def exceeds(self, event: str, other: "Sample", other_event: str = "", by: float = 0.1) -> bool:
        """Whether it happens more often here, by enough to matter and beyond the luck of the deals."""
        here, there = self.deals(event), other.deals(other_event or event)
        more, fewer = (here & ~there).bit_count(), (there & ~here).bit_count()
        return (
            more - fewer > CLEAR * math.sqrt(more + fewer)
            and self.share(event) - other.share(other_event or event) >= by
        )

    @cached_property
    def strayings(self) -> tuple[float, float]:
        """On average: the tricks too many, and those too few."""
        over, under = self._strayed
        return sum(over) / self.count, sum(under) / self.count

    @cached_property
    def tricks(self) -> bytes:
        """By deal: how many more the seat takes."""
        return sum(self._mine).to_bytes(self.count)

    @cached_property
    def _strayed(self) -> tuple[bytes, bytes]:
        view = self._view
        if isinstance(view, ExtremeView):
            *others, black = self.trace.leftovers
            had = view.seals.held[view.seat].count(Seal.BLACK)
            return bytes(count - had for count in black), bytes(map(sum, zip(*others, strict=True)))
        too_few, too_many = self.trace.leftovers
        return too_many, too_few

    def _deals(self, event: str) -> Deals:
        position, sign = self._play_outs.position, self._view.rules.point_sign
        match event.split():
            case ["made"]:
                return int.from_bytes(map(position.tuning.is_perfect, self._scores))
            case ["within", points]:
                return int.from_bytes(sign * score >= -int(points) for score in self._scores)
            case ["over" | "under" as side]:
                return _where(self._strayed[side == "under"], range(1, 256))
            case ["left", seal]:
                return _where(self.trace.leftovers[list(Seal).index(Seal(seal))], range(1, 256))
            case ["now"]:
                return self._mine[0]
            case ["later", card]:
                return reduce(operator.or_, self._tricks_with(self._view.rules.parse_card(card))[1:], 0)
            case ["with", card]:
                return reduce(operator.or_, self._tricks_with(self._view.rules.parse_card(card)), 0)
            case ["later", "in", suit]:
                return reduce(
                    operator.or_, (self.deals(f"later {card}") for card in self._view.hand if card.suit == suit)
                )
            case ["misfit"]:
                return self._misfits()
            case ["wins"]:
                return int.from_bytes(self._play_outs.goal.share_of_win(scores) > 0 for scores in self.trace.scores)
        raise LookupError(event)

    def tricks_with(self, card: Card) -> float:
        """On average, over all its copies."""
        return sum(deals.bit_count() for deals in self._tricks_with(card)) / self.count

    def _tricks_with(self, card: Card) -> list[Deals]:
        twin, codes = self._swapped.get(card, card), self._play_outs.position.knowledge.codes
        copies = {code for code, each in codes.cards.items() if each == twin}
        return [mine & _where(cards, copies) for mine, cards in zip(self._mine, self.trace.winning_cards, strict=True)]

    def _misfits(self) -> Deals:
        view, trace, codes = self._view, self.trace, self._play_outs.position.knowledge.codes
        assert isinstance(view, ExtremeView)

        @cache
        def is_misfit(taker: int, card: int, led: int) -> bool:
            trick = Trick(0, (taker, taker), (codes.piles[led][0], codes.cards[card]), best=1)
            return taker not in (view.seat, view.black_wizard) and not view.seals.fitting(trick)

        return int.from_bytes(map(is_misfit, trace.takers[0], trace.winning_cards[0], trace.suits_led[0]))
