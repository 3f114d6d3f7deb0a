"""The bold players."""

from tools.art.costume import moustache, pointed_hat, robe, tresses
from tools.art.drawing import Art, brush, fill, glow, inked, line, mirrored, place
from tools.art.face import Face, brow_shadow, ears, neck, visage
from tools.art.geometry import box, oval
from tools.art.ornament import bead, gem
from tools.art.paint import BRONZE, GILT, across, down, lit
from tools.art.suits import FLAME, RED, emblem


def tamsin() -> Art:
    """A grinning fire witch."""
    face = Face(
        "#f8cfae",
        "#3c9a54",
        "#9a2c10",
        lips="#cc3a3c",
        eyeshadow="#d88a5c",
        jaw=25,
        chin=46,
        nose_width=4,
        nose_length=15,
        mouth_width=13,
        smile=3.5,
        smirk=1.5,
        grin=11,
        frown=2,
        raised_brow=3,
        gaze=-1,
        blush=0.45,
    )
    hair = "#e8561c"
    mane = (
        "M0-44C30-50 48-30 50-10C52 2 62 4 70-2C70 12 62 18 58 20"
        "C62 30 68 30 74 28C72 44 60 46 58 48C62 60 54 74 40 76H0Z"
    )
    lock = (
        "M2-34C26-42 42-26 41-2C40 16 50 26 44 44C41 54 34 56 36 68"
        "C22 58 30 44 32 34C34 22 30 12 31 0C30-12 14-16 2-34Z"
    )
    freckles = "".join(oval(x, y, 0.7) for x, y in ((12, 11), (17, 13), (21, 10), (24, 14), (15, 16), (20, 17)))
    return [
        mirrored(tresses(mane, "#c43a14", ("M42-14C46 10 54 18 66 6", "M36 30C46 44 58 56 46 70"))),
        neck(face, 11),
        robe("#3a1c48", 82),
        line("M-11 55Q0 62 11 55", "#24102c", 3),
        gem(0, 62, 3.4, "#ff7a1c"),
        visage(face),
        mirrored(fill(freckles, "#b8622e", 0.7)),
        brow_shadow(face, -30),
        mirrored(
            tresses(
                lock,
                hair,
                ("M10-28C30-16 34-10 34 14", "M16-34C36-32 39-14 38 12"),
                ("M35 14C38 32 28 46 32 60", "M39 12C48 34 40 46 35 58"),
            )
        ),
        place(
            [pointed_hat("#3c2050", down("#ffb038", "#d8501c")), place(emblem(RED, GILT, RED.ink), 0, -38, 0.24)],
            -3,
            -10,
            0.8,
            -9,
        ),
        [
            [glow(x, y, 12, "#ffc050", 0.8), place(fill(FLAME, "#ffe9a0"), x, y, 0.1)]
            for x, y in ((-58, -40), (62, -42))
        ],
    ]


def _braid(colour: str) -> Art:
    link = mirrored(inked("M-1 9C-2 3 3-2 8-3C10 3 5 9-1 9Z", lit(colour), 0.8))
    return [
        inked("M-4 26L-9 37L-4 35L-3 40L1 36L5 40L5 34L9 36L4 26Z", lit(colour), 0.8),
        [place(link, 0, y, 1 - y / 110) for y in (14, 7, 0)],
        inked(box(-6, 21, 12, 6, 1), GILT, 0.8, BRONZE),
    ]


def bram() -> Art:
    """A burly smith of runes."""
    face = Face(
        "#d99a6c",
        "#3a78c0",
        "#5a2810",
        jaw=32,
        chin=48,
        nose_width=8,
        eye_opening=6,
        brow_weight=6.5,
        frown=3,
        raised_brow=1,
        mouth_width=13,
        smile=1,
        grin=12,
        blush=0.5,
    )
    hair = "#92461c"
    beard = (
        "M-35 0C-30 18-22 20-15 24C-16 46 14 46 13 24C22 20 30 18 35 0C44 14 44 24 42 30L46 38L38 40"
        "C34 54 20 60 12 58L0 66L-12 58C-20 60-34 54-38 40L-46 38L-42 30C-44 24-44 14-35 0Z"
    )
    pauldron = [
        inked("M36 46C52 28 84 38 88 74L48 84Z", lit("#8894a8")),
        line("M40 49C54 35 78 44 83 70", GILT, 2),
        bead(54, 50, 2.2),
    ]
    hammer = [
        inked(box(-3, 0, 6, 70), lit("#8c5c30")),
        inked(box(-17, -11, 34, 22, 3), lit("#98a4b8")),
        inked(box(-5, -12, 10, 24, 1), GILT, 0.8, BRONZE),
    ]
    return [
        place(hammer, 59, -6, 0.9, 12),
        place(robe("#4c3020", 66), 0, -30, 1.3),
        mirrored(pauldron),
        ears(face),
        line(oval(39, 18, 4), GILT, 2),
        visage(face),
        inked("M-35-18C-38-66 38-66 35-18Z", across("#c4ccdc", "#8490a8", "#3c445c")),
        brush("M-27-32Q-24-46-10-50", "#ffffff", 3, 0.6),
        inked("M-37-30Q0-38 37-30V-19Q0-27-37-19Z", GILT, 1, BRONZE),
        mirrored(bead(31, -25.5, 1.8), bead(20, -27.5, 1.8)),
        inked("M0-60L11-40L8-22L0-16L-8-22L-11-40Z", lit("#303850"), 1.6, GILT),
        glow(0, -37, 15, "#58e0ff", 0.8),
        line("M0-49L6-37L0-25L-6-37ZM0-39V-35", "#e0fcff", 1.8),
        tresses(
            beard, hair, ("M-37 12Q-42 32-30 48", "M-18 32Q-18 46-6 58"), ("M37 12Q42 32 30 48", "M16 32Q16 46 4 58")
        ),
        mirrored(place(_braid("#b8642c"), 20, 42, 0.9, 2)),
        place(moustache("#a85624", 4), 0, -3.5, 1.06),
    ]
