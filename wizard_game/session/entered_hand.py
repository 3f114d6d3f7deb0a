"""A round from a real table, entered move by move. Only the person's own hand is known."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace

from wizard_game.bots.roster import Level
from wizard_game.core.cards import UNKNOWN, Card
from wizard_game.core.deal import Deal
from wizard_game.core.errors import RuleError
from wizard_game.core.language import tr
from wizard_game.core.moves import Decision, Move, card_given_up
from wizard_game.core.rules import Rules
from wizard_game.core.view import View
from wizard_game.games.extreme.moves import Pay, Predict, TakeBlackWizard
from wizard_game.games.wizard.moves import Bid, NameTrump
from wizard_game.games.wizard.special.cloud import ChangeBid
from wizard_game.games.wizard.special.declaring import Declare
from wizard_game.games.wizard.special.juggler import Pass
from wizard_game.games.wizard.special.vampire import VAMPIRE
from wizard_game.games.wizard.special.werewolf import WEREWOLF
from wizard_game.games.wizard.special.witch import Swap
from wizard_game.session.new_games import Origin, new_game, played_on_from
from wizard_game.session.record import Point, Record, RoundRecord, Seat

_WORDS: dict[Decision | None, tuple[str, int | None]] = {
    Bid: ("bid", 1),
    ChangeBid: ("bid", 1),
    NameTrump: ("trump", 1),
    Declare: ("as", 1),
    Pass: ("pass", 1),
    Swap: ("swap", 2),
    Pay: ("pay", 1),
    Predict: ("seals", None),
}
"""By decision: the word of its moves, which need not be typed, and how many words follow it."""


def seat_name(seat: int) -> str:
    return tr("Player {n}", n=seat + 1)


def asked_round(
    rules: Rules, name: str, dealer: int, hand: Sequence[Card], stock: Sequence[Card], werewolf: int = 0
) -> Record:
    """`werewolf` is the opponent who was dealt that card, if any. Raises RuleError."""
    options = {name: value for name, value in rules.options.items() if name != "clairvoyance"}  # it hides the hand
    rules, hands = rules.with_options(rules.players, options).opening_with(len(hand)), [tuple(hand)]
    for seat in range(1, rules.players):
        hands.append((WEREWOLF if seat == werewolf else UNKNOWN, *[UNKNOWN] * (len(hand) - 1)))
    rules.check_deal(deal := Deal(tuple(hands), tuple(stock)), 0)
    others = (Seat(seat_name(seat), Level.ADEPT) for seat in range(1, rules.players))
    record = new_game(rules, [Seat(name), *others], random.Random())
    return replace(record, first_dealer=dealer, rounds=(RoundRecord(deal),), origin=Origin.ASKED)


def views_to_imagine(record: Record, point: Point) -> list[View]:
    """The person's views at the end of each round before the point, and at the point."""
    match = record.cut_at(point).replay()
    return [round_.view(record.viewer) for round_ in match.rounds[: point.round_index + 1]]


def for_practice(record: Record, imagined: Sequence[RoundRecord]) -> Record:
    """The record with bots in the other seats. A round that was entered by itself is the whole game."""
    rules = (
        record.rules.opening_with(len(imagined[0].deal.hands[0]), alone=True)
        if len(record.rounds) == 1
        else record.rules
    )
    seats = (
        each._replace(bot=each.bot or Level.ADEPT) if seat != record.viewer else each
        for seat, each in enumerate(record.seats)
    )
    dealt = replace(record, rules=rules, seats=tuple(seats), rounds=tuple(imagined))
    return played_on_from(dealt, Point(len(imagined) - 1, len(imagined[-1].moves)))


class EnteredHand:
    """Hands each new state of the record to `save`."""

    def __init__(self, record: Record, save: Callable[[Record], None]) -> None:
        self._save = save
        self.record, self.match = record, record.replay()

    @property
    def view(self) -> View:
        return self.match.view(self.record.viewer)

    @property
    def point(self) -> Point:
        """Where the next move will stand."""
        index = self.match.round.index
        return Point(index, len(self.record.rounds[index].moves))

    @property
    def can_undo(self) -> bool:
        return any(self.record.moves())

    def enter(self, move: Move, turned_up: Card | None = None) -> None:
        """`turned_up` is for a move that has raised StockNeededError. Raises RuleError, and then changes nothing."""
        record, index, card = self.record, self.point.round_index, card_given_up(move)
        if card and self.match.to_move == self.view.seat and card not in self.view.hand:
            raise RuleError(tr("it is your turn, and you do not hold {card}", card=card.label))
        if turned_up:
            deal = record.rounds[index].deal
            record = _with_deal(record, index, deal._replace(stock=(*deal.stock, turned_up)))
            record.rules.check_deal(record.rounds[index].deal, index)
        match = record.replay() if turned_up else self.match
        match.apply(move)
        record = record.with_move(index, move)
        while unseen := next(filter(_is_unseen, match.legal() or ()), None):
            match.apply(unseen)
            record = record.with_move(index, unseen)
        self.record, self.match = record, match
        self._save(record)

    def first_typed(self, text: str) -> tuple[Move, str]:
        """The move with which the text begins, and the rest. A comma ends a prediction. Raises RuleError."""
        part, comma, later = text.lstrip(" ,").partition(",")
        words, (verb, count) = part.split(), _WORDS.get(self.match.round.decision, ("", 1))
        if words[0].lower() == str(TakeBlackWizard()):
            verb, count = "", 1
        words = words[words[0].lower() == verb :]
        own, rest = words[:count], words[count:] if count else []
        return self.record.rules.parse_move(" ".join((verb, *own))), " ".join(rest) + comma + later

    def undo(self) -> None:
        """Takes the last move back, with the passes that nobody saw, and with the card that a Vampire turned up."""
        point, move = [(point, move) for point, move in self.record.moves() if not _is_unseen(move)][-1]
        record, deal = self.record.cut_at(point), self.record.rounds[point.round_index].deal
        if move == VAMPIRE and len(deal.stock) == 2:
            record = _with_deal(record, point.round_index, deal._replace(stock=deal.stock[:1]))
        self.record, self.match = record, record.replay()
        self._save(record)


def _is_unseen(move: Move) -> bool:
    """Whether the move parts with an unknown card, such as one that is passed between two opponents."""
    return card_given_up(move) == UNKNOWN


def _with_deal(record: Record, index: int, deal: Deal) -> Record:
    rounds = list(record.rounds)
    rounds[index] = rounds[index]._replace(deal=deal)
    return replace(record, rounds=tuple(rounds))
