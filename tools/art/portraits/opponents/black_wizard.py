"""The Black Wizard, of whom little shows but the fire in his eyes and mouth."""

from tools.art.costume import HOOD_OPENING, WITCHFIRE, hood, robe
from tools.art.drawing import Art, fill, flipped, glow, inked, line, mirrored, place
from tools.art.geometry import sparkle
from tools.art.ornament import gem
from tools.art.paint import darker, down, lighter, sheer
from tools.art.portraits.effects import flame, smoke, temper
from tools.art.portraits.expression import Expression, Mood
from tools.art.portraits.hands import Arm

ARM = Arm("#a8ccbc", "#262244", 4.2)
VOID = "#04030a"
EMBER = "#ff6840"
NARROW_EYE = "M6 3L27-5C25 6 15 8 6 3Z"
EYES = {
    Mood.RESTING: (NARROW_EYE, NARROW_EYE),
    Mood.THINKING: ("M6 2L26 0C22 5 13 6 6 2Z", "M8 1C9-11 24-14 27-5C25 4 14 5 8 1Z"),
    Mood.PLEASED: ("M6 5C9-9 24-10 28 2C21-3 13-2 6 5Z",) * 2,
    Mood.STUNG: ("M5 3L27-14C32 6 16 17 5 3Z", "M5 2L27-9L17 1L28 7Z"),
    Mood.TRIUMPHANT: ("M5 1C11-6 22-8 30-17C31 2 18 8 5 1Z",) * 2,
}
MOUTHS = {
    Mood.RESTING: "M-12 31Q3 36 14 27Q4 38-12 31Z",
    Mood.THINKING: "M-5 33Q3 29 12 31Q3 33-5 33Z",
    Mood.PLEASED: "M-22 21Q0 37 22 19Q4 48-22 21Z",
    Mood.STUNG: "M-17 39C-14 22 14 20 17 38Q0 33-17 39Z",
    Mood.TRIUMPHANT: "M-23 17Q0 31 23 17C17 56-17 56-23 17Z",
}
TEETH_GAPS: dict[Mood, Art] = {
    Mood.STUNG: line("M-10 28v9M-4 25v10M3 25v10M9 27v9M-14 34Q0 27 14 33", VOID, 0.9),
    Mood.TRIUMPHANT: [
        fill("M-19 24Q0 35 19 24C13 47-13 47-19 24Z", VOID),
        line("M-12 22v6M-6 23v6M0 24v6M6 23v6M12 22v6", VOID, 0.8),
    ],
}
TILTS = {Mood.RESTING: 0, Mood.THINKING: -8, Mood.PLEASED: 9, Mood.STUNG: -12, Mood.TRIUMPHANT: 4}


def _face(mood: Mood) -> Art:
    fire = EMBER if mood is Mood.STUNG else WITCHFIRE
    left, right = ([glow(16, 0, 22, fire, 0.65, 0.7), inked(eye, lighter(fire, 0.85), 1.6, fire)] for eye in EYES[mood])
    underlight = down(sheer(darker(fire, 0.8), 0), darker(fire, 0.78), darker(fire, 0.5))
    return [
        fill(HOOD_OPENING, VOID),
        fill("M-30 2H30C30 28 16 50 0 57C-16 50-30 28-30 2Z", underlight),
        mirrored(fill("M30 12Q19 20 19 38Q25 28 30 22ZM0 19L5 13L5 18L0 21Z", VOID, 0.8)),
        flipped(left),
        right,
        glow(0, 32, 22, fire, 0.3, 0.7),
        inked(MOUTHS[mood], lighter(fire, 0.6), 1, fire),
        TEETH_GAPS.get(mood, []),
    ]


def _gesture(mood: Mood) -> Art:
    match mood:
        case Mood.RESTING:
            return []
        case Mood.THINKING:
            return place(ARM.pondering(), -10, 72, 1.15, 8)
        case Mood.PLEASED:
            return place(ARM.steepled(), -3, 77)
        case Mood.STUNG:
            return [smoke(56, -10, 0.7), temper(45, -40), mirrored(place(ARM.fist(), 42, 62, 1.05, -10))]
        case Mood.TRIUMPHANT:
            return mirrored(flame(55, 4, 48, "#10b878", "#c8ffe0"), place(ARM.cupped(), 50, 47, 1, 6))


def sitter(mood: Mood) -> Art:
    embroidery = "".join(
        sparkle(x, y, size)
        for x, y, size in ((17, -47, 3), (32, -34, 4), (43, -16, 3), (47, 4, 4), (46, 25, 3), (36, 44, 4))
    )
    cowl = [
        hood("#2c2650", down("#d6dcec", "#7c82a0", "#4cc8a0"), _face(mood)),
        mirrored(fill(embroidery, EMBER if mood is Mood.STUNG else WITCHFIRE, 0.7)),
        gem(0, 71, 5, "#20c890"),
    ]
    return [robe("#181420"), Expression(tilt=TILTS[mood]).tilted(place(cowl, 0, -2, 0.97)), _gesture(mood)]
