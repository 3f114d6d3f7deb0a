"""The cautious players."""

from tools.art.costume import bushy_brows, moustache, robe, tresses
from tools.art.drawing import Art, brush, fill, flipped, inked, line, mirrored, place
from tools.art.face import Face, ears, neck, visage
from tools.art.geometry import box, oval, sparkle, star
from tools.art.ornament import bead, compass_star, gem, twinkle
from tools.art.paint import BRONZE, FOIL, GILT, GOLD, PALE_GOLD, STOCK, WHITE, lit


def mira() -> Art:
    """A calm young astronomer."""
    face = Face(
        "#f0c39c",
        "#6a4a30",
        "#1c1a3a",
        lips="#cf6470",
        eyeshadow="#b8869c",
        jaw=25,
        chin=44,
        nose_width=4,
        nose_length=16,
        mouth_width=10.5,
        smile=2.6,
        eye_opening=7.4,
        brow_weight=2.4,
        frown=-1,
        gaze=0.6,
    )
    hair = "#282a5e"
    back = "M0-58C34-60 50-34 48 0C47 26 58 44 54 70H-54C-58 44-47 26-48 0C-50-34-34-60 0-58Z"
    curtain = "M0-56C30-60 45-34 43-2C42 24 50 50 36 84C34 66 28 52 31 30C34 10 32-8 24-18C16-26 6-28 0-38Z"
    return [
        mirrored(
            line("M54 22L66 2L58-18L62-34", PALE_GOLD, 0.6, 0.7),
            [twinkle(x, y, 3.6) for x, y in ((54, 22), (66, 2), (58, -18), (62, -34))],
        ),
        tresses(back, "#1a1a44"),
        neck(face, 11),
        robe("#dfe4f8", 76),
        visage(face),
        mirrored(
            tresses(
                curtain,
                hair,
                ("M2-42C20-28 36-24 35 12", "M4-53C28-56 42-34 41 4"),
                ("M35 10C34 34 30 50 36 74", "M41 4C41 30 46 48 39 72"),
            )
        ),
        brush("M-36-30Q-28-48-10-50", "#9aa8ff", 3.4, 0.6),
        line("M-42-22Q-20-38 0-28Q20-38 42-22", FOIL, 2.2),
        mirrored(
            fill(star(19, -33, 5), PALE_GOLD),
            fill(star(34, -28, 3.6), PALE_GOLD),
            line("M35 16V27", GOLD, 0.8),
            fill(sparkle(35, 31, 6), PALE_GOLD),
        ),
        twinkle(0, -34, 11),
        place(compass_star(14, 4, 0.3), 0, -34),
        gem(0, -34, 2.4, "#58c8ff"),
    ]


def _bookshelf(y: float, first: int) -> Art:
    bindings = ("#7c3030", "#284c68", "#8c6428", "#24503c")
    books = []
    for index in range(6):
        x, height = 36 + index * 8, 22 + (index + first) * 5 % 9
        spine = inked(box(x, y - height, 8, height), bindings[(index + first) % 4], 0.7, "#14281c")
        books.append([spine, line(f"M{x + 2} {y - height + 5}h4M{x + 2} {y - 5}h4", GOLD, 1, 0.6)])
    return [books, fill(box(10, y, 80, 3), "#38240f")]


def fenwick() -> Art:
    """An elderly librarian with a quill behind his ear."""
    face = Face(
        "#eab896",
        "#4a86a8",
        "#d8d4d0",
        jaw=29,
        chin=48,
        nose_width=7,
        nose_length=19,
        eye_opening=7,
        smile=3,
        blush=0.45,
        wrinkled=True,
    )
    tuft = (
        "M29-34C38-34 42-28 50-29C49-25 47-23 45-22C48-19 50-17 53-17C51-12 47-11 44-11"
        "C45-8 46-6 48-4C42-1 37-3 34 2C32-10 32-22 29-34Z"
    )
    quill = [inked("M0 0C-9-16-8-40 4-56C10-36 9-16 0 0Z", lit(STOCK), 0.8), brush("M0 8Q0-24 3-48", BRONZE, 1.2)]
    lens = oval(15.5, 1, 12)
    return [
        mirrored(_bookshelf(-14, 0), _bookshelf(24, 2), _bookshelf(62, 1)),
        neck(face),
        robe("#7a4426", 92),
        inked("M-15 52L0 62L15 52L13 76L0 92L-13 76Z", STOCK, 0.8),
        mirrored(inked("M0 63L17 55Q20 64 17 72Z", lit("#b82c38"), 0.9)),
        inked(box(-4, 59, 8, 9, 2), "#d03c44", 0.9),
        place(quill, 38, -2, 1, 26),
        ears(face),
        visage(face),
        mirrored(tresses(tuft, "#e8e6ea", ("M33-31Q39-27 47-27", "M35-12Q38-6 44-5"))),
        inked("M-32-30C-36-62 30-68 33-32Q0-42-32-30Z", lit("#8c2440")),
        line("M-32-32Q0-44 33-34", FOIL, 3.4),
        line("M0-56C-16-58-30-52-34-36", GOLD, 1.4),
        inked("M-34-39Q-42-30-41-21L-32-20Q-30-30-34-39Z", GILT, 0.6, BRONZE),
        bead(0, -56, 2.6),
        place(bushy_brows("#d8d4dc", 10), 0, -6),
        place(moustache("#e8e6ea", -2), 0, 5, 0.78),
        mirrored(fill(lens, "#dff2ff", 0.2), line(lens, BRONZE, 2.8), line(lens + "M0-2Q2-2 4 0M27-1L34-3", GOLD, 1.5)),
        flipped(brush("M18-8Q24-6 25 0M-13-8Q-7-6-6 0", WHITE, 1.6, 0.8)),
    ]
