"""The palette, and gradients that stretch over whichever shape they fill."""

from dataclasses import dataclass

NIGHT = "#080a1a"
INK = "#1d1226"
STOCK = "#f8f1df"
WHITE = "#ffffff"
GOLD = "#e6bd5e"
PALE_GOLD = "#fbeab4"
DEEP_GOLD = "#a8701f"
BRONZE = "#5a3510"


@dataclass(frozen=True)
class Gradient:
    """Evenly spaced `#rrggbb` or `#rrggbbaa` colours over the unit square."""

    element: str
    geometry: str
    colours: tuple[str, ...]


Paint = str | Gradient


def down(*colours: str) -> Gradient:
    return Gradient("linearGradient", 'x1="0" y1="0" x2="0" y2="1"', colours)


def across(*colours: str) -> Gradient:
    return Gradient("linearGradient", 'x1="0" y1="0" x2="1" y2="0"', colours)


def slant(*colours: str) -> Gradient:
    return Gradient("linearGradient", 'x1=".1" y1=".1" x2=".9" y2=".9"', colours)


def outward(*colours: str) -> Gradient:
    return Gradient("radialGradient", 'cx=".5" cy=".5" r=".5"', colours)


def domed(*colours: str) -> Gradient:
    """Shading for a round thing lit from the upper left."""
    return Gradient("radialGradient", 'cx=".38" cy=".34" r=".72"', colours)


def mix(first: str, second: str, share: float) -> str:
    channels = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in channels).hex()


def lighter(colour: str, share: float = 0.3) -> str:
    return mix(colour, "#fff6e0", share)


def darker(colour: str, share: float = 0.4) -> str:
    # Shadows lean to violet, which ties every picture to the night sky.
    return mix(colour, "#140a26", share)


def sheer(colour: str, opacity: float) -> str:
    return f"{colour}{round(opacity * 255):02x}"


def lit(colour: str) -> Gradient:
    """A material lit from the upper left."""
    return slant(lighter(colour, 0.18), colour, darker(colour, 0.5))


GILT = slant(PALE_GOLD, GOLD, DEEP_GOLD)
FOIL = slant(PALE_GOLD, GOLD, DEEP_GOLD, GOLD, PALE_GOLD, GOLD, DEEP_GOLD)
SILVER = slant("#ffffff", "#b8c0d8", "#646a8c")
