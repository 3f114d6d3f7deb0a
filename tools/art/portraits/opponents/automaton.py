"""A friendly machine of brass, for opponents who have no name."""

from tools.art.drawing import Art, brush, fill, glow, inked, line, mirrored, place
from tools.art.geometry import box, oval, polar, polygon, star
from tools.art.ornament import bead, gem
from tools.art.paint import BRONZE, GILT, INK, PALE_GOLD, WHITE, across, domed, down, lit, outward
from tools.art.portraits.effects import bolt, smoke
from tools.art.portraits.expression import Expression, Mood
from tools.art.portraits.hands import Arm

BRASS = domed("#fff0b8", "#e0a840", "#7a4a14")
COPPER = lit("#c06a34")
LAMP = "#68e8ff"
SCREEN = "#0c2438"
ARM = Arm("#d8a040", "#687088", 5.8)
BROWS_AND_TILT = {
    Mood.RESTING: ((0, 0), 4),
    Mood.THINKING: ((-14, 16), -9),
    Mood.PLEASED: ((8, 8), 11),
    Mood.STUNG: ((26, 22), -13),
    Mood.TRIUMPHANT: ((-8, -8), 0),
}


def _cog(x: float, y: float, radius: float) -> Art:
    teeth = polygon(
        polar(reach, tooth * 36 + turn)
        for tooth in range(10)
        for reach, turn in ((13, -12), (17, -7), (17, 7), (13, 12))
    )
    return place([inked(teeth, COPPER, 0.9), inked(oval(0, 0, 6), GILT, 0.9)], x, y, radius / 17)


def _lens(mood: Mood, side: int) -> Art:
    glass, dark = oval(0, 0, 11), inked(oval(0, 0, 11), SCREEN, 1.4)
    shining = inked(glass, outward("#e8ffff", "#48d8f0", "#0c5080"), 1.4)
    match mood:
        case Mood.RESTING:
            return [shining, fill(oval(0, 0, 4.6), SCREEN), fill(oval(-3.5, -3.5, 2.2), WHITE)]
        case Mood.THINKING:
            shutter: Art = inked("M-11-1A11 11 0 0 1 11-1Z", COPPER, 1) if side < 0 else []
            return [shining, fill(oval(4.5, -1.5 - side * 2.5, 4.4), SCREEN), shutter]
        case Mood.PLEASED:
            return [dark, glow(0, 0, 12, LAMP, 0.5), line("M-7 3Q0-9 7 3", "#c8faff", 3.4)]
        case Mood.STUNG:
            fault = "M-5-5L5 5M5-5L-5 5" if side < 0 else "M0 0C3-3 5 3 0 4C-7 4-6-6 0-7C6-7 9-1 7 4"
            return [dark, glow(0, 0, 12, "#ff4030", 0.5), line(fault, "#ff8868", 3.2 if side < 0 else 2)]
        case Mood.TRIUMPHANT:
            return [dark, glow(0, 0, 18, "#ffd848", 0.8), fill(star(0, 0.5, 11), "#fff8c0")]


def _grille(mood: Mood) -> Art:
    light = down("#e8ffff", "#48d8f0")
    match mood:
        case Mood.RESTING:
            return [
                inked("M-15 26Q0 30 15 26C12 39-12 39-15 26Z", light, 1.6),
                line("M-7 28V34M0 29V35M7 28V34", SCREEN, 1.1),
            ]
        case Mood.THINKING:
            return [
                inked(box(-13, 26, 28, 10, 5), SCREEN, 1.4),
                fill(oval(-6, 31, 2.4) + oval(1, 31, 2.4), LAMP),
                fill(oval(8, 31, 2.4), LAMP, 0.3),
            ]
        case Mood.PLEASED:
            return [
                mirrored(glow(27, 17, 10, "#ff5040", 0.8)),
                line("M-18 25Q0 44 18 25", INK, 7),
                line("M-18 25Q0 44 18 25", "#a8f4ff", 4),
            ]
        case Mood.STUNG:
            return [
                inked("M-19 38C-18 20 18 20 19 38Q0 35-19 38Z", SCREEN, 1.6),
                line("M-14 34l5-5l4 4l5-6l4 6l5-4l4 5", "#ff8868", 2),
            ]
        case Mood.TRIUMPHANT:
            return [
                inked("M-20 21H20C20 51-20 51-20 21Z", SCREEN, 1.6),
                fill(box(-18, 22, 36, 6), light),
                fill(oval(0, 38, 9, 4), "#ffd848"),
                line("M-9 22v6M0 22v6M9 22v6", SCREEN, 1.1),
            ]


def _aerial(mood: Mood) -> Art:
    if mood is Mood.STUNG:
        return [line("M0-52c10-4 10-9 3-8s2 8 9 0s-4-8-1-1s9 2 12-2", "#d0d4e0", 1.8), gem(26, -60, 3.6, "#605868")]
    return [line("M0-48V-62", BRONZE, 3), glow(0, -64, 16, PALE_GOLD), gem(0, -63, 4, "#ff7048")]


def _gesture(mood: Mood) -> Art:
    match mood:
        case Mood.RESTING:
            return []
        case Mood.THINKING:
            return place(ARM.pondering(), -12, 73, 1.1, 8)
        case Mood.PLEASED:
            return place(ARM.grip(thumb_up=True), -48, 54, 1.1)
        case Mood.STUNG:
            return [smoke(50, -26, 0.9), smoke(-54, 26, 0.6), _cog(56, 26, 10), bolt(42, 8, 70, "#ff7048", 0.9)]
        case Mood.TRIUMPHANT:
            return mirrored(bolt(8, -60, 78, "#1878d8", 1.1), place(ARM.fist(), 55, 36, 1.1, 8))


def sitter(mood: Mood) -> Art:
    slopes, tilt = BROWS_AND_TILT[mood]
    brow = inked("M-10 0Q0-5 10 0V3Q0-1-10 3Z", "#6a3c14", 0.8)
    sockets = [
        place([inked(oval(0, 0, 14.5), COPPER, 1), _lens(mood, side), place(brow, 0, -21, 1, slope * side)], 17 * side)
        for side, slope in zip((-1, 1), slopes, strict=True)
    ]
    return [
        inked(box(-12, 36, 24, 28), across("#98a0b0", "#586074", "#282c3c")),
        line("M-12 50H12M-12 54H12", "#1c2030", 1.4),
        inked("M-68 100C-64 58-30 57 0 57C30 57 64 58 68 100Z", BRASS),
        mirrored(line("M30 59Q26 78 32 96", BRONZE, 1.2), bead(38, 66, 2), bead(21, 65, 2)),
        gem(0, 69, 5.5, "#48d8f0"),
        Expression(tilt=tilt).tilted(
            mirrored(_cog(38, 2, 17)),
            _aerial(mood),
            inked(box(-9, -54, 18, 10, 3), COPPER),
            inked("M-38-10C-40-62 40-62 38-10V18C38 38 20 47 0 47C-20 47-38 38-38 18Z", BRASS, 1.3),
            fill("M-38 16Q-20 22 0 14Q20 22 38 16C38 38 20 47 0 47C-20 47-38 38-38 16Z", "#a85a24", 0.35),
            mirrored(
                line("M0-48V-31Q20-35 35-29M38 16Q26 20 20 19", BRONZE, 0.9),
                bead(10, -38, 1.5),
                bead(23, -37, 1.5),
                bead(29, 27, 2.6),
            ),
            brush("M-31-30Q-26-42-12-45", WHITE, 3, 0.7),
            sockets,
            inked("M0 7L5 18H-5Z", GILT, 0.9, BRONZE),
            _grille(mood),
        ),
        _gesture(mood),
    ]
