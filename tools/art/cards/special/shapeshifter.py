"""A being half day and half night, who holds out a Wizard's mask and a Jester's."""

from dataclasses import replace

from tools.art.cards.frame import framed, rays
from tools.art.cards.special.anatomy import Limb, pointed_ears
from tools.art.costume import bushy_brows, fist, long_beard, moustache, pointed_hat
from tools.art.drawing import Art, brush, clip, fill, glow, inked, line, mirrored, place
from tools.art.face import Face, neck, visage
from tools.art.geometry import box, symmetric
from tools.art.ornament import gem, jester_cap, starfield, sunburst
from tools.art.paint import BRONZE, FOIL, GILT, GOLD, INK, PALE_GOLD, STOCK, WHITE, darker, domed, down, lighter, lit

DAY = Face(
    "#f8ecf0",
    "#9040d8",
    "#8868b0",
    lips="#b878c8",
    eyeshadow="#c8a0e8",
    jaw=23,
    chin=49,
    nose_width=4,
    eye_opening=6.5,
    frown=2,
    brow_weight=2.4,
    smile=1,
    smirk=3,
    blush=0.12,
)
NIGHT = replace(DAY, skin="#6840a8", iris="#ffd040", brow="#f0e0ff", lips="#38185c", eyeshadow="#201040")
AXIS = 160


def _mane(colour: str) -> Art:
    """The right half, rising like smoke."""
    locks = (
        ("M30 10C52 30 40 52 62 62", 22),
        ("M28-10C56-4 56 24 76 16", 24),
        ("M24-26C54-24 52-54 74-46", 26),
        ("M16-34C46-46 32-76 58-84", 28),
        ("M2-36C22-62 4-84 26-108", 30),
    )
    limbs = [Limb(spine, (width, width * 0.85, width * 0.5, 0)) for spine, width in locks]
    return [
        [inked(lock.outline(), lit(colour), 1, darker(colour, 0.7)), brush(lock.spine, lighter(colour, 0.5), 1.8, 0.8)]
        for lock in limbs
    ]


def _half(face: Face, hair: str, cloth: str) -> Art:
    """The whole figure in one half's colours."""
    gown = symmetric("M0 96L16 54C30 64 56 60 66 84C76 120 80 150 84 200H0")
    return [
        mirrored(_mane(hair)),
        neck(face, 11),
        inked(gown, down(lighter(cloth, 0.15), cloth, darker(cloth, 0.35)), 1.3),
        mirrored(
            brush("M40 90Q34 130 40 180M20 116Q16 150 20 186", darker(cloth, 0.55), 3, 0.6),
            inked("M0 100L15 52Q40 58 68 50Q60 76 36 82Q24 100 0 112Z", lit(hair), 1.6, FOIL),
        ),
        pointed_ears(face),
        visage(face),
        inked(symmetric("M0-24C8-38 26-34 35-10C42-44 20-54 0-54"), lit(hair), 1, darker(hair, 0.7)),
        mirrored(brush("M4-32Q20-46 33-26M4-42Q18-52 30-40", darker(hair, 0.4), 1.3, 0.8)),
    ]


def _mask(smile: float) -> Art:
    return [
        inked(symmetric("M0-38C22-38 35-32 35-8C35 24 18 48 0 48"), domed(WHITE, PALE_GOLD, GOLD), 2, BRONZE),
        mirrored(fill("M6 2Q15-10 26 0Q16 8 6 2Z", INK), glow(21, 17, 12, "#e8485a", 0.6)),
        brush("M-6 17Q0 22 6 17", BRONZE, 2.6),
        fill(f"M-19 23Q0 31 19 23Q0 {31 + smile} -19 23Z", "#781030"),
    ]


def _held_out(mask: Art, face: Face, cloth: str) -> Art:
    return [
        inked(box(-2, 10, 4, 74, 2), GILT, 0.7, BRONZE),
        place(mask, scale=0.52),
        inked("M-9 66Q-18 84-16 110H20Q18 84 7 66Z", lit(cloth), 1.4, FOIL),
        place(fist(face.skin, face.crease), 0, 60, 0.8),
    ]


def card() -> Art:
    dark, bright = "#340c54", "#a848e8"
    pearl, plum = "#e8dcf8", "#3c1868"
    figure = [
        clip(_half(DAY, "#f0e8ff", pearl), box(-120, -130, 120, 340)),
        clip(_half(NIGHT, "#4c2088", plum), box(0, -130, 120, 340)),
        line("M0-54V200", GOLD, 1.4),
        gem(0, -26, 3.6, "#30d8c8"),
        gem(0, 104, 6, "#30d8c8"),
    ]
    wizard = [
        _mask(4),
        long_beard(STOCK, 84),
        moustache(STOCK),
        bushy_brows(STOCK, 0),
        place(pointed_hat("#4a44c8", GILT), 0, -8, 0.78),
    ]
    jester = [_mask(24), place(jester_cap("#e03868", "#18a8a0", GOLD), 0, -58, 1.15)]
    picture = [
        place(rays(bright), AXIS, 130),
        starfield((84, 14, 70, 190), 14, PALE_GOLD, 0.9, 6),
        fill(box(AXIS, 0, 90, 350), down("#c8a8e8", "#fff4f0", "#c8a8e8", dark)),
        clip(place(sunburst(190, 28, bright, 0.45), AXIS, 130), box(AXIS, 0, 90, 350)),
        line(f"M{AXIS} 0V100", GOLD, 1.4),
        place(figure, AXIS, 122, 0.98),
        place(_held_out(wizard, DAY, pearl), 106, 220, 1, -8),
        place(_held_out(jester, NIGHT, plum), 212, 220, 1, 6),
    ]
    return framed(picture, dark, bright)
