"""The four halls from outside. Each is about 190 wide and stands on the origin, lit from the right."""

from tools.art.academy.props import ANVIL, EMBER, RUNES, festoon, masonry
from tools.art.cards.special.shapeshifter import stage_mask
from tools.art.drawing import Art, brush, fill, flipped, glow, inked, line, mirrored, place
from tools.art.geometry import between, box, oval, polyline, sparkle, star, symmetric
from tools.art.ornament import bead, jester_cap, starfield, twinkle
from tools.art.paint import BRONZE, DEEP_GOLD, GILT, GOLD, PALE_GOLD, WHITE, across, down, outward, sheer, slant
from tools.art.portraits.opponents.bram import RUNE_LIGHT, hammer
from tools.art.title import LAMPLIGHT, MOONLIGHT, SHADOW, lit_window

_TIMBER = "#35190f"
_BRASS = down(DEEP_GOLD, PALE_GOLD, GOLD, DEEP_GOLD, BRONZE)
_DOORLIGHT = down("#fff4c0", "#ffa838")


def _chimney() -> Art:
    puffs = ((-68, -140, 7), (-62, -149, 9), (-50, -156, 11), (-35, -160, 10), (-21, -160, 7), (-10, -162, 4))
    return [
        fill("".join(oval(*puff) for puff in puffs), across("#e89868", "#8c78b0", "#6868b020"), 0.75),
        glow(-69, -130, 30, EMBER, 0.8),
        fill("M-77-126Q-80-135-74-141Q-73-136-70-135Q-71-143-66-148Q-66-140-62-136Q-59-131-61-126Z", _DOORLIGHT),
        inked("M-95-3L-91-48L-81-64L-79-122H-59L-55-60V0Z", across("#3c3458", "#5c5078", "#8878a0"), 1, SHADOW),
        masonry((-79, -120, 22, 58), (8, 5), SHADOW, 0.25),
        masonry((-91, -47, 32, 45), (9, 6), SHADOW, 0.25),
        inked(box(-83, -128, 28, 8, 2), down("#e8a070", "#54486c"), 1, SHADOW),
        [
            place([glow(0, 0, 12, RUNE_LIGHT, 0.5), line(rune, "#d8fcff", 1.4)], -69, y, 0.95)
            for rune, y in zip(RUNES, (-108, -93, -78), strict=False)
        ],
        starfield((-92, -164, 50, 30), 9, LAMPLIGHT, 0.8, 3),
    ]


def _smithy_roof() -> Art:
    courses = [(between((-20, -103), (29, -45), n / 6), between((50, -109), (92, -57), n / 6)) for n in range(1, 6)]
    joints = [between(*course, (n + row % 2 / 2 + 0.3) / 8) for row, course in enumerate(courses) for n in range(7)]
    return [
        inked(
            "M-20-104Q16-102 50-111Q66-78 93-57Q60-48 29-44Q0-68-20-104Z",
            slant("#d8704c", "#a03c34", "#5c2034"),
            1,
            SHADOW,
        ),
        line(
            "".join(polyline([(x0 - 2, y0 + 2), (x1 - 3, y1 + 1)]) for (x0, y0), (x1, y1) in courses), "#481428", 1, 0.7
        ),
        line("".join(polyline([(x, y + 2), (x + 4, y + 8)]) for x, y in joints), "#481428", 0.7, 0.5),
        line("M-20-104Q16-102 50-111", "#f0b088", 2),
        line("M-70-45Q-40-68-15-112M-25-112Q0-68 29-45", _TIMBER, 5.5),
        line("M-70-46Q-40-69-15-113M-25-113Q0-69 29-46", "#c08850", 2),
    ]


def forge() -> Art:
    mouth = "M-46 0V-22A26 24 0 0 1 6-22V0Z"
    barrel = [
        inked("M-6 0Q-9-8-6-16H6Q9-8 6 0Z", across("#c88040", "#5c3018"), 0.8, SHADOW),
        line("M-7-4H7M-7-12H7", SHADOW, 1),
    ]
    return [
        glow(-16, 0, 96, EMBER, 0.6, 0.3),
        _chimney(),
        inked("M21 0L82-11V-62L21-56Z", across("#40345c", "#5c5488"), 1, SHADOW),
        line("M22-10L81-20M22-40L81-49M51-6V-48", _TIMBER, 2),
        lit_window(37, -25, 0.8),
        lit_window(66, -30, 0.75),
        inked("M-62 0V-54L-20-100L22-54V0Z", down("#8c6460", "#a0705c", "#785068"), 1, SHADOW),
        masonry((-61, -49, 84, 48), (10, 6), _TIMBER, 0.28),
        fill("M-60-53L-20-98L20-53Z", down("#8c5c48", "#e8b478")),
        line("M-62-53H22M-44-53V-68M4-53V-68", _TIMBER, 3),
        inked(oval(-20, -70, 13), "#242850", 1.6, GOLD),
        place(place(hammer(), 0, -24), -20, -72, 0.23, 35),
        glow(-20, -20, 58, EMBER, 0.75),
        inked(mouth, "#3c2030", 8, "#3c2030"),
        inked(mouth, outward("#fffbe0", "#ffd860", "#f06a20"), 2, "#f8b870"),
        place([fill(box(-13, -1, 28, 11), _TIMBER), fill(ANVIL, "#1c1024")], -18, -7, 0.66),
        line("M-26-24.5H-10", "#e83818", 2.4),
        brush("M-20-28Q-24-35-32-37M-17-28Q-17-35-19-41M-14-28Q-11-35-4-36", "#d84818", 1.4),
        _smithy_roof(),
        place(barrel, 78, -2),
        place(barrel, 90, -7, 0.85),
        inked("M-94 5L-96-14L-89-23L-81-17L-79 6Z", slant("#7880b0", "#303460"), 1, SHADOW),
        place([glow(0, 0, 14, RUNE_LIGHT, 0.6), line(RUNES[3], "#d8fcff", 1.4)], -87.5, -8),
    ]


def _drum(radius: float, height: float) -> Art:
    sag = radius / 4
    wall = f"M{-radius} {-height}V0Q0 {sag} {radius} 0V{-height}Z"
    return [
        inked(wall, across("#34407c", "#5868a8", "#9cacdc", "#c4d0f0", "#7080c0"), 1, SHADOW),
        masonry((2 - radius, -height, 2 * radius - 2, height), (9, 5), "#202860", 0.16),
    ]


def _dome() -> Art:
    return [
        inked(
            "M-48 0C-50-66 50-66 48 0Q0 10-48 0Z",
            across("#123c60", "#1c7088", "#48c0c0", "#a0f0dc", "#38a0b0"),
            1,
            SHADOW,
        ),
        line("M0-49Q-36-42-36 2M0-49Q-17-36-16 4M0-49Q40-42 40 1M-42-24Q-20-18 4-19", GOLD, 1.1, 0.9),
        line("M-49 0Q0 11 49 0", GILT, 3.4),
        line("M0-49V-58", GOLD, 1.6),
        fill(star(0, -62, 6), PALE_GOLD),
    ]


def _telescope() -> Art:
    tubes = ((0, 30, 6), (28, 28, 8), (54, 22, 10.5))
    return [
        [inked(box(x, -half, length, 2 * half, 1), _BRASS, 0.8, BRONZE) for x, length, half in tubes],
        fill(box(35, -8, 13, 16), down("#301838", "#8c4058", "#301838")),
        [inked(box(x, -half - 1.2, 3.5, 2 * half + 2.4, 1), GILT, 0.7, BRONZE) for x, _, half in tubes[1:]],
        line("M32-13H50M36-13V-9M46-13V-9", GOLD, 2),
        inked(oval(76, 0, 4.5, 11.5), slant(WHITE, "#7ce4ff", "#2860c0"), 2, GOLD),
        bead(2, 0, 7),
    ]


def _armillary() -> Art:
    rings = oval(0, 0, 15) + oval(0, 0, 15, 5) + oval(0, 0, 6, 15) + "M0-20V20"
    return [
        inked("M-10 0L-7-16H7L10 0Q0 3-10 0Z", across("#3c4884", "#b0bce8"), 1, SHADOW),
        line("M0-16V-22", GOLD, 3),
        glow(0, -36, 26, "#7ce4ff", 0.5),
        place(line(rings, GILT, 1.6), 0, -36, 1, 24),
        fill(oval(0, -36, 3.6), "#e0fcff"),
    ]


def observatory() -> Art:
    balusters = "".join(f"M{x} {-54 - x * x / 490:.1f}v-9" for x in range(-54, 55, 6))
    return [
        glow(0, 0, 100, LAMPLIGHT, 0.3, 0.24),
        place([_drum(22, 38), place(_dome(), 0, -38, 0.48), lit_window(-3, -15, 0.8)], -68, -10),
        place(_drum(52, 52), 0, -7),
        place(_drum(46, 22), 0, -56),
        place(_dome(), 0, -77),
        inked("M3-125Q13-126 21-121Q33-104 31-75L8-73Q11-104 3-125Z", down("#141040", "#743c50", "#ffc060"), 1.4, GOLD),
        place(_telescope(), 17, -92, 1, -38),
        twinkle(80, -143, 8, "#b8f0ff"),
        fill("M-57-60Q0-46 57-60L52-52Q0-39-52-52Z", across("#202858", "#6070b0")),
        line(balusters + "M-57-69Q0-56 57-69M-57-60Q0-47 57-60", GOLD, 1.2),
        mirrored(lit_window(26, -23, 0.95), lit_window(44, -26, 0.65)),
        glow(0, -14, 32, LAMPLIGHT, 0.6),
        inked("M-10-1V-22A10 10 0 0 1 10-22V-1Z", _DOORLIGHT, 2.4, "#283068"),
        line("M0-21V-1M-10-21H10", "#80481c", 1),
        fill(sparkle(0, -39, 5), PALE_GOLD),
        line("M-13 0H13M-17 3H17", "#e0c8a8", 2.2),
        place(_armillary(), 78, -6),
    ]


def _striped_roof() -> Art:
    """An onion dome, 100 wide."""

    def gore(share: float) -> str:
        return symmetric(f"M0-70C{6 * share}-44 {66 * share}-42 {48 * share} 0")

    return [
        [
            fill(gore(share), colour)
            for share, colour in ((1, "#7c30b0"), (0.74, "#f0c068"), (0.46, "#c03890"), (0.16, "#f0c068"))
        ],
        inked(gore(1), across(sheer("#180838", 0.75), sheer("#180838", 0.15), sheer(WHITE, 0.12)), 1.2, SHADOW),
        fill("M-52-3H52V2" + "a6.5 7 0 0 1-13 0" * 8 + "Z", across(DEEP_GOLD, GOLD, PALE_GOLD)),
    ]


def _stage() -> Art:
    opening = "M-29-4V-32A29 24 0 0 1 29-32V-4Z"
    curtain = [
        fill("M0-56A29 24 0 0 1 29-32V-4H19Q20-14 24-20Q6-30 0-56Z", across("#f04860", "#901838")),
        brush("M6-53Q12-32 25-22M15-51Q19-34 26-23M25-18Q23-10 24-5", "#580c30", 1.4),
        line("M22-20L29-21", GOLD, 1.8),
    ]
    player = [
        fill(
            "M-3-18H3L12-24L13-22L4-14L4-9L9-5L6 0H4L6-4L0-7L-4 0H-7L-4-9V-14L-11-12V-14Z" + oval(0, -21, 3), "#401040"
        ),
        place(jester_cap("#401040", "#401040", "#401040"), 0, -27, 0.15),
    ]
    return [
        glow(0, -24, 60, "#ff9868", 0.6),
        fill(opening, outward("#fffbe0", "#ffd878", "#ff9848")),
        place(player, 0, -4),
        mirrored(curtain),
        line(opening, GILT, 3),
        line("M-35-1H35M-40 2.5H40", "#e8b098", 2.6),
    ]


def theatre() -> Art:
    wall = across("#34186c", "#6430a0", "#9050c0")
    turret = [
        inked("M-15 0V-72H15V0Q0 5-15 0Z", wall, 1, SHADOW),
        line("M-15-36Q0-32 15-36M-15-4Q0 0 15-4", GOLD, 1.4),
        lit_window(0, -52, 0.8),
        lit_window(0, -16, 0.8),
        line("M0-100V-118", GOLD, 1.2),
        fill("M0-118Q8-121 17-114Q8-114 0-110Z", "#5ce8d4"),
        place(_striped_roof(), 0, -73, 0.42),
    ]
    lozenges = "".join(f"M{x} {y}l4 6l-4 6l-4-6Z" for x in (38, 46, 54) for y in range(-64, -8, 12))
    return [
        glow(0, 0, 100, "#ff9890", 0.5, 0.24),
        line("M0-142V-164", GOLD, 1.5),
        fill("M0-164Q12-168 26-159Q12-159 0-153Z", "#ff6fa8"),
        inked(box(-62, -82, 124, 80), wall, 1, SHADOW),
        mirrored(fill(lozenges, "#f088d0", 0.4)),
        place(_striped_roof(), 0, -82, 1.02),
        [place(turret, x, -1) for x in (-74, 74)],
        _stage(),
        [festoon(f"M0-146Q{x * 0.5}-106 {x}-106", 2.3) for x in (-74, 74)],
        mirrored(festoon("M28-66Q44-46 62-68", 2.1, 3)),
        place(flipped(stage_mask(-24)), 15, -76, 0.42, 16),
        place(stage_mask(22), -14, -77, 0.46, -14),
    ]


def _spire(radius: float, height: float, roof: float) -> Art:
    stone, eaves = across("#0c0a20", "#16142e", "#24224a", "#4c4c88"), radius + 4
    corbels = "".join(f"M{radius * share:.1f} {15 - height}v4" for share in (-0.75, -0.25, 0.25, 0.75))
    return [
        fill(symmetric(f"M0 {-height}H{radius + 2}v15l-2 5L{radius * 1.2} 0L0 2"), stone),
        masonry((-radius, 22 - height, 2 * radius, height - 22), (6, 4), MOONLIGHT, 0.1),
        line(corbels, SHADOW, 2),
        fill(symmetric(f"M0 {-height - roof}Q{radius * 0.25} {-height - roof * 0.3} {eaves} {2 - height}"), stone),
        line(f"M{-eaves} {2 - height}H{eaves}M{-radius - 2} {14 - height}H{radius + 2}", "#6c68a8", 1),
    ]


def _lancet(x: float, y: float, size: float) -> Art:
    pane = fill("M-4 9V-4Q-4-8 0-13Q4-8 4-4V9Z", down("#fbe8ff", "#b878ff"))
    return place([glow(0, 0, 20, "#a868ff", 0.6), pane], x, y, size)


def raven_tower() -> Art:
    battlements = "M-72-2V-26" + "h7v4h6.7v-4" * 10 + "h7V-2Z"
    return [
        glow(0, 0, 96, "#a868ff", 0.4, 0.22),
        mirrored(line("M12-78Q26-76 38-56M40-46Q58-46 70-26", "#14122c", 4)),
        place([_spire(10, 74, 38), _lancet(0, -66, 0.45), _lancet(0, -42, 0.5)], -40, -4),
        place([_spire(10, 62, 36), _lancet(0, -54, 0.45)], 41, -4),
        fill(battlements, across("#0c0a20", "#1c1a3c", "#34346c")),
        masonry((-70, -20, 140, 18), (8, 4), MOONLIGHT, 0.1),
        [place([_spire(8, 36, 26), _lancet(0, -28, 0.4)], x, -1) for x in (-76, 76)],
        _spire(18, 114, 54),
        mirrored(fill("M15-112L19-134L23-112V-100L19-92Z", "#14122c"), _lancet(10, -105, 0.45), _lancet(48, -11, 0.5)),
        _lancet(0, -105, 0.5),
        _lancet(0, -72, 1),
        _lancet(0, -46, 0.6),
        _lancet(0, -15, 1.7),
        line("M0-34V0M-7-20H7M0-84V-63", "#301860", 1),
    ]
