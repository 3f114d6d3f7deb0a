"""A young red dragon, crowned."""

from tools.art.drawing import Art, brush, fill, glow, inked, line, mirrored, place
from tools.art.geometry import oval, symmetric
from tools.art.ornament import crown, twinkle
from tools.art.paint import (
    BRONZE,
    DEEP_GOLD,
    GILT,
    GOLD,
    INK,
    WHITE,
    across,
    darker,
    domed,
    down,
    lit,
    outward,
    sheer,
    slant,
)
from tools.art.portraits.expression import Expression
from tools.art.portraits.features import GULLET, TEETH

HIDE = "#d03428"
HORN = slant("#fff6d8", GOLD, DEEP_GOLD)


def _eye() -> Art:
    white = "M8 2C10-9 22-12 30-9C30 2 20 7 8 2Z"
    return [
        glow(19, -2, 17, "#400818", 0.7),
        inked(white, outward("#fff8b8", "#ffc828", "#e87810"), 1.5),
        fill("M18-9Q23-3 18 4Q14-3 18-9Z", INK),
        inked("M5-2C8-15 22-19 35-16L40-22L37-9C26-14 12-11 5-2Z", lit("#e85838"), 1),
    ]


def sitter() -> Art:
    skull = symmetric("M0-42C20-42 34-32 37-12L44 2L39 6L43 18L34 21C28 28 22 34 19 44L11 50L10 57L5 54L0 62")
    horn = [
        inked("M16-36C24-48 36-46 34-66C54-50 48-30 33-22Z", HORN, 1.1, BRONZE),
        line("M25-44Q33-40 37-27M32-50Q41-47 44-36", DEEP_GOLD, 1),
    ]
    frill = [
        inked("M34-16L62-24Q55-12 66-2Q54 3 58 18Q46 16 36 26Z", across("#f8b038", "#e86020"), 1.1),
        brush("M36-10Q48-16 62-24M38 0Q52-3 66-2M38 10Q48 12 58 18", "#901820", 2.4),
    ]
    wing = [
        inked("M24 70C36 44 52 26 76 14L84 70Z", down("#a02030", "#500c20")),
        brush("M74 16Q56 44 52 76M76 18Q70 44 72 70", "#f06840", 2),
    ]
    scales = "".join(f"M{x} {y}q3 4 6 0" for x, y in ((27, 9), (33, 5), (30, 15), (8, -24), (15, -28), (22, -24)))
    snout_ridge = symmetric("M0-12L6-6C7 6 13 14 17 23C19 32 8 37 0 42")
    return [
        glow(0, 10, 90, "#ffa030", 0.9),
        mirrored(wing),
        inked("M-22 30C-22 56-34 60-50 72V100H50V72C34 60 22 56 22 30Z", lit(darker(HIDE, 0.15))),
        [inked(f"M-16 {y}H16L18 {y + 8}Q0 {y + 16}-18 {y + 8}Z", GILT, 0.9, BRONZE) for y in (70, 62, 54, 46)],
        Expression(tilt=5).tilted(
            mirrored(horn, frill),
            inked(skull, domed("#f87048", HIDE, "#781420"), 1.3),
            mirrored(brush(scales, "#781420", 1.3, 0.8), _eye()),
            fill(oval(15, -4, 1.6) + oval(-22, -5, 1.6), WHITE),
            inked("M-31 15Q0 38 31 15Q20 40 0 49Q-20 40-31 15Z", down(GULLET, GULLET, "#ff9838"), 1.1),
            mirrored(inked("M10 34L13 45L17 29ZM18 23L21 33L24 20ZM25 19L26 25L29 17Z", TEETH, 0.6)),
            fill(snout_ridge, down(sheer("#f06040", 0), "#f06040", "#c02c24")),
            mirrored(line("M12 13Q15 18 17 23C19 32 8 37 0 42", "#601018", 1.2)),
            [inked(f"M-5 {y}L0 {y - 7}L5 {y}L0 {y + 2}Z", GILT, 0.6, BRONZE) for y in (-20, -8, 4, 16)],
            mirrored(fill("M5 32Q7 25 13 24Q12 30 5 32Z", GULLET)),
            place(crown(), 0, -50, 0.44),
        ),
        [twinkle(x, y, 5) for x, y in ((-58, -36), (60, -34), (-52, 40))],
    ]
