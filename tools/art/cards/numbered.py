"""Number cards: an index on a pennant of bare stock, over a landscape that grows grander with the rank."""

from tools.art.cards.landscapes import LANDSCAPES
from tools.art.drawing import Art, around, clip, fill, flipped, glow, inked, line, mirrored, place
from tools.art.geometry import box, oval, polar, sparkle
from tools.art.lettering import outline
from tools.art.ornament import bead, compass_star, corner_flourish, crown, starfield, sunburst
from tools.art.paint import DEEP_GOLD, FOIL, GILT, GOLD, PALE_GOLD, STOCK, WHITE, darker, domed, down, lighter, mix
from tools.art.suits import YELLOW, Suit, emblem

RANKS = range(1, 16)
FIRST_RAYED_RANK = 4
FIRST_STARRED_RANK = 7
FIRST_GILDED_RANK = 10
FIRST_CROWNED_RANK = 13

AXIS = 161
WINDOW = (
    "M81 19Q81 9 91 9H231Q241 9 241 19V331Q241 341 231 341H19Q9 341 9 331V222"
    "C24 222 38 230 44 243C50 230 66 224 74 220Q81 216 81 206Z"
)


def _numeral(rank: int, centre: float, baseline: float, height: float, widest: float) -> str:
    digits = outline(str(rank), centre, baseline, height, widest)
    underline = box(centre - height * 0.34, baseline + height * 0.1, height * 0.68, height * 0.09)
    return digits + underline if rank in (6, 9) else digits


def _sky(suit: Suit, rank: int) -> Art:
    zenith = "#c9820c" if suit is YELLOW else darker(suit.ink, 0.3)
    colours = zenith, mix(zenith, suit.bright, 0.35), mix(suit.ink, suit.bright, 0.85), suit.pale
    rays = place(sunburst(170, 8 + 2 * (rank // 2), suit.pale, 0.16 + rank * 0.026), AXIS, 82)
    return [
        fill(box(78, 6, 166, 256) + box(6, 216, 73, 46), down(*colours)),
        clip(rays, box(80, 8, 162, 240)) if rank >= FIRST_RAYED_RANK else [],
        [line(oval(AXIS, 82, radius), suit.pale, 0.8, 0.3) for radius in (50, 64)] if rank < FIRST_STARRED_RANK else [],
        starfield((88, 16, 146, 150), 3 + rank * 2, suit.pale, 0.9),
    ]


def _medallion(suit: Suit, rank: int) -> Art:
    """The suit's shape in a gold ring, set with one bead for each point of rank."""
    return [
        compass_star(63, 16, 0.62, 11.25) if rank >= FIRST_GILDED_RANK else [],
        compass_star(70 if rank >= FIRST_GILDED_RANK else 64, 8, 0.5) if rank >= FIRST_STARRED_RANK else [],
        inked(oval(0, 0, 47), FOIL, 1, suit.deep),
        fill(oval(0, 0, 43.5), domed(suit.ink, darker(suit.ink, 0.45), suit.deep)),
        glow(0, 0, 42, suit.bright, 0.6),
        place(emblem(suit, down(WHITE, suit.pale, lighter(suit.bright, 0.2)), suit.ink), scale=0.68),
        [bead(*polar(45.3, 360 * index / rank), 3.4) for index in range(rank)],
        place(crown(), 0, -55, 0.42) if rank >= FIRST_CROWNED_RANK else [],
    ]


def _footpiece(rank: int) -> Art:
    """An ornament and no second numeral, since the next card in a hand would cut "12" down to "1"."""
    wing: Art = [
        fill("M22 -1.4L58 0L22 1.4Z", GOLD),
        fill(sparkle(40, 0, 7), PALE_GOLD) if rank >= FIRST_STARRED_RANK else [],
    ]
    return [glow(0, 0, 26, GOLD, 0.3), around(wing, 2), fill(sparkle(0, 0, 11 + rank * 0.6), down(PALE_GOLD, GOLD))]


def _frame(suit: Suit, rank: int) -> Art:
    # The window is wound against the card's outline, which leaves it as a hole in the stock.
    card = (
        "M16 .5A15.5 15.5 0 0 0 .5 16V334A15.5 15.5 0 0 0 16 349.5H234"
        "A15.5 15.5 0 0 0 249.5 334V16A15.5 15.5 0 0 0 234 .5Z"
    )
    stock = [fill(card + WINDOW, STOCK), line(card, "#b9a880", 1)]
    if rank < FIRST_GILDED_RANK:
        return [stock, line(WINDOW, suit.deep, 2.4), line(WINDOW, GOLD, 1)]
    flourish = corner_flourish(GILT)
    return [
        stock,
        line(WINDOW, darker(DEEP_GOLD, 0.3), 5.6),
        line(WINDOW, FOIL, 4),
        place(mirrored(place(flourish, -76, 0, 0.75)), AXIS, 13),
        place(flourish, 237, 337, 0.75, 180),
        place(flipped(flourish), 13, 337, 0.75, 180),
    ]


def numbered_card(suit: Suit, rank: int) -> Art:
    land = clip(place(LANDSCAPES[suit](rank), AXIS, 242), box(6, 6, 238, 338, 12))
    return [
        _sky(suit, rank),
        land,
        place(_medallion(suit, rank), AXIS, 82, 0.78 + rank * 0.012),
        place(_footpiece(rank), AXIS, 306),
        _frame(suit, rank),
        fill(_numeral(rank, 41, 67, 51, 65), suit.ink),
        place(emblem(suit, suit.ink, STOCK), 41, 111, 0.53),
    ]
