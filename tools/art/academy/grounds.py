"""The map of the Academy. The game lays a name plate under each hall, and the road passes them in order."""

from tools.art.academy import halls, terrain
from tools.art.academy.props import flying_raven, masonry
from tools.art.drawing import Art, brush, clip, fill, flipped, glow, inked, line, mirrored, place
from tools.art.geometry import box, flatten, star
from tools.art.ornament import corner_flourish, gem, starfield, twinkle
from tools.art.paint import BRONZE, DEEP_GOLD, GOLD, NIGHT, PALE_GOLD, Paint, across, down, sheer
from tools.art.title import LAMPLIGHT, SHADOW, cloud, moon, mountains

WIDTH, HEIGHT = 800, 600
_STONE = down("#9890c0", "#585890", "#303468")
_ROAD = (
    "M356 600C358 560 350 540 322 528C280 512 270 484 306 474Q330 468 352 468",
    "M436 464C480 468 506 446 488 420C476 402 452 396 462 374C470 354 450 346 430 346",
    "M372 346C330 350 296 340 304 316",
    "M326 258C332 236 336 210 366 208",
    "M480 208C520 208 590 206 620 186",
    "M288 492Q220 492 150 472",
    "M494 440Q560 446 590 426",
    "M334 228Q260 232 220 210",
)
_LAMPS = ((306, 546), (280, 468), (456, 452), (482, 392), (344, 338), (352, 246))


def _sky() -> Art:
    peaks = mountains(
        [170, 300, 190, 250, 150, 240, 170, 370, 200, 260, 120, 200, 160, 330, 220], "#2c3078", "#4848a0", 7
    )
    return [
        fill(box(0, 0, WIDTH, 170), down(NIGHT, "#1a1e58", "#403c90")),
        starfield((10, 10, 780, 110), 32, "#c0c8f8", 0.75, 5),
        brush("M452 24Q420 34 384 52", across(PALE_GOLD, sheer(PALE_GOLD, 0)), 1.8),
        twinkle(384, 52, 5),
        place(moon(), 634, 82, 0.235),
        cloud(730, 112, 0.34, 0.85),
        cloud(530, 74, 0.24, 0.6),
        cloud(76, 66, 0.3, 0.5),
        clip(place(peaks, 0, -136, WIDTH / 1920), box(0, 0, WIDTH, 190)),
        fill("M0 160Q50 140 110 160T260 156T400 164T540 156T690 160T800 148V200H0Z", "#242c6a"),
    ]


def _road() -> Art:
    whole = "".join(_ROAD)
    cobbles = "".join(
        f"M{x + index % 3 * 2.4 - 3.6:.1f} {y + index % 2 * 3 - 1.5:.1f}h2.4"
        for run in flatten(whole)
        for index, (x, y) in enumerate(run[::2])
    )
    treads = "".join(f"M{296 + step * 2} {316 - step * 5.2:.1f}h16" for step in range(12))
    return [
        [
            line(stretch, colour, width)
            for colour, width in (("#382c48", 14), ("#d0a068", 11), ("#e4be80", 5))
            for stretch in _ROAD
        ],
        line(cobbles, "#8c6048", 1.5, 0.55),
        line("M304 316L326 259", "#58384c", 17),
        line(treads, "#ecc484", 2.8),
    ]


def _lamp(x: float, y: float) -> Art:
    post = [
        glow(0, -17, 17, LAMPLIGHT, 0.75),
        line("M0 0V-14", SHADOW, 1.5),
        inked("M-2-14L-3-20H3L2-14Z", "#fff4c0", 0.6, BRONZE),
        fill("M-4-20L0-24L4-20Z", SHADOW),
    ]
    return place(post, x, y)


def _viaduct() -> Art:
    arches = "M-62 0H62V104H54V24A10 12 0 0 0 34 24V100H25V34A25 24 0 0 0-25 34V100H-34V24A10 12 0 0 0-54 24V104H-62Z"
    art = [
        fill(arches, down("#9890c0", "#585890", "#383c78", "#30346800")),
        line("M-28 34A28 26 0 0 1 28 34", "#c0b8e0", 1.4, 0.6),
        line("M-60-2H60", "#e4bc7c", 8),
        line("M-62 3H62M-62-7H62" + "".join(f"M{x} 3v-4" for x in range(-60, 61, 8)), "#504c84", 1.8),
    ]
    return [place(art, 423, 210), _lamp(394, 204), _lamp(452, 204)]


def _footbridge() -> Art:
    planks = "".join(f"M{x} {x * x / 150 - 11:.1f}v10" for x in range(-28, 29, 4))
    posts = "".join(f"M{x} {x * x / 150:.1f}v-8" for x in range(-30, 31, 12))
    art = [
        line("M-30 0Q0-12 30 0", "#d8a460", 11),
        line(planks, "#70401c", 0.8),
        line("M-31 6Q0-6 31 6" + posts, "#48240f", 2),
        line("M-31-2Q0-14 31-2M-31-11Q0-23 31-11", "#8c5428", 1.5),
    ]
    return place(art, 401, 346)


def _stone_bridge() -> Art:
    art = [
        line("M-44-5Q0-25 44-5", "#585890", 5),
        line("M-44 1Q0-19 44 1", "#e4bc7c", 9),
        inked("M-46 4Q0-18 46 4V20H24C22-2-22-2-24 20H-46Z", _STONE, 1, SHADOW),
        line("M-27 19C-24-6 24-6 27 19M-46 4Q0-18 46 4", "#c8c0e4", 1.6),
        mirrored(inked(box(42, -2, 7, 23, 1), _STONE, 0.8, SHADOW), masonry((28, 6, 15, 13), (5, 4), SHADOW, 0.3)),
    ]
    return place(art, 394, 466, 1, -2)


def _gate() -> Art:
    side = [
        inked("M30-22Q50-22 60-14H96V6H30Z", down("#585890", "#202450"), 1, SHADOW),
        masonry((34, -13, 60, 16), (8, 5), SHADOW, 0.3),
        inked(box(17, -42, 16, 48), _STONE, 1, SHADOW),
        masonry((18, -38, 16, 40), (6, 5), SHADOW, 0.25),
        inked(box(14, -46, 22, 5, 1), "#b0a8d0", 1, SHADOW),
        _lamp(25, -36),
        line("M17-40Q14-58 0-58M17-32Q12-50 0-51M13-48L10-45M7-56L5-50", GOLD, 1.6),
        fill("M20-36H30V-16L25-20L20-16Z", "#c03458"),
    ]
    return place(
        [glow(0, -16, 46, LAMPLIGHT, 0.45), mirrored(side), inked(star(0, -60, 8), PALE_GOLD, 0.7, BRONZE)], 356, 592
    )


def _boat() -> Art:
    art = [
        glow(20, 8, 20, LAMPLIGHT, 0.4, 0.3),
        inked("M0-6V-38Q16-24 17-8ZM-3-8V-32Q-10-18-15-8Z", across("#9890c8", "#fff0d0"), 0.6, SHADOW),
        line("M-1-3V-40", "#48240f", 1.4),
        inked("M-22-7Q0-1 24-8Q18 4 8 4H-10Q-18 3-22-7Z", down("#b06c38", "#48240f"), 0.8, SHADOW),
        twinkle(23, -11, 4, LAMPLIGHT),
    ]
    return place(art, 572, 570)


def _ravens() -> Art:
    return [
        flying_raven(668, 52, 0.42, -12, SHADOW),
        flying_raven(592, 62, 0.3, -8, SHADOW, is_gliding=True),
        place(flipped(flying_raven(0, 0, 0.3, -6, SHADOW, is_gliding=True)), 682, 80),
        flying_raven(556, 104, 0.3, -14, SHADOW),
        flying_raven(716, 66, 0.26, 4, SHADOW),
    ]


def _frame() -> Art:
    """A side at a time: the loader shades every pixel between a path's left and right edges."""
    corner = [place(corner_flourish(GOLD), 8, 8, 0.85), gem(12, 12, 3, "#2f7fe0")]
    gilding = across(GOLD, PALE_GOLD, GOLD, DEEP_GOLD, GOLD, PALE_GOLD, GOLD)
    sides = ((0, 0, WIDTH), (WIDTH, 0, HEIGHT), (WIDTH, HEIGHT, WIDTH), (0, HEIGHT, HEIGHT))

    def rail(inset: int, paint: Paint, width: float) -> Art:
        bend = f"M{inset} 17A{17 - inset} {17 - inset} 0 0 1 17 {inset}"
        return [
            place(line(f"{bend}H{length - 17}", paint, width), x, y, 1, 90 * side)
            for side, (x, y, length) in enumerate(sides)
        ]

    corners = [place(corner, x, y, 1, 90 * side) for side, (x, y, _) in enumerate(sides)]
    return [rail(3, BRONZE, 6), rail(3, gilding, 3.8), rail(9, DEEP_GOLD, 0.8), corners]


def academy_map() -> Art:
    scene = [
        _sky(),
        terrain.heights(),
        terrain.slopes(),
        terrain.valley(),
        _road(),
        _viaduct(),
        _footbridge(),
        _stone_bridge(),
        place(halls.raven_tower(), 620, 182),
        _ravens(),
        place(halls.theatre(), 220, 205),
        place(halls.observatory(), 590, 420),
        place(halls.forge(), 170, 469),
        [_lamp(x, y) for x, y in _LAMPS],
        _boat(),
        _gate(),
        terrain.foreground(),
    ]
    return [clip(scene, box(3, 3, WIDTH - 6, HEIGHT - 6, 14)), _frame()]
