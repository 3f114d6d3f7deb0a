"""Small turns of phrase that many screens share."""

from wizard_game.bots.roster import Character
from wizard_game.core.language import tr, tr_in
from wizard_game.core.variant import Variant
from wizard_game.session.record import Record, Seat
from wizard_game.storage.settings import Settings

_NO_NAME = "You"
_NO_NAMES = (_NO_NAME, "Du")  # release 0.1.0 stored it in the language of the day


def number(value: float, *, signed: bool = False, decimals: int = 0) -> str:
    """With a true minus sign, and the language's decimal mark."""
    rounded = round(value, decimals)
    sign = "−" if rounded < 0 else "+" if signed and rounded else ""
    return sign + f"{abs(rounded):.{decimals}f}".replace(".", tr_in("the decimal mark", "."))


def points(rules: Variant, value: float, *, signed: bool = False, decimals: int = 0) -> str:
    """Penalties read as negative, so that on every screen more is better."""
    return number(value * rules.point_sign, signed=signed, decimals=decimals)


def loss(value: float) -> str:
    """No more exact than an estimate can be."""
    return number(value, decimals=int(abs(value) < 10))


def percent(share: float) -> str:
    return tr("{n}%", n=round(100 * share))


def ordinal(place: int) -> str:
    return (tr("1st"), tr("2nd"), tr("3rd"), tr("4th"), tr("5th"), tr("6th"))[place - 1]


def sentence(fragment: object) -> str:
    """The rules word their refusals for the middle of a line."""
    text = str(fragment)
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")


def portrait_of(seat: Seat) -> str:
    if seat.bot is None:
        return "portraits/player"
    namesake = next((each for each in Character if each.label == seat.name), "automaton")
    return f"portraits/{seat.character or namesake}"


def player_name(settings: Settings) -> str:
    """As a record stores it."""
    return settings.name or _NO_NAME


def seats_shown(record: Record, settings: Settings) -> tuple[Seat, ...]:
    """A person who has given no name is called in the language of the moment."""
    return tuple(
        seat._replace(name=tr("You"))
        if not seat.bot and seat.name in _NO_NAMES and seat.name != settings.name
        else seat
        for seat in record.seats
    )
