"""What the other seats' calls and plays say of their cards and habits."""

from collections.abc import Callable, Container
from typing import Any, Generic

from wizard_game.bots.inference.habits import chances_of_casual
from wizard_game.bots.inference.sampler import Promise, TrickChance
from wizard_game.bots.inference.tells import evidence_from, surprises
from wizard_game.bots.knowledge import Knowledge, V
from wizard_game.bots.simulation.packed.round import IS_CASUAL, SEAT, PackedRound
from wizard_game.bots.simulation.packed.simulator import PackedSimulator
from wizard_game.bots.simulation.simulator import World


class Evidence(Generic[V]):
    """Reads nothing into them, which is sound under any rules."""

    def __init__(self, knowledge: Knowledge[V]) -> None:
        self.knowledge, self.view = knowledge, knowledge.view

    def trick_chance(self, code: int) -> TrickChance:
        return TrickChance(0, 0)

    def promise(self, seat: int) -> Promise | None:
        """What the seat's call says of its hand as dealt."""
        return None

    def card_odds(self, seat: int) -> list[float]:
        """By unseen card: the log of the odds that the seat holds it, up to a constant."""
        return [0.0] * len(self.knowledge.unseen)

    def chances_of_casual(self, at_first: float) -> list[float]:
        """By seat."""
        return [0.0] * self.view.players

    def tells(self, imagine: Callable[[], list[World]], unreadable: Container[int]) -> list[list[float]]:
        """By hidden seat, if plays can be read: more such odds, from how well they suit its hand in imagined worlds."""
        return []


class PackedEvidence(Evidence[V]):
    """Holds the plays against the rules of thumb."""

    def __init__(self, simulator: PackedSimulator[V, Any]) -> None:
        super().__init__(simulator.knowledge)
        self.simulator = simulator

    def chances_of_casual(self, at_first: float) -> list[float]:
        return chances_of_casual(self.simulator, at_first)

    def tells(self, imagine: Callable[[], list[World]], unreadable: Container[int]) -> list[list[float]]:
        simulator, knowledge = self.simulator, self.knowledge
        if not (self.view.hand and any(knowledge.played) and simulator.calls_are_known):
            return []
        deck, hidden = simulator.deck, simulator.hidden_in(worlds := imagine())
        packed: PackedRound = simulator.opening.repeated(len(worlds))
        for place, tallies in enumerate(simulator.opening.tallies):
            seat = tallies[SEAT]
            known = deck.hand_of(knowledge.played[seat] + knowledge.held[seat])
            imagined, packed.tallies[place][IS_CASUAL] = hidden.get(seat, (deck.hand_of(()), 0))
            packed.hands[place] = [packed.lanes.every(sure) | more for sure, more in zip(known, imagined, strict=True)]
        tricks = (*self.view.tricks, self.view.trick)
        plays = [(seat, knowledge.played[seat][index]) for index, trick in enumerate(tricks) for seat in trick.seats]
        suspects = [seat for seat in hidden if seat not in unreadable]
        seen = dict(zip(suspects, surprises(packed, plays, suspects, simulator.tuning.stake), strict=True))
        return [
            evidence_from(packed.lanes, seen.get(seat, 0), hand, knowledge.unseen) for seat, (hand, _) in hidden.items()
        ]
