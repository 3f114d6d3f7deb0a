"""Two moves side by side, and the clauses that both games' detectors build their causes from."""

from collections import Counter
from functools import cached_property

from wizard_game.coach.clauses import Clause
from wizard_game.coach.ideas import Idea
from wizard_game.coach.samples import Sample
from wizard_game.core.cards import Card
from wizard_game.core.view import View

Cause = tuple[Idea, list[Clause]]
HOPELESS = 0.02
"""A call that no move makes more often than this is as good as lost."""
_MUCH = 0.15


def exact(kind: str, **facts: object) -> Clause:
    return Clause(kind, {name: each if isinstance(each, int) else str(each) for name, each in facts.items()})


class Contrast:
    def __init__(self, view: View, best: Sample, other: Sample, bar: float = 1) -> None:
        """`bar` scales how large a difference must be to be told. It must be beyond the noise at any bar."""
        self.view, self.best, self.other, self._bar = view, best, other, bar

    def compared(
        self, kind: str, event: str, more: Sample, less_event: str = "", by: float = 0.1, **facts: object
    ) -> list[Clause]:
        """The clause, if the event is clearly more frequent after the one move than after the other. Otherwise none."""
        less = self.other if more is self.best else self.best
        if not more.exceeds(event, less, less_event, by * self._bar):
            return []
        return [exact(kind, **facts)._replace(figures=(more.figure(event), less.figure(less_event or event)))]

    @staticmethod
    def measured(kind: str, event: str, sample: Sample, **facts: object) -> Clause:
        return exact(kind, **facts)._replace(figures=(sample.figure(event),))

    @property
    def strays_over(self) -> bool:
        """Whether the other move's fault is more in tricks too many than in tricks too few."""
        over, under = (worse - better for worse, better in zip(self.other.strayings, self.best.strayings, strict=True))
        return over > under

    @cached_property
    def unseen(self) -> Counter[Card]:
        return Counter(self.view.rules.deck) - Counter((*self.view.hand, *self.view.shown_cards))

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

    def takes_more_now(self, more: Sample) -> list[Clause]:
        """If the one card takes this trick much more often than the other."""
        less = self.other if more is self.best else self.best
        winner, loser = card_of(more), card_of(less)
        if not more.exceeds("now", less, by=_MUCH * self._bar):
            return []
        if self.can_take(loser) and self.is_sure(winner):
            return [self.measured("now_sure", "now", less, card=winner)]
        if self.can_take(loser):
            return self.compared("now", "now", more)
        if self.is_sure(winner):
            return [exact("now_only", card=winner, loser=loser)]
        return [self.measured("now_or_never", "now", more, loser=loser)]

    def takes_alike_now(self) -> list[Clause]:
        cards = card_of(self.best), card_of(self.other)
        if not any(map(self.can_take, cards)):
            return [exact("neither_takes", card=cards[0], loser=cards[1])]
        return [exact("either_takes", card=cards[0], loser=cards[1])] if all(map(self.is_sure, cards)) else []

    def later_winners(self, more: Sample) -> list[Card]:
        """The third cards that take a later trick clearly more often after the one move; the most so first."""
        less = self.other if more is self.best else self.best
        cards = [card for card in dict.fromkeys(self.view.hand) if card not in (self.best.move, self.other.move)]
        gains = {card: more.share(f"later {card}") - less.share(f"later {card}") for card in cards}
        clear = [card for card in cards if more.exceeds(f"later {card}", less, by=0.1 * self._bar)]
        return sorted(clear, key=lambda card: -gains[card])

    def kept_card_wins(self, kind: str, keeper: Sample) -> list[Clause]:
        """If the card that this move keeps takes a later trick more often than the card that the other move keeps."""
        spender = self.other if keeper is self.best else self.best
        return self.compared(kind, f"later {spender.move}", keeper, f"later {keeper.move}")


def card_of(sample: Sample) -> Card:
    assert isinstance(sample.move, Card)
    return sample.move
