"""The far wall of the room that each table stands in. The game shows it out of focus, so it is all shape and light."""

import random

from tools.art import ornament
from tools.art.drawing import Art, fill, glow, line, mirrored, place
from tools.art.geometry import box, oval, polygon
from tools.art.paint import GOLD, PALE_GOLD, WHITE, across, darker, down, lighter, mix, sheer

WIDTH, HEIGHT = 1600, 400
HALF = WIDTH / 2
_FLAME = "#ffb24a"


def wall(top: str, middle: str) -> Art:
    return fill(box(-HALF, 0, WIDTH, HEIGHT), down(top, middle, darker(middle, 0.5)))


def arch(width: float, top: float, bottom: float) -> str:
    half, spring = width / 2, top + width * 0.62
    bend = top + width * 0.16
    return f"M{-half} {bottom}V{spring}Q{-half} {bend} 0 {top}Q{half} {bend} {half} {spring}V{bottom}Z"


def pillar(stone: str) -> Art:
    shaft = across(darker(stone, 0.55), lighter(stone, 0.08), darker(stone, 0.6))
    return [fill(box(-17, 0, 34, HEIGHT), shaft), fill(box(-24, 150, 48, 12, 4), shaft)]


def _candle(x: float, y: float, height: float) -> Art:
    return [
        glow(x, y - height - 8, 78, _FLAME, 0.5),
        fill(box(x - 5, y - height, 10, height, 3), down("#fff0c8", "#b88a52")),
        fill(oval(x, y - height - 9, 4.5, 9), down(_FLAME, WHITE)),
    ]


def candles(x: float, y: float) -> Art:
    return [
        _candle(x - 17, y, 24),
        _candle(x + 16, y, 32),
        _candle(x, y, 46),
        fill(box(x - 30, y, 60, 6, 3), GOLD, 0.7),
    ]


def _window(seed: int) -> Art:
    pane = arch(150, 128, 330)
    return [
        glow(0, 230, 170, "#4a66d8", 0.3),
        fill(pane, down("#16205e", "#3b56b8", "#7f8fdc")),
        ornament.starfield((-56, 160, 112, 110), 14, WHITE, 1.5, seed),
        line("M0 128V330M-75 222H75", "#12142e", 6),
        line(pane, "#31366a", 12),
    ]


def _observatory() -> Art:
    return [
        wall("#0a0c22", "#1d2250"),
        [place(_window(index), x) for index, x in enumerate((-690, -460, -230, 0, 230, 460, 690))],
        [glow(262, 190, 60, WHITE, 0.5), fill(oval(262, 190, 17), "#f6f1d8")],
        mirrored([place(pillar("#343a78"), x) for x in (115, 345, 575)], candles(345, 236), candles(575, 246)),
    ]


def _bottles(rng: random.Random, y: float) -> Art:
    shelf: list[Art] = []
    for x in range(-84, 90, 24):
        glass, tall = rng.choice(("#3f8f55", "#b8482a", "#d9a441", "#4a78a8")), rng.uniform(22, 34)
        shelf += [
            fill(box(x - 8, y - tall, 16, tall, 5), across(lighter(glass), darker(glass))),
            line(f"M{x} {y - tall}v-11", glass, 5),
        ]
    return [shelf, fill(box(-104, y, 208, 7), "#5a3318")]


def _lantern(x: float, y: float) -> Art:
    return [
        line(f"M{x} 0V{y - 22}", "#140a06", 3),
        glow(x, y, 130, _FLAME, 0.6),
        fill(box(x - 13, y - 19, 26, 38, 7), down(PALE_GOLD, _FLAME)),
        line(f"{box(x - 13, y - 19, 26, 38, 7)}M{x} {y - 19}v38", "#2a1408", 3.5),
    ]


def _tavern() -> Art:
    rng, beam = random.Random(4), across("#1c0e08", "#4a2a15", "#1c0e08")
    return [
        wall("#140a08", "#4b2a18"),
        [line(f"M{x} 0V{HEIGHT}", "#1c0e08", 3, 0.5) for x in range(-780, 800, 46)],
        [place([_bottles(rng, 196), _bottles(rng, 262)], x) for x in (-690, -460, -230, 0, 230, 460, 690)],
        mirrored([fill(box(x - 15, 0, 30, HEIGHT), beam) for x in (115, 345, 575)]),
        fill(box(-HALF, 112, WIDTH, 22), down("#3a2010", "#140a06")),
        mirrored(_lantern(345, 190), _lantern(575, 204)),
    ]


def _books(rng: random.Random, y: float) -> Art:
    row: list[Art] = []
    x = -98.0
    while x < 86:
        w, tall = rng.uniform(8, 15), rng.uniform(30, 44)
        cover = mix(
            rng.choice(("#8d2f2a", "#2f6b4a", "#2c4a86", "#a8792f", "#5b3a74")), "#1a140c", rng.uniform(0.1, 0.5)
        )
        row += [fill(box(x, y - tall, w - 1.5, tall), cover), line(f"M{x + 2} {y - tall + 8}h{w - 5}", GOLD, 2, 0.6)]
        x += w
    return [row, fill(box(-104, y, 208, 7), "#4d331a")]


def _library() -> Art:
    rng = random.Random(9)
    return [
        wall("#0a0c08", "#1d1a10"),
        [place([_books(rng, y) for y in (110, 164, 218, 272, 326)], x) for x in (-690, -460, -230, 0, 230, 460, 690)],
        mirrored([place(pillar("#5a3c1e"), x) for x in (115, 345, 575)], candles(345, 236), candles(575, 246)),
    ]


def _crystals(rng: random.Random, colour: str) -> Art:
    def shard(tall: float) -> Art:
        outline = polygon(((-11, 0), (-14, -tall + 20), (0, -tall), (14, -tall + 20), (11, 0)))
        return [
            fill(outline, down(lighter(colour, 0.55), colour, darker(colour))),
            line(f"M0 {-tall}V0", WHITE, 2, 0.3),
        ]

    return [
        glow(0, -70, 150, colour, 0.5),
        [place(shard(rng.uniform(90, 150) - abs(turn)), turn / 2, 0, 1, turn) for turn in (-38, 34, -16, 15, 0)],
    ]


def _grotto() -> Art:
    rng = random.Random(2)
    roof = [polygon(((x - 44, 0), (x, rng.uniform(130, 215)), (x + 44, 0))) for x in range(-790, 800, 58)]
    colours = ("#48c8d8", "#a45ce8", "#e860b0")
    return [
        wall("#0c0820", "#261a52"),
        ornament.starfield((-HALF, 130, WIDTH, 150), 90, "#b8f0ff", 1.6, 5),
        [fill(spike, down("#0c0820", "#1c1340", "#43307e")) for spike in roof],
        [
            place(_crystals(rng, colours[index % 3]), x, 296)
            for index, x in enumerate((-760, -570, -345, -115, 130, 345, 570, 760))
        ],
    ]


def room(far_wall: Art) -> Art:
    """The ceiling is in shadow, so that the words of the top bar stand out from it."""
    shadow = fill(box(-HALF, 0, WIDTH, 200), down(*(sheer("#06060f", share) for share in (1, 0.92, 0.84, 0.62, 0))))
    return place([far_wall, shadow], HALF)


def rooms() -> dict[str, Art]:
    walls = {"observatory": _observatory(), "tavern": _tavern(), "library": _library(), "grotto": _grotto()}
    return {name: room(far_wall) for name, far_wall in walls.items()}
