"""The rooms of the halls that have a table of their own."""

from tools.art.academy.props import ANVIL, EMBER, RUNES, festoon, flying_raven, masonry, perched_raven
from tools.art.cards.special.shapeshifter import stage_mask
from tools.art.drawing import Art, fill, glow, line, mirrored, place
from tools.art.geometry import box, oval
from tools.art.ornament import starfield
from tools.art.paint import GILT, GOLD, PALE_GOLD, SILVER, WHITE, across, down
from tools.art.portraits.opponents.bram import RUNE_LIGHT, hammer
from tools.art.rooms import HALF, WIDTH, arch, candles, pillar, room, wall
from tools.art.suits import FLAME

_PIERS = (115, 345, 575)


def _furnace() -> Art:
    mouth = "M-72 330V205A72 62 0 0 1 72 205V330Z"
    return [
        glow(0, 220, 190, EMBER, 0.6),
        fill(mouth, down("#701808", "#f06a20", "#ffd860", "#fff4c0")),
        [
            place(fill(FLAME, down("#ffb838", "#fff4c0")), x, 208, size * 0.9)
            for x, size in ((-40, 0.8), (42, 0.9), (0, 1.3))
        ],
        line(mouth, "#4c2c24", 16),
        place([fill(box(-14, 0, 30, 90), "#1c0e0c"), fill(ANVIL, "#140c10")], 4, 216, 1.3),
    ]


def _tool_rack() -> Art:
    blade = [fill("M-6 0H6V76L0 90L-6 76Z", SILVER), line("M-15 0H15M0 0V-18", GOLD, 6)]
    return [
        fill(box(-92, 156, 184, 10), "#5a3318"),
        [place(hammer(), x, 176, 1.1) for x in (-60, 60)],
        place(blade, 0, 178),
    ]


def _forge() -> Art:
    runes = [
        place([glow(0, 0, 16, RUNE_LIGHT, 0.55), line(rune, "#c8f8ff", 1.7)], 0, 182 + 34 * index, 2.3)
        for index, rune in enumerate(RUNES)
    ]
    return [
        wall("#100a0c", "#382424"),
        masonry((-HALF, 100, WIDTH, 300), (54, 28), "#c88868", 0.12),
        mirrored(place(_furnace(), 230), place(_furnace(), 690)),
        [place(_tool_rack(), x) for x in (-460, 0, 460)],
        mirrored([place([pillar("#54484c"), runes], x) for x in _PIERS]),
        starfield((-HALF, 130, WIDTH, 130), 70, "#ffc860", 1.8, 8),
    ]


def _theatre() -> Art:
    velvet = across(*("#500c30", "#c02c54") * 3, "#500c30")
    drape = fill("M-112 90H112Q84 190 22 226Q38 300 40 400H-40Q-38 300-22 226Q-84 190-112 90Z", velvet)
    bays = range(-690, 691, 230)
    lozenges = "".join(f"M{x} {y}l23 36l-23 36l-23-36Z" for x in range(-805, 806, 46) for y in range(100, 380, 72))
    return [
        wall("#12082a", "#40206c"),
        fill(lozenges, "#b060d0", 0.2),
        [glow(x, 210, 130, "#ff98c8", 0.5) for x in bays],
        [
            place(stage_mask(-24 if index % 2 else 22), x, 178, 0.6, 10 if index % 2 else -10)
            for index, x in enumerate(bays)
        ],
        mirrored([place([drape, fill(box(-26, 220, 52, 10, 5), GILT)], x) for x in (*_PIERS, 805)]),
        mirrored([festoon(f"M{x - 115} 130Q{x} 216 {x + 115} 130", 8.5) for x in _PIERS]),
    ]


def _open_arch(view: Art) -> Art:
    opening = arch(164, 116, 340)
    return [
        glow(0, 220, 160, "#8890d8", 0.3),
        fill(opening, down("#303868", "#8890c8", "#d0d4f0")),
        view,
        line(opening, "#2c2c48", 13),
    ]


def _rookery() -> Art:
    roost = [line("M-80 206H80", "#100c1c", 6), place(perched_raven("#100c1c", "#6870b0"), 0, 204, 0.95)]
    flight = [flying_raven(-8, 192, 1.05, -10, "#100c1c"), flying_raven(40, 248, 0.8, 0, "#100c1c", is_gliding=True)]
    moon = [glow(0, 196, 80, WHITE, 0.6), fill(oval(0, 196, 46), PALE_GOLD)]
    return [
        wall("#08080f", "#1e1e32"),
        masonry((-HALF, 100, WIDTH, 300), (60, 30), "#9098c8", 0.08),
        place(_open_arch([moon, flight])),
        mirrored([place(_open_arch(view), x) for x, view in ((230, roost), (460, flight), (690, roost))]),
        mirrored([place(pillar("#30304c"), x) for x in _PIERS], candles(345, 236), glow(575, 220, 70, "#a868ff", 0.7)),
        mirrored(line("M575 0V206", "#08080f", 3), fill(oval(575, 220, 9, 15), "#e8d0ff")),
    ]


def hall_rooms() -> dict[str, Art]:
    return {"forge": room(_forge()), "theatre": room(_theatre()), "rookery": room(_rookery())}
