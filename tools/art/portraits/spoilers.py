"""The players who like to spoil other people's plans."""

from tools.art.costume import robe, tresses
from tools.art.drawing import Art, brush, fill, inked, line, mirrored, place, strands
from tools.art.face import Face, ears, eyes, neck, visage
from tools.art.geometry import oval, polar, sparkle
from tools.art.ornament import bead, gem
from tools.art.paint import BRONZE, FOIL, GILT, GOLD, INK, STOCK, darker, lit


def sable() -> Art:
    """A smirking trickster in a mask."""
    face = Face(
        "#d8a47c",
        "#e0a820",
        "#1c1424",
        jaw=25,
        chin=48,
        eye_opening=6,
        gaze=2.2,
        smile=1.5,
        smirk=5,
        grin=6,
        mouth_width=13,
        blush=0.2,
    )
    mask = "M0-8C10-18 28-12 43-22C42-4 36 12 20 12C10 12 6 6 0 5C-6 6-10 12-20 12C-36 12-42-4-43-22C-28-12-10-18 0-8Z"
    hair = (
        "M-36-4C-48-24-42-44-28-50L-34-58C-22-58-16-62-4-63C16-66 30-58 48-62C46-54 44-52 40-48"
        "C48-36 42-16 35-4L32-24C24-26 18-30 14-36C8-24-6-18-20-18L-13-27C-22-26-28-24-32-20Z"
    )
    plume = [
        inked("M0 0C-12-16-10-42 10-58C8-48 14-44 11-34C14-22 8-10 0 0Z", lit("#ec3c78"), 0.8),
        brush("M0 0Q-2-28 7-50", STOCK, 1.2),
    ]
    collar = "M0 60V30L60 20C52 42 46 58 22 76Z"
    return [
        mirrored(inked(collar, lit("#b82058")), line("M20 27L60 20C52 42 46 58 22 76", GOLD, 1.4)),
        neck(face, 12),
        robe("#241c38", 88),
        inked("M-13 56Q0 62 13 56L10 70L13 76L6 78L0 90L-6 78L-13 76L-10 70Z", lit(STOCK), 0.8),
        gem(0, 66, 3.2, "#ec3c78"),
        ears(face),
        visage(face),
        fill("M-4 39Q-1 38 2 39L5 46L-1 55L-7 46Z", "#1c1424"),
        inked(mask, lit("#2c2244"), 1.5, FOIL),
        mirrored(inked("M4 2C8-10 22-10 28-3C22 9 10 8 4 2Z", face.shade, 0.8, GOLD), fill(sparkle(34, -9, 4), GOLD)),
        eyes(face),
        tresses(hair, "#2c2440", ("M-38-22C-38-42-18-58 20-58", "M-14-22C4-26 14-42 40-52")),
        brush("M-14-21C2-28 4-50 32-57", "#e8e4f4", 5),
        place(plume, 39, -16, 0.95, 22),
        gem(39, -16, 2.8, "#30c8b8"),
    ]


def zuri() -> Art:
    """A fortune teller."""
    face = Face(
        "#96593a",
        "#b87828",
        "#1c0e10",
        lips="#a02840",
        eyeshadow="#e0a838",
        jaw=26,
        chin=46,
        nose_width=6.5,
        nose_length=16,
        eye_opening=7,
        mouth_width=13,
        smile=3,
        smirk=1,
        grin=7,
        raised_brow=3,
        brow_weight=2.6,
        gaze=-1.2,
        blush=0.25,
    )
    teal, orange = "#14a098", "#f08c24"
    pleat = [
        inked("M0 0C-16-14-11-27 0-33C11-27 16-14 0 0Z", lit(orange), 0.9),
        brush("M0-6Q-3-18 0-28", darker(orange, 0.5), 1.8),
    ]
    hoop = oval(39, 28, 11, 13)
    return [
        neck(face, 11),
        robe(teal, 90),
        [
            [line(f"M-12 {y}Q0 {y + 8} 12 {y}", BRONZE, 3.6), line(f"M-12 {y}Q0 {y + 8} 12 {y}", GILT, 2.4)]
            for y in (53, 57)
        ],
        [place(bead(*polar(17, angle), 2.4), 0, 56) for angle in range(120, 241, 20)],
        ears(face),
        visage(face),
        mirrored(line(hoop, BRONZE, 4), line(hoop, FOIL, 2.6)),
        inked("M-34-40C-34-66 34-66 34-40Z", lit(orange)),
        [place(pleat, 2, -42, 1, turn) for turn in (-52, 58, -24, 30, 3)],
        inked("M36-2C52-18 50-46 30-54C14-56-6-44-14-32C8-30 28-22 36-2Z", lit("#c02c60")),
        strands("M-2-34Q28-30 38-10", "M10-48Q48-58 43-20", 4, GOLD, 1.4),
        inked("M-36-2C-52-18-50-46-30-55C-12-60 8-50 14-42C2-28-28-26-36-2Z", lit(teal)),
        strands("M6-40Q-28-28-38-10", "M-2-51Q-50-60-43-20", 4, darker(teal, 0.55), 2),
        line("M-36-3C-28-26 2-28 13-41", GOLD, 1.8),
        [bead(x, y, 2.3) for x, y in ((-27, -14), (-19, -20), (-10, -24), (10, -25), (19, -21), (27, -14))],
        gem(0, -35, 6, "#9848e8"),
        inked("M0-27Q4-21 0-18Q-4-21 0-27Z", GILT, 0.4, INK),
    ]
