"""One land for each suit, whose landmark grows with the rank. The origin is on the horizon, under the suit's emblem."""

from collections.abc import Callable
from random import Random

from tools.art.drawing import Art, brush, fill, flipped, glow, inked, line, mirrored, place, strands
from tools.art.geometry import box, oval, polygon, sparkle
from tools.art.ornament import starfield, twinkle
from tools.art.paint import GILT, GOLD, PALE_GOLD, STOCK, WHITE, across, darker, down, lighter, mix
from tools.art.suits import BLUE, FLAME, GREEN, PURPLE, RED, YELLOW, Suit

TO_THE_BOTTOM = "V102H-154Z"


def _size(rank: int) -> float:
    return 0.58 + 0.03 * rank


def _ground(ridge: str, top: str, bottom: str, rim: str) -> Art:
    return [fill(ridge + TO_THE_BOTTOM, down(top, bottom, bottom)), line(ridge, rim, 1, 0.75)]


def dragon(colour: str) -> Art:
    return [
        fill("M-2 0L-8-22L-1-17C6-24 16-27 26-26Q18-21 19-15Q12-15 11-8Q6-7 6 1Z", colour),
        fill("M-4 1L-15-12L-14-24Q-11-16-6-15L2 0Z", colour),
        fill(
            "M-30-3L-23-8L-17-12L-19-7C-13-7-13 0-6-1C4-4 12 2 18 5C24 8 29 4 29-1L26-1L31-7L34 1L31 0"
            "C31 9 22 12 14 8L9 7L11 12L6 13L4 8L-4 8L-7 12L-10 11L-9 7C-16 5-16-2-21-2L-27 1L-25-3Z",
            colour,
        ),
    ]


def _volcano(rank: int) -> Art:
    lava = down("#fff0a8", "#ff9a2e", "#e0401c")
    flows = (
        "M-3-62C-8-44 4-36-4-14",
        "M6-62C10-42 26-32 28-6",
        "M-9-62C-14-44-28-34-36-8",
        "M2-52C12-34 4-18 12 4",
        "M-14-44C-14-28-24-18-18 4",
    )
    plume = [
        place(fill(FLAME, lava), x, y, size, x * 1.6) for x, y, size in ((0, -75, 0.3), (-11, -69, 0.2), (11, -69, 0.2))
    ]
    mountain: Art = [
        glow(0, -64, 48, "#ffd070", 0.9),
        plume[: (0, 1, 3, 3)[rank // 4]],
        fill("M-92 22C-52 0-26-30-15-64L-6-61L2-64L15-63C26-30 52 0 92 22Z", across("#8c1c1c", "#5a1018", "#380a14")),
        fill("M-15-64C-26-30-52 0-92 22H-56L-38-8L-30-10L-20-38L-9-62Z", "#c8402a", 0.55),
        brush("M-17-64Q0-58 17-64", "#ffe9a0", 4),
        [brush(flow, lava, 4.4) for flow in flows[: 1 + (rank - 1) // 3]],
    ]
    return [
        fill(
            "M-154 0L-128-22L-112-10L-84-40L-66-22L-52-30L-20 0L34-16L56-44L68-28L84-38V40H-154Z",
            down("#b53222", "#e8602e"),
        ),
        place(mountain, 0, 8, _size(rank) * 1.08),
        place(dragon(RED.deep), 46, -78, 0.3 + rank * 0.028, 8) if rank >= 9 else [],
        place(flipped(dragon("#6c1218")), -52, -70, 0.55, -6) if rank >= 13 else [],
        _ground("M-154 14L-130 4L-108 18L-84 10L-56 22L-24 16L10 22L44 14L62 18L84 6", "#5a1018", RED.deep, "#ff8a3c"),
        glow(-98, 66, 52, "#f4502a", 0.55),
        brush("M-60 22C-120 36-56 50-96 64C-120 72-140 80-130 110", lava, 11),
        fill(
            "M-154 102V40L-143 26L-136 50L-128 44L-120 76L-140 102ZM-104 102L-88 76L-80 82L-70 62L-56 102Z", "#20050c"
        ),
        starfield((-146, 20, 86, 60), 4 + rank, "#ffb04a", 0.9, 3),
    ]


def _domed_hall(x: float, width: float, height: float) -> Art:
    dome = inked("M-9 0C-17-12-4-17 0-26C4-17 17-12 9 0Z", across("#fff8d8", GOLD, "#9a5a12"), 0.7, "#6b3a08")
    door = fill("M-4 0V-9Q-4-13 0-16Q4-13 4-9V0Z", "#4a2406")
    return [
        inked(box(x - width / 2, -height, width, height + 14), across("#fff0c0", "#d99a3a", "#8a4c10"), 0.7, "#6b3a08"),
        place(
            [line("M0-24V-31", "#6b3a08", 1), dome, fill(box(-11.5, -1, 23, 2.6), "#6b3a08")], x, -height, width / 21
        ),
        place(door, x, -height + width * 1.02, width / 20),
    ]


def _palm() -> Art:
    fronds = "M0 0Q-14-14-28 2M0 0Q-16-2-21 17M0 0Q-6-20-21-17M0 0Q6-22 19-18M0 0Q18-12 29 4M0 0Q16 0 19 18"
    return [brush("M0-4Q-10 30-2 86", "#241302", 6), brush(fronds, "#241302", 6.5)]


def _palace(rank: int) -> Art:
    # (first rank that has it, x, width, height), back to front
    wings = ((13, 27, 8, 70), (10, 61, 8, 44), (7, 46, 9, 56), (9, 38, 17, 20), (4, 22, 20, 28))
    halls = [
        _domed_hall(side * x, width, height) for first, x, width, height in wings if rank >= first for side in (-1, 1)
    ]
    pyramid = [fill("M-36 0L0-36L36 0Z", "#e2a02c"), fill("M0-36L36 0H10Z", "#b06c14")]
    return [
        place(pyramid, -108, 12),
        place(pyramid, -70, 8, 0.7),
        _ground("M-154 10C-110 0-90 12-50 2C-10-8 40 4 84-10", "#eab040", "#c07c18", "#fff3b8"),
        place([halls, _domed_hall(0, 32, 40)], 0, 4, 0.66 + 0.026 * rank),
        _ground("M-154 30C-110 8-80 22-40 12C0 2 50 16 84 6", "#b87412", "#6b3e06", "#ffe08a"),
        _ground("M-154 70C-110 60-90 30-40 27C10 24 50 30 84 22", "#5c3405", YELLOW.deep, "#e2a02c"),
        place(_palm(), -118, 34, 0.85),
        place(flipped(_palm()), -86, 56, 0.58) if rank >= 5 else [],
    ]


def pine(x: float, y: float, height: float, colour: str) -> Art:
    side = [(0, -100), (11, -74), (5, -76), (18, -50), (9, -53), (25, -26), (13, -30), (31, -4), (3, -9), (3, 8)]
    return place(fill(polygon([*side, *((-dx, dy) for dx, dy in reversed(side))]), colour), x, y, height / 100)


def _foliage(x: float, y: float, colour: str) -> Art:
    puffs = oval(-10, 3, 10) + oval(10, 3, 10) + oval(0, -4, 13) + oval(0, 6, 10)
    leaves = brush("M-13 0Q-10-4-6-3M-5-9Q0-13 5-10M3 0Q8-3 12 1", lighter(colour, 0.5), 2)
    body = fill(puffs, down(lighter(colour, 0.25), colour, darker(colour, 0.4)))
    return place([place(fill(puffs, GREEN.deep), 0, 0.6, 1.07), body, leaves], x, y)


def _toadstool() -> Art:
    return [
        glow(0, -12, 26, "#c8f08a", 0.4),
        fill("M-3-12Q-2-4-5 2H5Q2-4 3-12Z", "#e6e2bc"),
        fill("M-14-10C-12-26 12-26 14-10Q0-6-14-10Z", down(PALE_GOLD, "#c9962e")),
        fill(oval(-6, -14, 1.8) + oval(1, -18, 1.6) + oval(7, -13, 1.5), WHITE),
    ]


def _great_tree(rank: int) -> Art:
    # Back to front, each with the first rank that has it.
    boughs = ((13, 50, -44), (11, 36, -72), (9, 14, -84), (6, 40, -54), (4, 20, -66), (1, 18, -50))
    crowns = [
        _foliage(side * x, y, mix("#1f8248", "#58b84e", index / 6))
        for index, (first, x, y) in enumerate(boughs)
        if rank >= first
        for side in (-1, 1)
    ]
    chance = Random(5)
    fruit = [twinkle(chance.uniform(-42, 42), chance.uniform(-78, -46), 4) for _ in range(max(0, rank - 6))]
    trunk = "M-24 6C-8 0-6-14-8-26L-26-48L-20-50L-3-35V-58H4V-36L20-51L26-48L8-26C6-14 10 0 26 6Z"
    tree: Art = [
        inked(trunk, across("#8a6a34", "#4a341c", "#22180e"), 1, GREEN.deep),
        strands("M-4-30Q-2-6-14 4", "M4-30Q2-6 14 4", 4, "#1a130c", 1.2),
        crowns,
        _foliage(0, -62, "#62c050"),
        fruit,
    ]
    return [
        [pine(x, 14, 36 + x * 7 % 23, "#58a868") for x in range(-148, 90, 17)],
        _ground("M-154 12C-110-2-80 18-40 6C0-4 50 2 84 8", "#3f9a54", "#17683f", "#dcf7b0"),
        place(tree, 0, 8, 0.62 + 0.028 * rank),
        _ground("M-154 34C-110 40-90 22-40 20C10 16 50 26 84 16", "#0f4a30", GREEN.deep, "#58b84e"),
        pine(-138, 90, 82, "#031812"),
        place(_toadstool(), -104, 84, 1.15, -6),
        place(_toadstool(), -80, 88, 0.75, 10) if rank >= 5 else [],
        starfield((-130, 26, 70, 34), 3 + rank // 2, GREEN.pale, 0.9, 8),
    ]


def _mast(x: float, height: float, sails: int) -> Art:
    sail = inked("M-13 0H13Q19 10 14 20Q0 14-13 20Q-8 10-13 0Z", across("#b4cfe8", STOCK, WHITE), 0.8, BLUE.deep)
    tiers = ((-37, 1.15), (-57, 0.92), (-72, 0.68))
    rig: Art = [
        line(f"M0 0V{-height}", BLUE.deep, 1.8),
        fill(f"M0 {-height}q8-1 15 3q-8 0-15 3Z", GOLD),
        [place(sail, 0, y, size) for y, size in tiers[:sails]],
    ]
    return place(rig, x)


def _swell(y: float, shift: float, colour: str, size: float) -> Art:
    count = int(270 / (40 * size)) + 1
    crests = "M0 0" + "c14 0 16-13 28-12c-6 4-2 12 12 12" * count
    water = [fill(crests + "v34H0Z", down(colour, darker(colour, 0.35))), line(crests, lighter(colour, 0.55), 1.1)]
    return place(water, -154 - shift, y, size)


def _ship(rank: int) -> Art:
    main_sails = 1 + (rank >= 3) + (rank >= 9)
    side_sails = 1 + (rank >= 11)
    ship = [
        _mast(-28, 28 + 20 * side_sails, side_sails) if rank >= 7 else [],
        inked("M30-56Q50-40 62-22L40-16Q40-36 30-56Z", STOCK, 0.8, BLUE.deep) if rank >= 13 else [],
        _mast(27, 28 + 20 * side_sails, side_sails) if rank >= 5 else [],
        _mast(0, 30 + 18 * main_sails, main_sails),
        inked(
            "M-46-20H-28L-26-12H28L36-16L62-23L42-10Q36 6 22 9H-30Q-42 2-46-20Z",
            down("#8a5428", "#2c1810"),
            1,
            BLUE.deep,
        ),
        line("M-42-10H-29L-27-7H30L42-13", GOLD, 1.4),
        [fill(oval(x, -2, 1.6), PALE_GOLD) for x in range(-24, 28, 10)],
    ]
    cloud = fill("M-30 0C-28-8-20-9-16-6C-14-18 4-20 8-8C14-12 24-8 24-3L34 0Z", down("#ffffffbb", "#ffffff11"))
    return [
        place(cloud, -48, -40),
        place(cloud, 58, -58, 0.8),
        fill(box(-154, -8, 240, 30), down("#6ab8f4", "#2470cc")),
        _swell(4, 8, "#3a8ce4", 0.55),
        place(ship, -2, 2, _size(rank) * 1.08, -4),
        _swell(17, 18, "#2064c0", 0.8),
        _swell(33, 4, "#113c88", 1.05),
        fill(box(-154, 36, 240, 66), down("#0e327800", BLUE.deep, BLUE.deep, BLUE.deep)),
        place(_whale_tail(), -108, 82, 0.8 + rank * 0.015, -8),
        brush("M-146 84Q-126 76-110 84Q-92 90-70 80M-136 92Q-110 86-84 93", "#8ccaf8", 2.2),
    ]


def _whale_tail() -> Art:
    return mirrored(
        fill("M-.4 2H9C4-10 4-18 8-22C20-22 28-30 29-42C20-34 8-42-.4-30Z", down("#7cc0f8", "#1a56b0")),
        fill(oval(18, -10, 1.4) + oval(24, -17, 1.1) + oval(27, -7, 0.9), BLUE.pale),
    )


def _crystal(x: float, height: float, lean: float) -> Art:
    prism = [
        inked("M-8 8L-12-76L0-100L12-76L8 8Z", down("#f0d0ff", "#a45ce6", "#4a1c86"), 1.3, PURPLE.deep),
        fill("M0-100L12-76L8 8H3L4-72Z", "#3a1470", 0.6),
        fill("M0-100L-12-76L-4-71L4-72Z", WHITE, 0.65),
        line("M-4-71L-3-6", WHITE, 1, 0.5),
    ]
    return place(prism, x, 0, height / 100, lean)


def _crystal_spires(rank: int) -> Art:
    # (first rank that has it, x, height, lean), back to front
    shards = ((13, 10, 92, 15), (11, 44, 48, 38), (9, 24, 74, 24), (6, 28, 50, 42), (4, 12, 62, 19), (2, 10, 38, 40))
    cluster = [
        _crystal(side * x, height - side * 4, side * lean)
        for first, x, height, lean in shards
        if rank >= first
        for side in (-1, 1)
    ]
    peaks = "M-154 4L-122-26L-100-6L-66-46L-36-12L0-26L30-10L58-48L84-18V40H-154Z"
    return [
        fill(peaks, down("#5c2c9c", "#b070dc")),
        fill("M-66-46L-80-29L-70-33L-66-25L-61-34L-53-31ZM58-48L46-32L55-36L59-27L63-36L71-33Z", "#f0dcff", 0.85),
        glow(0, -22, 66, "#ffd8ff", 0.75),
        place([cluster, _crystal(0, 102, 0)], 0, 14, _size(rank)),
        _ground("M-154 30C-120 14-90 30-50 18C-20 8 30 8 84 22", "#3c1870", PURPLE.deep, PURPLE.bright),
        glow(-106, 64, 42, PURPLE.bright, 0.5),
        place([_crystal(-8, 34, -28), _crystal(9, 28, 30) if rank >= 5 else [], _crystal(0, 52, -3)], -106, 90),
        fill(sparkle(-76, 48, 5) + sparkle(-134, 44, 3.5), GILT),
    ]


LANDSCAPES: dict[Suit, Callable[[int], Art]] = {
    RED: _volcano,
    YELLOW: _palace,
    GREEN: _great_tree,
    BLUE: _ship,
    PURPLE: _crystal_spires,
}
