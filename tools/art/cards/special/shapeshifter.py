"""A being half day and half night, who holds out a Wizard's mask and a Jester's."""

from dataclasses import replace

from tools.art.cards.frame import framed, rays
from tools.art.cards.special.anatomy import Limb
from tools.art.costume import bushy_brows, fist, long_beard, moustache, pointed_hat
from tools.art.drawing import Art, brush, clip, fill, glow, inked, line, mirrored, place, shapes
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
    """The right half, drifting as if under water."""
    locks = (
        ("M14 0C44 20 22 50 46 74", 40),
        ("M22-16C58-4 36 36 62 44C72 46 76 36 70 32", 30),
        ("M16-34C58-44 44 4 68 6C80 6 82-8 74-12", 30),
        ("M4-42C30-72 48-30 66-42C74-48 72-60 64-60", 28),
        ("M-6-40C0-78 32-54 40-74C42-82 36-90 30-86", 26),
    )
    limbs = [Limb(spine, (width, width * 0.6, width * 0.26, 0)) for spine, width in locks]
    return [
        [inked(lock.outline(), lit(colour), 1, darker(colour, 0.7)), brush(lock.spine, lighter(colour, 0.5), 1.6, 0.8)]
        for lock in limbs
    ]


def _half(face: Face, hair: str, cloth: str) -> Art:
    """The whole figure in one half's colours."""
    gown = symmetric("M0 96L16 54C30 64 56 60 66 84C76 120 80 150 84 200V232H0")
    return [
        fill(box(-40, 0, 80, 70), darker(hair, 0.45)),
        mirrored(_mane(hair)),
        neck(face, 11),
        inked(gown, down(lighter(cloth, 0.15), cloth, darker(cloth, 0.35)), 1.3),
        mirrored(
            brush("M40 90Q34 130 40 180M20 116Q16 150 20 186", darker(cloth, 0.55), 3, 0.6),
            inked("M0 100L15 54Q34 62 52 66Q46 80 32 84Q24 100 0 112Z", lit(hair), 1.6, FOIL),
        ),
        visage(face),
        inked(symmetric("M0-24C8-38 26-34 35-10C42-44 20-54 0-54"), lit(hair), 1, darker(hair, 0.7)),
        mirrored(brush("M4-32Q20-46 33-26M4-42Q18-52 30-40", darker(hair, 0.4), 1.3, 0.8)),
    ]


def stage_mask(smile: float) -> Art:
    return [
        inked(symmetric("M0-38C22-38 35-32 35-8C35 24 18 48 0 48"), domed(WHITE, PALE_GOLD, GOLD), 2, BRONZE),
        mirrored(fill("M6 2Q15-10 26 0Q16 8 6 2Z", INK), glow(21, 17, 12, "#e8485a", 0.6)),
        brush("M-6 17Q0 22 6 17", BRONZE, 2.6),
        fill(f"M-19 23Q0 31 19 23Q0 {31 + smile} -19 23Z", "#781030"),
    ]


def _outlined(art: Art) -> Art:
    return [replace(shape, stroke=INK, width=1.6) for shape in shapes(art)]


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
        clip(_half(DAY, "#f0e8ff", pearl), box(-120, -130, 120, 370)),
        clip(_half(NIGHT, "#4c2088", plum), box(0, -130, 120, 370)),
        line("M0-54V-26M0 52V200", GOLD, 1.4),
        gem(0, -26, 3.6, "#30d8c8"),
        gem(0, 104, 6, "#30d8c8"),
    ]
    wizard = [
        stage_mask(4),
        long_beard(STOCK, 84),
        moustache(STOCK),
        bushy_brows(STOCK, 0),
        place(pointed_hat("#4a44c8", GILT), 0, -8, 0.78),
    ]
    jester = [stage_mask(24), place(_outlined(jester_cap("#e03868", "#18a8a0", GILT)), 0, -58, 1.1)]
    picture = [
        place(rays(bright), AXIS, 130),
        starfield((84, 14, 70, 60), 6, PALE_GOLD, 0.9, 6),
        fill(box(AXIS, 0, 90, 350), down("#8858c0", "#fff4f0", "#c8a8e8", dark)),
        clip(place(sunburst(190, 28, bright, 0.45), AXIS, 130), box(AXIS, 0, 90, 350)),
        line(f"M{AXIS} 0V100", GOLD, 1.4),
        place(figure, AXIS, 122, 0.98),
        place(_held_out(wizard, DAY, pearl), 104, 221, 1.02, -8),
        place(_held_out(jester, NIGHT, plum), 208, 221, 1.02, 4),
    ]
    return framed(picture, dark, bright)
