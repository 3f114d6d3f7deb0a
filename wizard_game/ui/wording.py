"""Small turns of phrase that many screens share."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date, datetime
from typing import TYPE_CHECKING

from wizard_game.bots.roster import Character
from wizard_game.core.cards import Card, in_order
from wizard_game.core.language import tr, tr_in
from wizard_game.storage.settings import CARD_BACKS, PORTRAITS, TABLES, Settings
from wizard_game.ui.drawing.cards import BACK

if TYPE_CHECKING:
    from wizard_game.core.variant import Variant
    from wizard_game.session.record import Record, Seat

_OWN_PORTRAIT = "own portrait"
_NAMESAKES = {each.label: each for each in Character}
_NO_NAME = "You"
_NO_NAMES = (_NO_NAME, "Du")  # release 0.1.0 stored it in the language of the day


def number(value: float, *, signed: bool = False, decimals: int = 0) -> str:
    """The number with a true minus sign, and the language's decimal mark."""
    rounded = round(value, decimals)
    sign = "−" if rounded < 0 else "+" if signed and rounded else ""
    return sign + f"{abs(rounded):.{decimals}f}".replace(".", tr_in("the decimal mark", "."))


def points(rules: Variant, value: float, *, signed: bool = False, decimals: int = 0) -> str:
    """Penalties read as negative, so that on every screen more is better."""
    return number(value * rules.point_sign, signed=signed, decimals=decimals)


def tenths(value: float) -> str:
    """The number to a tenth, without a decimal that is zero."""
    return number(value, decimals=int(round(value, 1) != round(value)))


def loss(value: float) -> str:
    """Words a loss of points, with a decimal only below 10, since it is an estimate."""
    return number(value, decimals=int(abs(value) < 10))


def percent(share: float) -> str:
    """Words a share in percent. It is never rounded to 0 or 100."""
    return tr("{n}%", n=round(100 * share) if share in (0, 1) else min(99, max(1, round(100 * share))))


def ordinal(place: int) -> str:
    return (tr("1st"), tr("2nd"), tr("3rd"))[place - 1] if place <= 3 else tr("{n}th", n=place)


def day(when: date) -> str:
    return tr("{year}-{month}-{day}", year=when.year, month=f"{when.month:02}", day=f"{when.day:02}")


def month(when: date) -> str:
    names = tr("January February March April May June July August September October November December").split()
    return f"{names[when.month - 1]} {when.year}"


def weekdays() -> list[str]:
    return tr("Mon Tue Wed Thu Fri Sat Sun").split()


def day_started(started: str) -> str:
    """The day on which a game was started, in words. Empty if the record does not say."""
    try:
        return day(datetime.fromisoformat(started))
    except ValueError:
        return ""


def named(name: str, value: object) -> str:
    return tr("{name}: {value}", name=name, value=value)


def listed(cards: Iterable[Card]) -> str:
    return ", ".join(card.label for card in in_order(cards))


def holding(seat: Seat, cards: Iterable[Card]) -> str:
    return tr("{name} holds {cards}.", name=seat.name, cards=listed(cards))


def sentence(fragment: object) -> str:
    """Makes a sentence of a refusal, which the rules word for the middle of a line."""
    text = str(fragment)
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")


def portrait_of(seat: Seat, mood: str = "resting", role: str | None = None) -> str:
    """The person's own has one expression. A role's portrait takes the place of the seat's."""
    if seat.bot is None and not role:
        return _OWN_PORTRAIT
    sitter = role or seat.character or _NAMESAKES.get(seat.name, "automaton")
    return f"portraits/{sitter}" if mood == "resting" else f"portraits/{sitter}-{mood}"


def portrait_file(choice: str) -> str:
    return "portraits/player" if choice == PORTRAITS[0] else f"portraits/player-{choice}"


def back_file(choice: str) -> str:
    return "back" if choice == CARD_BACKS[0] else f"back-{choice}"


def choice_names(setting: str) -> dict[str, str]:
    """The names of the portraits, the card backs or the tables."""
    portraits = tr("Apprentice"), tr("Ranger"), tr("Knight"), tr("Bard"), tr("Herbalist"), tr("Goblin")
    backs = tr("Astrolabe"), tr("Harlequin"), tr("Tide"), tr("Ivy"), tr("Honeycomb"), tr("Maze")
    rooms = tr("Observatory"), tr("Tavern"), tr("Library"), tr("Grotto")
    pairs = {
        "portrait": (PORTRAITS, (*portraits, tr("Moon Fox"), tr("Dragon"), tr("Archmage"))),
        "card_back": (CARD_BACKS, (*backs, tr("Rose Window"), tr("Phoenix"), tr("Eclipse"))),
        "table": (TABLES, (*rooms, tr("Forge"), tr("Theatre"), tr("Rookery"))),
    }
    return dict(zip(*pairs[setting], strict=True))


def reward(setting: str, choice: str) -> str:
    name = choice_names(setting)[choice]
    return {
        "portrait": tr("Portrait “{name}”", name=name),
        "card_back": tr("Card back “{name}”", name=name),
        "table": tr("Table “{name}”", name=name),
    }[setting]


def chosen_pictures(settings: Settings) -> dict[str, str]:
    return {_OWN_PORTRAIT: portrait_file(settings.portrait), BACK: back_file(settings.card_back)}


def player_name(settings: Settings) -> str:
    """The name as a record stores it."""
    return settings.name or _NO_NAME


def seats_shown(record: Record, settings: Settings) -> tuple[Seat, ...]:
    """A person who has given no name is called in the language of the moment."""
    return tuple(
        seat._replace(name=tr("You"))
        if not seat.bot and seat.name in _NO_NAMES and seat.name != settings.name
        else seat
        for seat in record.seats
    )
