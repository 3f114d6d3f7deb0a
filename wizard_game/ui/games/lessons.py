"""Sets a lesson's table."""

from collections.abc import Sequence

from wizard_game.bots.roster import Character, Level
from wizard_game.core.cards import Card
from wizard_game.core.deal import Deal
from wizard_game.core.rules import Rules
from wizard_game.session.record import Record, RoundRecord, Seat

_TEACHERS = (Character.MIRA, Character.BRAM)


def lesson_record(rules: Rules, name: str, first_dealer: int, deals: Sequence[Sequence[str]]) -> Record:
    """Each deal is the three hands and then the stock."""

    def cards(text: str) -> tuple[Card, ...]:
        return tuple(map(rules.parse_card, text.split()))

    seats = (Seat(name), *(Seat(teacher.label, Level.NOVICE, teacher) for teacher in _TEACHERS))
    rounds = (RoundRecord(Deal(tuple(map(cards, hands)), cards(stock))) for *hands, stock in deals)
    return Record(rules, seats, first_dealer, tuple(rounds))
