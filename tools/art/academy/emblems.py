"""What the medals show. Each emblem keeps within about 36 of the origin."""

from tools.art.cards.special.cloud import billows
from tools.art.cards.special.marks import MARKS
from tools.art.costume import black_hood
from tools.art.drawing import Art, around, brush, clip, fill, glow, inked, line, mirrored, place
from tools.art.geometry import box, oval, polar, polygon, sparkle, star, symmetric
from tools.art.ornament import bead, crown, gem, twinkle
from tools.art.paint import (
    BRONZE,
    DEEP_GOLD,
    GILT,
    GOLD,
    INK,
    PALE_GOLD,
    SILVER,
    STOCK,
    WHITE,
    across,
    domed,
    down,
    lit,
    slant,
)
from tools.art.suits import FLAME, FLAME_CORE, MOON, SUITS
from tools.art.symbols import wax_seal

_RED = "#d8283c"
_IVORY = slant(WHITE, STOCK, "#c8c0d0")
_FIRE = down("#fff0a0", "#ffb030", "#f05820")


def _gilded(path: str) -> Art:
    return inked(path, GILT, 1.2, BRONZE)


def _rod(path: str, width: float, colour: str = GOLD) -> Art:
    return [line(path, BRONZE, width + 2), line(path, colour, width)]


def trophy() -> Art:
    return [
        mirrored(_rod("M15-18C32-22 28 0 11 2", 3)),
        _gilded(symmetric("M0-25H18C19-4 12 5 4 8Q2 17 12 20H0")),
        _gilded(box(-15, 20, 30, 7, 2)),
        brush("M-12-21Q-12-6-7 0", WHITE, 3, 0.8),
        fill(star(1, -11, 8.5), BRONZE),
    ]


def cloven_crown() -> Art:
    sword = [
        inked("M-4.5-17H4.5V25L0 35L-4.5 25Z", across(WHITE, "#d0d8ec", "#7880a0")),
        _rod("M0-19V-29", 3.5, "#8c4020"),
        _gilded("M-15-22Q0-18 15-22L14-16Q0-14-14-16Z"),
        bead(0, -31, 3.6),
    ]
    halves = [
        place(clip(crown(), box(left, -50, 50, 100)), x, 6, 0.52, turn)
        for left, x, turn in ((-50, -7, -14), (0, 7, 14))
    ]
    return [halves, sword]


def scholars_cap() -> Art:
    return [
        inked("M-16-8V6Q0 15 16 6V-8Z", lit("#b8c0e0")),
        inked("M0-26L31-13L0 0L-31-13Z", _IVORY),
        _rod("M0-13L23-9V0", 1.6),
        _gilded("M23-2L27 9H19Z"),
        [_gilded(star(x, y, 7.5)) for x, y in ((-16, 20), (0, 25), (16, 20))],
    ]


def six_seats() -> Art:
    colours = (GOLD, "#78beff", "#ff8c96", "#8ce2aa", "#cca0ff", "#f0f0f8")

    def player(colour: str) -> Art:
        return [inked("M-10-13C-12-29 12-29 10-13Z", colour), inked(oval(0, -29, 5.6), domed(WHITE, colour, colour))]

    return [
        [place(player(colour), turn=60 * seat) for seat, colour in enumerate(colours)],
        _gilded(oval(0, 0, 17)),
        inked(oval(0, 0, 13.5), domed("#38a878", "#0c4838"), 1, BRONZE),
        fill(star(0, 0, 10), PALE_GOLD),
    ]


def phoenix() -> Art:
    wing = "M3-4Q18-8 21-27Q30-19 27-11L32-13Q32-4 25 0L30 1Q25 8 17 8L20 11Q10 14 3 9Z"
    return [
        mirrored(inked("M1 10Q6 22 17 24Q10 30 1 22Z", _FIRE, 1, BRONZE), inked(wing, _FIRE, 1.1, BRONZE)),
        mirrored(brush("M8 0Q20-3 25-12M8 5Q18 5 25 0", "#b84010", 1.4)),
        inked("M0 10Q8 24 0 34Q-8 24 0 10Z", _FIRE, 1, BRONZE),
        _gilded("M0 17Q-11 4-4-9Q-4-14-6-18L-10-26L-4-23L-3-30Q1-24 4-23L13-20L5-16Q2-12 5-7Q10 4 0 17Z"),
        fill(oval(1, -19.5, 1.2), INK),
    ]


def torch() -> Art:
    art = [
        glow(0, -14, 26, "#ffb030", 0.7),
        place([inked(FLAME, _FIRE, 2.6, "#8c2c08"), fill(FLAME_CORE, "#fffbe0")], 0, -15, 0.42),
        _gilded("M-6 10H6L2.5 33H-2.5Z"),
        _gilded("M-14 1H14Q12 11 6 12H-6Q-12 11-14 1Z"),
        _rod("M-5 18H5", 2),
    ]
    return [place(art, turn=12), mirrored(fill(sparkle(25, 6, 6), PALE_GOLD))]


def comet() -> Art:
    return [
        inked(
            "M4-22Q-14-14-31 8L-18 2Q-24 12-25 24L-13 14Q-12 22-9 31Q12 16 22-3Z",
            slant("#fff0a0", "#ffb030", "#f05820"),
            1,
            BRONZE,
        ),
        brush("M2-12Q-10-6-20 3M4-4Q-8 4-18 17M12-1Q4 12-6 22", "#fffbe0", 2.4),
        glow(11, -11, 22, WHITE, 0.7),
        inked(star(11, -11, 19, waist=0.5), domed(WHITE, PALE_GOLD, GOLD), 1.3, BRONZE),
    ]


def chequered_flag() -> Art:
    def corner(column: int, row: int) -> tuple[float, float]:
        return -17 + 10.5 * column, -22 + 10.5 * row + (0, -3, 0, 3, 0)[column]

    squares = [
        fill(
            polygon(
                corner(column + across_by, row + down_by) for across_by, down_by in ((0, 0), (1, 0), (1, 1), (0, 1))
            ),
            INK if (column + row) % 2 else WHITE,
        )
        for column in range(4)
        for row in range(3)
    ]
    hem = polygon([*(corner(column, 0) for column in range(5)), *(corner(column, 3) for column in range(4, -1, -1))])
    return place([squares, line(hem, GOLD, 1.6), _rod("M-19-23V27", 3), bead(-19, -25, 3.4)], 1, 2, 0.98, -8)


def bullseye() -> Art:
    arrow = [_rod("M0 0V-32", 2.4), inked("M0-20L6-26V-36L0-31L-6-36V-26Z", GILT, 1, BRONZE)]
    return [
        inked(oval(-2, 2, 27), _IVORY, 2, GOLD),
        line(oval(-2, 2, 17.5), _RED, 6.5),
        fill(oval(-2, 2, 7.5), _RED),
        place(arrow, -2, 2, 1.05, 45),
    ]


def clock() -> Art:
    teeth = ((-11, 26), (-7, 33), (7, 33), (11, 26))
    return [
        _gilded(polygon(polar(radius, angle + lean) for angle in range(0, 360, 36) for lean, radius in teeth)),
        inked(oval(0, 0, 20), _IVORY, 1.6, BRONZE),
        around(line("M0-17V-15", BRONZE, 1.4), 12),
        line("M-8-6L0 0L10-10", INK, 3),
        bead(0, 0, 2.8),
    ]


def ghost() -> Art:
    sheet = (
        "M-18-8C-18-35 18-35 18-8Q24-8 28-13Q30-1 19 5Q19 16 23 25Q15 28 11 21Q6 32 0 23"
        "Q-7 31-11 22Q-17 27-23 23Q-19 14-19 5Q-30-1-28-13Q-24-8-18-8Z"
    )
    return [
        inked(sheet, down(WHITE, "#e8f0ff", "#a0b0e8")),
        mirrored(fill(oval(7, -11, 3.6, 5), INK)),
        fill(oval(0, 2, 4, 5.5), INK),
    ]


def stack_of_cards() -> Art:
    card = [inked(box(-17, -4, 34, 8, 2), _IVORY), fill(box(-13, -1, 26, 2), _RED, 0.8)]
    leans = ((0, 0), (3, -3), (-2, 4), (2, -4), (-3, 3))
    return [
        [place(card, x, 26 - 7.6 * level, 1 - level * 0.04, turn) for level, (x, turn) in enumerate(leans)],
        _gilded("M0-34L15-17H6V-9H-6V-17H-15Z"),
    ]


def quill() -> Art:
    return [
        inked("M-10 12C-12-8 4-26 25-26Q24-16 18-9L11-8L15-4Q10 3 4 6L-2 5L0 9Z", _IVORY),
        brush("M-12 15Q2-10 21-22", DEEP_GOLD, 2.2),
        _gilded("M-12 9L-7 12L-11 19L-18 24L-16 15Z"),
        brush("M-17 26C-6 30 0 18 5 21S8 27 14 22", PALE_GOLD, 3.4),
        bead(21, 19, 3.4),
    ]


def lighthouse() -> Art:
    return [
        mirrored(fill("M0-17L29-24Q35-14 35-5Z", across("#fff4c0", "#ffd86050"))),
        inked("M-7-10H7L11 24H-11Z", _IVORY),
        fill("M-7.3-4H7.3L8.2 3H-8.2ZM-9 10H9L9.9 17H-9.9Z", _RED),
        inked(box(-5.5, -22, 11, 11), "#fffbe0"),
        _gilded("M-9-22L0-32L9-22Z" + box(-10, -12, 20, 3.5)),
        inked("M-29 20Q-22 24-15 18Q-8 26 0 19Q8 26 15 18Q22 24 29 20A35 35 0 0 1-29 20Z", down("#a8e4ff", "#2870d0")),
    ]


def closed_eye() -> Art:
    lashes = "M-21 11L-26 17M-11 16L-14 24M0 18V27M11 16L14 24M21 11L26 17"
    return [
        _rod("M-27 4Q0 30 27 4" + lashes, 3.6, PALE_GOLD),
        place(inked(MOON, _IVORY, 2.6), 0, -13, 0.38),
        mirrored(fill(sparkle(23, -12, 4), PALE_GOLD)),
    ]


def nine_creatures() -> Art:
    dragon = MARKS["DRAGON"]
    return [
        [gem(*polar(30, 40 * index), 3.4, mark.colour) for index, mark in enumerate(MARKS.values())],
        place([line(dragon.solids[0], INK, 6), dragon.symbol()], -1, -1, 0.41),
    ]


def broom() -> Art:
    art = [
        _rod("M0-33V2", 3.4, "#d8a060"),
        _gilded("M-5 2H5Q15 14 15 29L8 26L5 31L0 27L-5 31L-8 26L-15 29Q-15 14-5 2Z"),
        brush("M-3 8Q-8 16-8 26M0 8Q1 16 0 27M3 8Q8 16 8 26", BRONZE, 1.4),
        inked(box(-7, 1, 14, 5, 2), _RED),
    ]
    return [place(art, turn=38), twinkle(-15, -16, 10, WHITE), twinkle(20, 13, 8, WHITE), twinkle(0, -27, 4, WHITE)]


def rainbow() -> Art:
    def bow(radius: float) -> str:
        return f"M{-radius} 12V3A{radius} {radius} 0 0 1 {radius} 3V12"

    return [
        line(bow(19), INK, 23.5),
        [line(bow(27.6 - 4.3 * index), suit.bright, 4.5) for index, suit in enumerate(SUITS)],
        mirrored(billows(((25, 14, 6), (17, 12, 7.5), (10, 18, 6), (18, 20, 6.5)), WHITE, "#b8c8f0")),
    ]


def reaper() -> Art:
    return [
        _rod("M22-23L17 28", 2.6, "#b08050"),
        place(black_hood(), -4, 8, 0.29),
        inked("M24-24C8-38-18-33-29-12C-14-24 4-25 23-16Z", SILVER),
    ]


def crowned_seal() -> Art:
    return [
        mirrored(place(_gilded("M-7 0H7V36L0 30L-7 36Z"), 0, -2, 1, -26)),
        place(wax_seal("#d03030", "#681018", oval(0, 0, 1), place(crown(), scale=1.1)), 0, -6, 0.58),
    ]
