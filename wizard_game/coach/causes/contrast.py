"""Two moves side by side, and what both games' detectors build their causes from."""

from collections import Counter
from functools import cached_property

from wizard_game.coach.clauses import Clause, Evidence, said
from wizard_game.coach.ideas import Idea
from wizard_game.coach.samples import Sample
from wizard_game.core.cards import Card
from wizard_game.core.view import View

Cause = tuple[Idea | None, list[Clause]]
"""The first clause can stand alone. A second one gives way to a cause at the table."""
HOPELESS = 0.02
"""A call that no move makes more often than this is as good as lost."""
_MUCH = 0.15


class Contrast:
    def __init__(self, view: View, best: Sample, other: Sample, bar: float = 1) -> None:
        """`bar` scales how large a difference must be to be told. It must be beyond the noise at any bar."""
        self.view, self.best, self.other, self._bar = view, best, other, bar

    def opposite(self, sample: Sample) -> Sample:
        return self.other if sample is self.best else self.best

    def more(self, sample: Sample, event: str, less_event: str = "", by: float = 0.1) -> Evidence:
        """Evidence that the event is clearly more frequent after this move than after the opposite one."""
        return sample.exceeds(event, self.opposite(sample), less_event, by * self._bar)

    @property
    def strays_over(self) -> bool:
        """Whether the other move's fault is more in tricks too many than in tricks too few."""
        over, under = (worse - better for worse, better in zip(self.other.strayings, self.best.strayings, strict=True))
        return over > under

    def straying(self) -> list[Clause]:
        """Names only the way in which the other move goes wrong."""
        kind, side = ("overshoots", "over") if self.strays_over else ("falls_short", "under")
        return said(kind, self.more(self.other, side, by=0.05))

    @cached_property
    def unseen(self) -> Counter[Card]:
        return Counter(self.view.rules.deck) - Counter((*self.view.hand, *self.view.shown_cards))

    @property
    def kept(self) -> list[Card]:
        """The hand after the best card."""
        return list((Counter(self.view.hand) - Counter([card_of(self.best)])).elements())

    def can_take(self, card: Card) -> bool:
        return True in self._outcomes(card)

    def is_sure(self, card: Card) -> bool:
        return False not in self._outcomes(card)

    def _outcomes(self, card: Card) -> set[bool]:
        """Whether it takes the trick: however it is declared, and with or without any unseen card after it."""
        view, now = self.view, self.view.tricks_after(card)
        is_last = len(view.trick.cards) == view.players - 1
        endings = [now, *(view.tricks_after(each, trick) for trick in now for each in self.unseen if not is_last)]
        return {trick.taker == view.seat for each in endings for trick in each} if all(endings) else {True, False}

    def takes_more_now(self, more: Sample) -> Evidence:
        """What a card will be declared as is a later choice, which another search may make otherwise."""
        is_settled = all(len(self.view.tricks_after(card_of(each))) == 1 for each in (self.best, self.other))
        return self.more(more, "now", by=_MUCH if is_settled else 2 * _MUCH / self._bar)

    def who_takes_more(self, more: Sample) -> list[Clause]:
        winner, loser = card_of(more), card_of(self.opposite(more))
        if not (now := self.takes_more_now(more)):
            return []
        kind = "now_only" if self.is_sure(winner) and not self.can_take(loser) else "now"
        return said(kind, now, card=winner, loser=loser)

    def later_winner(self, more: Sample) -> tuple[Card | None, Evidence]:
        """The third card that most clearly takes a later trick more often after the one move."""
        cards = [card for card in dict.fromkeys(self.view.hand) if card not in (self.best.move, self.other.move)]
        found = [(card, self.more(more, f"later {card}")) for card in cards]
        return max([(None, ()), *found], key=lambda each: gap_of(each[1]))

    def kept_card_wins(self, keeper: Sample) -> Evidence:
        """Evidence that the card which this move keeps takes a later trick more often than the one which the other
        keeps.
        """
        return self.more(keeper, f"later {self.opposite(keeper).move}", f"later {keeper.move}")


def gap_of(comparison: Evidence) -> int:
    return comparison[0].times - comparison[1].times if comparison else 0


def card_of(sample: Sample) -> Card:
    assert isinstance(sample.move, Card)
    return sample.move
