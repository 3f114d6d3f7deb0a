"""A white fox spirit under the full moon, with a fan of tails."""

from tools.art.costume import robe
from tools.art.drawing import Art, brush, clip, fill, glow, inked, line, mirrored, place, strands
from tools.art.face import Face
from tools.art.geometry import box, oval, symmetric
from tools.art.ornament import gem
from tools.art.paint import INK, WHITE, domed, down, lit
from tools.art.portraits.effects import flame
from tools.art.portraits.expression import Expression, Eye
from tools.art.portraits.features import eyes
from tools.art.suits import MOON

FACE = Face("#f4f0f8", "#28b0f0", "#d83048", eyeshadow="#e03850", eye_opening=7)
LOOK = Expression((Eye(1, 0.5, 2), Eye(1, 0.5, 2)), tilt=-5)
FUR_EDGE = "#383868"
MARKING = "#e03850"


def _tail(turn: float) -> Art:
    plume = "M0 0C-20-24-22-56-8-72C-2-79 4-84 2-94C22-78 24-30 0 0Z"
    fur = [
        inked(plume, down("#38b8f0", "#d8f0ff", "#f4f4ff", "#a8b0e0", "#6068b0"), 1, FUR_EDGE),
        strands("M-4-16Q-16-44-8-64", "M4-16Q16-46 9-72", 3, "#7888d0", 1.4, 0.7),
    ]
    return place(fur, 14, 66, 0.92, turn)


def sitter() -> Art:
    skull = symmetric("M0-40C18-40 32-32 36-14C38-4 44 4 54 8L46 12L52 21L41 21L43 30C28 30 18 34 12 42Q6 48 0 48")
    ear = [
        inked("M10-37C16-54 28-66 42-71C48-52 46-30 35-12Z", lit("#f4f0f8"), 1.2, FUR_EDGE),
        fill("M19-36C23-48 30-57 38-62C41-48 40-34 34-23Z", down(MARKING, "#701838")),
        fill("M17-34L27-45L26-37L34-41L30-32L37-32L33-20Z", WHITE),
    ]
    markings = [brush("M26 11Q34 10 42 13M24 17Q31 17 38 21", MARKING, 2.8), brush("M9-15Q16-22 25-19", MARKING, 4.4)]
    muzzle = [
        brush("M7 4C7 14 14 20 15 30", "#9898c8", 2.6, 0.6),
        brush("M0 33C4 38 12 37 18 28", INK, 1.9),
        brush("M13 28Q28 26 42 33M13 31Q24 32 33 39", "#686898", 0.7),
    ]
    return [
        glow(0, -22, 76, "#98c8ff"),
        fill(oval(0, -26, 44), domed(WHITE, "#fff4c8", "#e8c870")),
        mirrored([_tail(turn) for turn in (30, 52, 76)]),
        inked("M-20 30H20L26 70H-26Z", down("#9898c8", WHITE, WHITE), 1, FUR_EDGE),
        place(robe("#b82040", 80), 0, -10, 1.1),
        LOOK.tilted(
            mirrored(ear),
            inked(skull, domed(WHITE, "#f4f0f8", "#a8a8d8"), 1.2, FUR_EDGE),
            mirrored(markings, muzzle),
            mirrored(place(clip(eyes(FACE, LOOK), box(0, -30, 40, 60)), 2, 3, 1.05, -11)),
            place(fill(MOON, MARKING), 0, -27, 0.17, -45),
            line("M0 28V33", INK, 1.3),
            inked("M-6 22Q0 19 6 22Q5 27 0 29Q-5 27-6 22Z", lit("#403050"), 0.8),
            brush("M-4 22Q-1 21 2 22", WHITE, 1.2, 0.7),
        ),
        gem(0, 62, 4.4, "#38b8f0"),
        mirrored(flame(56, -24, 17, "#2890f8", "#d0f8ff")),
    ]
