"""The sitters who have no character of their own: the person playing, and a nameless opponent."""

from tools.art.costume import hood, robe, tresses
from tools.art.drawing import Art, around, brush, clip, fill, glow, inked, line, mirrored, place
from tools.art.face import Face, brow_shadow, neck, visage
from tools.art.geometry import box, oval
from tools.art.ornament import bead, compass_star, gem
from tools.art.paint import BRONZE, FOIL, GILT, PALE_GOLD, WHITE, across, domed, down, lit, outward


def player() -> Art:
    """A hooded apprentice."""
    face = Face(
        "#d6a078",
        "#5a7a48",
        "#3c2216",
        chin=45,
        nose_length=16,
        smile=3,
        smirk=1,
        mouth_width=11,
        eye_opening=7.6,
        brow_weight=3.2,
        frown=-0.5,
    )
    fringe = (
        "M-38 8C-44-30-20-48 0-48C20-48 44-30 38 8C34-4 30-14 24-22C22-18 20-17 18-16"
        "C16-22 12-26 8-28C2-20-8-17-16-17L-13-24C-24-20-32-10-38 8Z"
    )
    inside = [
        neck(face, 12),
        visage(face),
        brow_shadow(face, -28),
        tresses(
            fringe, "#5a3420", ("M-4-42Q-28-32-34-8", "M10-42Q6-28-8-21"), ("M12-40Q18-30 18-20", "M18-38Q32-26 35-6")
        ),
    ]
    opening = box(-38, -50, 76, 118, 30)
    return [robe("#34409c"), hood("#4454c0", FOIL, clip(inside, opening)), place(compass_star(11, 4, 0.4), 0, 71)]


def automaton() -> Art:
    """A friendly machine of brass."""
    brass = domed("#fff0b8", "#e0a840", "#7a4a14")
    copper = lit("#c06a34")
    cog = [around(inked(box(-3, -17, 6, 6, 1), copper, 0.8), 10), inked(oval(0, 0, 13), copper, 0.8)]
    eye = [
        inked(oval(17, 0, 14), copper, 1),
        inked(oval(17, 0, 10.5), outward("#e8ffff", "#48d8f0", "#0c5080"), 1.4),
        fill(oval(17, 0, 4.4), "#08283c"),
        glow(17, 0, 20, "#78ecff", 0.25),
        line("M8-20Q18-25 28-19", BRONZE, 3),
    ]
    return [
        inked(box(-12, 40, 24, 26), across("#98a0b0", "#586074", "#282c3c")),
        line("M-12 51H12M-12 56H12", "#1c2030", 1.4),
        inked("M-66 100C-62 62-30 60 0 60C30 60 62 62 66 100Z", brass),
        mirrored(line("M30 62Q26 78 32 96", BRONZE, 1.2), bead(38, 70, 2), bead(22, 68, 2), place(cog, 38, 2)),
        gem(0, 74, 6, "#48d8f0"),
        line("M0-48V-62", BRONZE, 3),
        glow(0, -65, 16, PALE_GOLD),
        gem(0, -64, 4, "#ff7048"),
        inked(box(-9, -54, 18, 10, 3), copper),
        inked("M-38-10C-40-62 40-62 38-10V18C38 38 20 47 0 47C-20 47-38 38-38 18Z", brass, 1.3),
        fill("M-38 16Q-20 22 0 14Q20 22 38 16C38 38 20 47 0 47C-20 47-38 38-38 16Z", "#a85a24", 0.35),
        mirrored(
            line("M0-48V-30Q20-34 35-28M38 16Q26 20 20 19", BRONZE, 0.9),
            bead(10, -37, 1.5),
            bead(23, -36, 1.5),
            bead(29, 26, 2.6),
            eye,
        ),
        brush("M-31-30Q-26-42-12-45", WHITE, 3, 0.7),
        fill(oval(13.5, -3.5, 2.2) + oval(-20.5, -3.5, 2.2), WHITE),
        inked("M0 6L5 18H-5Z", GILT, 0.9, BRONZE),
        inked("M-18 24Q0 29 18 24C14 42-14 42-18 24Z", down("#e8ffff", "#48d8f0"), 1.6),
        line("M-9 26V35M0 27V37M9 26V35", "#0c4060", 1.2),
    ]
