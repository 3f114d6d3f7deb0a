"""The picture cards. The game letters them itself, in the top left corner and on the plaque."""

from tools.art.cards.frame import framed, halo
from tools.art.costume import (
    WITCHFIRE,
    black_hood,
    bushy_brows,
    cloak,
    fist,
    long_beard,
    long_locks,
    moustache,
    pointed_hat,
)
from tools.art.drawing import (
    Art,
    brush,
    clip,
    fill,
    flipped,
    glow,
    inked,
    line,
    mirrored,
    place,
    strands,
)
from tools.art.face import Face, brow_shadow, visage
from tools.art.geometry import box, oval, polygon, sparkle, star
from tools.art.ornament import bell, jester_cap, twinkle, wizard_hat
from tools.art.paint import (
    BRONZE,
    FOIL,
    GILT,
    GOLD,
    INK,
    PALE_GOLD,
    STOCK,
    WHITE,
    across,
    darker,
    domed,
    down,
    lighter,
    lit,
    outward,
)
from tools.art.suits import FLAME, MOON, RED, emblem


def _picture_card(figure: Art, corner_emblem: Art, dark: str, bright: str) -> Art:
    return [framed([halo(bright), figure], dark, bright), place(corner_emblem, 40, 108, 0.48)]


def wizard_card() -> Art:
    face = Face(
        "#f0bf9a",
        "#3c9ae0",
        "#e8e8f0",
        nose_width=6.5,
        nose_length=19,
        eye_opening=7,
        gaze=1,
        blush=0.45,
        wrinkled=True,
    )
    cloth, white, magic = "#4a44c8", "#f0f0f8", "#7ce4ff"
    hat_stars = star(-8, -62, 7) + star(9, -80, 4.5) + star(14, -52, 4) + star(22, -97, 3.2)
    wizard = [
        cloak(cloth),
        mirrored(inked("M20 50L36 46L30 190H14Z", FOIL, 0.9, BRONZE)),
        fill(star(-56, 100, 7) + star(-74, 132, 5) + star(-48, 128, 4) + star(-48, 72, 4), GOLD),
        long_locks("#d4d4e4"),
        visage(face),
        brow_shadow(face, -26),
        long_beard(white, 124),
        moustache(white, 3),
        bushy_brows(white, -3),
        place(
            [pointed_hat(cloth, GILT), fill(hat_stars, PALE_GOLD), place(inked(MOON, WHITE, 5, BRONZE), 0, -33, 0.17)],
            0,
            -5,
            1,
            -3,
        ),
    ]
    staff = [
        glow(0, 0, 64, magic, 0.85),
        inked(
            "M-4 200L-3 30C-16 22-22 8-17-8C-17 8-10 20 0 24C10 20 17 8 17-8C22 8 16 22 4 30L4 200Z",
            across("#c08a48", "#7a4a20", "#40220e"),
        ),
        inked(box(-6, 30, 12, 6, 2), GILT, 0.8, BRONZE),
        glow(0, 0, 24, magic, 0.8),
        inked(oval(0, 0, 13), outward(WHITE, "#c8f4ff", "#30a0f0"), 0.8, WHITE),
        fill(sparkle(0, 0, 22), WHITE),
        brush("M-26 10C-34-6 20-26 27-10M28-4C30 10-6 22-22 15", "#d8f8ff", 1.8),
    ]
    sleeve = inked("M-10-12C-30-8-40 20-34 70L16 70C12 40 8 24 2 12Z", lit(cloth), 1.2)
    figure = [
        place(wizard, 146, 142, 1.06),
        place([sleeve, line("M-10-12C-22 0-14 22 2 12", FOIL, 4)], 206, 250),
        place(staff, 212, 172, 1, 2),
        place(fist(face.skin, face.crease), 209, 250, 1.1),
        [twinkle(x, y, size, magic) for x, y, size in ((226, 112, 6), (188, 206, 4), (230, 212, 4), (214, 88, 3.5))],
    ]
    return _picture_card(figure, wizard_hat(GILT, "#2a2070"), "#120e3c", "#6a58f0")


def _juggling_ball(x: float, y: float, colour: str) -> Art:
    ball = [
        glow(0, 0, 22, PALE_GOLD, 0.5),
        fill(oval(0, 0, 9.5), domed(lighter(colour, 0.6), colour, darker(colour, 0.5))),
        brush("M-9-3Q0 4 9-3M-8 4Q0 9 8 4", STOCK, 2.6),
        line(oval(0, 0, 9.5), GILT, 1),
    ]
    return place(ball, x, y, 1, x)


def _puffed_sleeve(colour: str) -> Art:
    return [
        inked("M50 104H82L94 170H52Z", lit(darker(colour, 0.2))),
        inked("M44 62C72 54 96 80 86 108Q66 120 46 110C40 94 40 76 44 62Z", lit(colour)),
        strands("M49 66Q46 90 52 110", "M60 64Q90 76 82 106", 4, GOLD, 3.4),
    ]


def jester_card() -> Art:
    face = Face(
        "#f8d4b8",
        "#2c9c88",
        "#7a2c14",
        lips="#d02c50",
        jaw=28,
        chin=50,
        eye_opening=7,
        nose_width=5.5,
        nose_length=16,
        mouth_width=17,
        smile=5.5,
        smirk=1,
        grin=15,
        raised_brow=3,
        frown=1.5,
        gaze=-1.6,
        blush=0.75,
    )
    teal, yellow, violet = "#18a8a0", "#f8bc30", "#6c34b8"
    horn = "M0-30V-54C14-80 62-82 68-36C69-22 68-12 65-2C62-22 56-38 46-36C40-32 39-22 37-14Q28-36 0-30Z"

    def cap_horn(colour: str) -> Art:
        folds = brush("M44-34Q40-44 30-46M50-38Q52-50 44-58", darker(colour, 0.5), 2.2)
        return [
            inked(horn, lit(colour), 1.2),
            folds,
            brush("M10-56C26-72 52-70 61-46", lighter(colour, 0.6), 2.6, 0.8),
            bell(65, 4, 7.5),
        ]

    def collar_point(colour: str, turn: float) -> Art:
        return place(
            [inked("M-13 16C-20 40-6 50 0 68C6 50 20 40 13 16Z", lit(colour)), bell(0, 71, 5.5)], 0, 36, 1, turn
        )

    lozenges = [
        fill(polygon([(x, y - 18), (x + 12, y), (x, y + 18), (x - 12, y)]), teal if (x + y) % 48 < 24 else yellow, 0.9)
        for y in (84, 120, 156)
        for x in range(-48, 49, 24)
    ]
    torso = "M-70 180C-70 70-50 52 0 52C50 52 70 70 70 180Z"
    head = [
        inked("M-14-50C-20-84-2-108 22-104C36-101 42-92 44-84C32-92 20-88 16-76C14-66 16-58 16-50Z", lit(violet), 1.2),
        bell(46, -80, 6.5),
        inked("M-37-16C-44 20-34 46 0 56C34 46 44 20 37-16Z", lit(violet)),
        visage(face),
        mirrored(fill("M18 6L20.5 10L18 17L15.5 10Z", "#c02060", 0.85)),
        cap_horn(yellow),
        flipped(cap_horn(teal)),
        inked("M-38-6C-40-38-14-42 0-36C14-42 40-38 38-6C32-30 12-33 0-25C-12-33-32-30-38-6Z", GILT, 0.9, BRONZE),
    ]
    jester = [
        inked(torso, lit(violet), 1.4),
        clip(lozenges, torso),
        mirrored(_puffed_sleeve("#e03868")),
        fill(oval(0, 62, 44, 22), darker(violet, 0.5)),
        [
            collar_point(colour, turn)
            for colour, turn in ((STOCK, 66), (STOCK, -66), ("#e03868", 34), ("#e03868", -34), (STOCK, 0))
        ],
        place(head, 0, 2, 1, 7),
    ]
    arc = brush("M88 84C92 20 180 0 218 52", PALE_GOLD, 1.6, 0.5)
    balls = [arc, _juggling_ball(99, 54, teal), _juggling_ball(133, 29, yellow), _juggling_ball(176, 27, violet)]
    return _picture_card(
        [balls, place(jester, 153, 156, 1.1)], jester_cap(PALE_GOLD, GOLD, WHITE), "#4c0a34", "#f0409c"
    )


def _claw() -> Art:
    """A bony hand that cups the fire at the origin."""
    hand = (
        "M40 44C26 44 18 38 8 30L3 22L12 27L22 29L27 20L26 4L22-8L30 2L33 17L36 4"
        "L34-10L40 3L39 20L44 9L44-2L48 10L44 27L48 34Z"
    )
    return [
        inked(hand, across("#d8f8e4", "#88b8a4", "#40605c"), 1),
        brush("M33 19Q33 28 38 34M39 22Q38 28 41 32", INK, 1, 0.6),
        inked("M32 48C36 38 44 30 54 26C70 40 78 60 80 90H40Z", lit("#2c2850"), 1.2),
        brush("M32 50C36 38 44 30 55 26", "#7cd8b8", 3),
    ]


def black_wizard_card() -> Art:
    collar = inked("M20 60L70-26Q64 6 80 8Q66 26 80 38Q64 46 66 72Z", lit("#1c3840"), 1.2, "#7cd8b8")
    soul_fire = [
        glow(0, 0, 66, WITCHFIRE, 0.7),
        place(emblem(RED, down("#20b884", WITCHFIRE), WHITE), 0, -4, 0.52),
        [place(fill(FLAME, WITCHFIRE, 0.8), x, y, 0.08) for x, y in ((-16, -34), (18, -30))],
    ]
    sorcerer = [
        mirrored(collar),
        cloak("#201c3c"),
        place(black_hood(), 0, -6, 1.06),
        place([soul_fire, mirrored(_claw())], 0, 110, 0.9),
    ]
    eclipse = [
        glow(152, 124, 112, WITCHFIRE, 0.9),
        inked(oval(152, 124, 79), outward("#0c3830", "#1c7860", "#98f8d0"), 1.5, "#e0fff0"),
    ]
    corner = wizard_hat(down("#e8ecf8", "#9098b8"), "#101018")
    return _picture_card([eclipse, place(sorcerer, 152, 134, 1.02)], corner, "#08080f", "#1c8068")
