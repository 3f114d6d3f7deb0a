"""The Black Wizard and the players who are fond of him."""

from tools.art.costume import black_hood, bushy_brows, long_beard, long_locks, robe, tresses
from tools.art.drawing import Art, brush, fill, glow, inked, line, mirrored, place
from tools.art.face import Face, ears, neck, visage
from tools.art.geometry import oval, sparkle
from tools.art.ornament import gem
from tools.art.paint import FOIL, across, down, lit, slant

SILVER = slant("#ffffff", "#b8c0d8", "#646a8c")


def orin() -> Art:
    """A gaunt old sorcerer."""
    face = Face(
        "#cfa88c",
        "#78d8e8",
        "#c8c8d0",
        jaw=23,
        chin=50,
        nose_width=5.5,
        nose_length=20,
        eye_opening=5.5,
        smile=-1,
        blush=0.08,
        wrinkled=True,
    )
    white = "#dedee8"
    return [
        mirrored(inked("M0 60V10L44-4L66-30C70 10 62 44 44 68Z", across("#30081c", "#8c1c34"), 1.8, FOIL)),
        robe("#241c34"),
        long_locks(white),
        visage(face),
        mirrored(brush("M31 6Q22 12 21 26", face.shade, 5, 0.8), glow(15, 2, 13, "#402040", 0.25)),
        inked("M-35-18C-40-64 40-64 35-18Q28-32 14-31L0-21L-14-31Q-28-32-35-18Z", lit("#2c2440")),
        line("M35-18Q28-32 14-31L0-21L-14-31Q-28-32-35-18", FOIL, 2),
        gem(0, -34, 4, "#e02840"),
        place(bushy_brows(white, -14), 0, 3),
        place(long_beard(white, 96), 0, 3, 0.92),
        mirrored(inked("M-1 23C12 20 20 30 19 58C14 42 12 32-1 28Z", down("#ffffff", white), 0.8, "#585068")),
    ]


def _feather(length: float) -> Art:
    vane = inked("M0 0C-11-14-9-36 0-52C9-36 11-14 0 0Z", down("#5c68c8", "#22204c", "#100c20"), 0.9, "#07050e")
    return place([vane, brush("M0-2Q1-24 0-46", "#98a8f0", 1.1, 0.8)], scale=length / 52)


def _raven() -> Art:
    body = "M-9-24C-4-33 9-31 11-20C13-12 22-4 22 14L24 40L8 26C-6 22-12 8-9-4L-12-5L-8-10L-11-12L-8-16Z"
    return [
        inked(body, lit("#2c2c5c"), 0.9, "#07050e"),
        inked("M-7-26Q-18-26-23-18L-7-17Z", lit("#787c98"), 0.8, "#07050e"),
        brush("M2-8Q-2 8 12 22M8-6Q6 8 17 20M-4-27Q4-31 8-22", "#8898e8", 1.3, 0.8),
        inked(oval(-1, -22, 1.5), "#07050e", 1.1, "#ffd870"),
    ]


def morwen() -> Art:
    """The raven queen."""
    face = Face(
        "#ecd8d4",
        "#9858e0",
        "#140c20",
        lips="#8c2858",
        eyeshadow="#583078",
        jaw=24,
        chin=47,
        nose_width=3.8,
        eye_opening=6.2,
        mouth_width=10.5,
        smile=1.2,
        smirk=2,
        frown=3,
        raised_brow=2.5,
        brow_weight=2.4,
        blush=0.14,
    )
    swept = "M12-54C-20-64-46-42-44-6C-43 20-50 44-36 76C-34 56-26 44-31 24C-34 8-32-4-24-12C-12-22 6-24 14-38Z"
    tucked = "M12-54C38-54 44-24 35 6C34-14 28-28 14-38Z"
    return [
        mirrored(
            [place(_feather(length), 18, 62, 1, turn) for length, turn in ((62, 22), (58, 40), (56, 57), (54, 74))]
        ),
        fill("M-36-10C-44 20-30 40-26 62H26C30 40 44 20 36-10Z", "#1c1634"),
        neck(face, 10.5),
        robe("#1c1634", 92),
        mirrored([place(_feather(34), x, y, 1, turn) for x, y, turn in ((34, 76, 66), (22, 80, 48), (10, 88, 28))]),
        line("M-10 56Q0 62 10 56", "#140c20", 4),
        gem(0, 62, 3, "#9858e0"),
        ears(face),
        visage(face),
        [
            place(_feather(length), 0, -34, 1, turn)
            for length, turn in ((38, -52), (38, 52), (41, -27), (41, 27), (44, 0))
        ],
        tresses(tucked, "#282048"),
        tresses(
            swept,
            "#282048",
            ("M10-38C-10-22-36-26-35 16", "M6-53C-24-56-42-34-41 4"),
            ("M-35 10C-35 34-30 44-35 64", "M-41 2C-41 24-45 44-38 66"),
        ),
        brush("M13-42C-4-28-38-32-37 10C-37 26-34 36-36 52", "#e8e8f8", 3.6),
        brush("M-40-30Q0-58 38-30", SILVER, 4.4),
        gem(0, -44, 4, "#9858e0"),
        fill(sparkle(36, 23, 7), SILVER),
        place(_raven(), 57, 20, 0.95),
    ]


def black_wizard() -> Art:
    return [robe("#181420"), black_hood()]
