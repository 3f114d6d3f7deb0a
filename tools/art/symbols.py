"""The interface's small pictures: suit marks, wax seals and badges."""

import math

from tools.art import ornament
from tools.art.cards.special.marks import MARKS
from tools.art.drawing import Art, brush, fill, glow, inked, line, mirrored, place
from tools.art.geometry import oval, polar, polygon, sparkle, star
from tools.art.paint import (
    BRONZE,
    DEEP_GOLD,
    GILT,
    GOLD,
    PALE_GOLD,
    STOCK,
    WHITE,
    darker,
    domed,
    down,
    lighter,
    mix,
    slant,
)
from tools.art.suits import SUITS, YELLOW, Suit, emblem

CROSS = "M0-15L26-41L41-26L15 0L41 26L26 41L0 15L-26 41L-41 26L-15 0L-41-26L-26-41Z"


def _wax_radius(angle: float) -> float:
    turn = math.radians(angle)
    return 45.3 + 1.4 * math.sin(9 * turn) + 1.1 * math.sin(4 * turn + 1) + 0.6 * math.sin(13 * turn + 2)


def wax_seal(wax: str, rim: str, mark: str, face: Art) -> Art:
    blob = polygon(polar(_wax_radius(angle), angle) for angle in range(0, 360, 3))
    shine, shade = lighter(wax, 0.42), darker(wax, 0.45)
    return [
        inked(blob, domed(shine, wax, darker(wax, 0.3)), 2.4, rim),
        inked(oval(0, 0, 35.5), slant(darker(wax, 0.2), wax), 3, slant(shade, wax, shine)),
        [fill(oval(*polar(31.5, angle), 0.8), shine, 0.7) for angle in range(0, 360, 10)],
        brush("M-39-12Q-33-33-12-39", WHITE, 3.2, 0.6),
        place(fill(mark, shade, 0.7), 1.2, 1.6, 0.6),
        place(face, scale=0.6),
    ]


def _suit_seal(suit: Suit) -> Art:
    if suit is YELLOW:  # A pale mark would vanish on yellow wax.
        return wax_seal("#f0b728", suit.ink, suit.shape, emblem(suit, "#64390a", suit.bright))
    wax = mix(suit.ink, suit.bright, 0.4)
    return wax_seal(wax, darker(wax, 0.3), suit.shape, emblem(suit, slant(WHITE, suit.pale), wax))


def _laurel() -> Art:
    leaf = [inked("M0 0C-5-4-4-11 0-16C4-11 5-4 0 0Z", GILT, 0.5, BRONZE), line("M0-1V-11", DEEP_GOLD, 0.6)]
    pairs = [
        place(place(leaf, 0, -39.5, 0.72 + angle / 800, turn), turn=angle)
        for angle in range(48, 175, 15)
        for turn in (-62, -117)
    ]
    tip = place(place(leaf, 0, -39.5, 0.8, -84), turn=38)
    stem = line("M24.3-31.1A39.5 39.5 0 0 1 0 39.5Q-6 41-11 47", GOLD, 1.5)
    return [mirrored(stem, tip, pairs), ornament.gem(0, 40.5, 3, "#d8283c")]


def symbols() -> dict[str, Art]:
    white_star = star(0, 3, 50)
    centred: dict[str, Art] = {
        **{
            f"suit-{suit.letter}": emblem(suit, down(lighter(suit.bright, 0.22), suit.bright), darker(suit.ink, 0.25))
            for suit in SUITS
        },
        **{f"seal-{suit.letter}": _suit_seal(suit) for suit in SUITS},
        "suit-W": ornament.wizard_hat(down(PALE_GOLD, GOLD), "#3a2a8c"),
        "suit-J": ornament.jester_cap("#ff6fb0", "#ffc2de", GOLD),
        **{f"suit-{name}": mark.symbol() for name, mark in MARKS.items()},
        "seal-white": wax_seal("#efe8d8", "#b3a88f", white_star, fill(white_star, slant("#77708f", "#48425f"))),
        "seal-black": wax_seal("#262434", "#b4b9d4", CROSS, place(fill(CROSS, slant(STOCK, "#b4b9d4")), scale=0.92)),
        "crown": place(ornament.crown(), 0, 2, 1.02),
        "trump": [
            inked(oval(0, 0, 46), domed(PALE_GOLD, "#f2c24e", "#d2932a"), 7, "#6b4108"),
            fill(star(0, 2, 35, waist=0.48), "#2a1704"),
        ],
        "spark": [glow(0, 0, 42, GOLD, 0.85), fill(sparkle(0, 0, 49), PALE_GOLD), fill(sparkle(0, 0, 26), WHITE)],
        "laurel": _laurel(),
    }
    return {name: place(art, 50, 50) for name, art in centred.items()}
