"""The five suits' colours and shapes. Each shape fills a square of 100 about the origin."""

from dataclasses import dataclass

from tools.art.drawing import Art, brush, fill, line
from tools.art.geometry import oval, polar, polygon, sparkle
from tools.art.paint import Paint


@dataclass(frozen=True)
class Suit:
    letter: str
    ink: str
    bright: str
    pale: str
    deep: str
    shape: str


FLAME = (
    "M3-49C6-31 21-26 22-8C27-11 30-17 30-24C44-3 42 22 28 36C14 50-14 50-28 36"
    "C-42 22-40 0-27-19C-26-11-23-6-18-3C-21-22-11-39 3-49Z"
)
FLAME_CORE = "M2 0C4 12 17 17 16 28C14 43-14 43-16 28C-16 22-12 17-9 13C-8 17-6 19-4 20C-6 13-3 6 2 0Z"
SUN = oval(0, 0, 24) + "".join(
    polygon([polar(29, angle - 17), polar(50, angle), polar(29, angle + 17)]) for angle in range(0, 360, 45)
)
LEAF = "M41-45C46-6 35 35-5 37C-13 37-20 35-25 32L-37 47L-44 42L-31 26C-47-8-15-38 41-45Z"
LEAF_VEINS = "M-31 32Q-4 4 29-32M-15 16Q-19 0-15-14M-1 1Q-3-12 2-25M-16 16Q0 22 15 18M-2 1Q12 5 27-1"
DROP = "M0-49C10-27 34-7 34 14A34 34 0 0 1-34 14C-34-7-10-27 0-49Z"
DROP_WAVES = "M-23 12C-10-4 4 26 23 8M-19 28C-8 13 4 39 19 24"
MOON = "M2-46A46 46 0 1 0 44 17A37 37 0 0 1 2-46Z" + sparkle(23, -16, 21)

RED = Suit("R", "#b3261e", "#f4603e", "#ffd08a", "#35080f", FLAME)
YELLOW = Suit("Y", "#8a5a00", "#f7c132", "#fff3b8", "#3d2204", SUN)
GREEN = Suit("G", "#17683f", "#4cc274", "#dcf7b0", "#06261d", LEAF)
BLUE = Suit("B", "#1a56b0", "#4fa4f7", "#ccf0ff", "#071a45", DROP)
PURPLE = Suit("P", "#6b2fa3", "#b880f2", "#f6dcff", "#1e0b3d", MOON)
SUITS = (RED, YELLOW, GREEN, BLUE, PURPLE)


def emblem(suit: Suit, body: Paint, engraving: Paint) -> Art:
    details: dict[Suit, Art] = {
        RED: fill(FLAME_CORE, engraving),
        YELLOW: line(oval(0, 0, 16), engraving, 2.5, 0.6),
        GREEN: brush(LEAF_VEINS, engraving, 4.6),
        BLUE: brush(DROP_WAVES, engraving, 6),
        PURPLE: brush("M-24-24C-42 0-30 32 2 37", engraving, 3.6, 0.7),
    }
    return [fill(suit.shape, body), details[suit]]
