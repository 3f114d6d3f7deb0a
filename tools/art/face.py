"""A face in the house style. The origin is between the eyes; the head is 70 wide, from -47 down to its chin."""

from dataclasses import dataclass

from tools.art.drawing import Art, brush, clip, fill, flipped, glow, inked, line, mirrored, place
from tools.art.geometry import oval
from tools.art.paint import INK, WHITE, across, darker, domed, down, lighter, mix, sheer


@dataclass(frozen=True)
class Face:
    skin: str
    iris: str
    brow: str
    lips: str | None = None
    eyeshadow: str | None = None
    jaw: float = 27
    chin: float = 46
    nose_width: float = 5
    nose_length: float = 17
    eye_opening: float = 8
    gaze: float = 0
    brow_weight: float = 3
    frown: float = 0
    raised_brow: float = 0
    mouth_width: float = 11
    smile: float = 2
    smirk: float = 0
    grin: float = 0
    blush: float = 0.35
    wrinkled: bool = False

    @property
    def shade(self) -> str:
        return mix(self.skin, "#6a2440", 0.42)

    @property
    def crease(self) -> str:
        return mix(self.skin, "#3a1020", 0.7)


def neck(face: Face, half_width: float = 13) -> Art:
    column = f"M{-half_width} 30V52Q{-half_width} 62 -36 68V95H36V68Q{half_width} 62 {half_width} 52V30Z"
    return [
        inked(column, across(face.skin, face.skin, face.shade), 1, face.crease),
        fill(f"M{-half_width} 34V44Q0 60 {half_width} 56V34Z", face.shade, 0.85),
    ]


def ears(face: Face) -> Art:
    return mirrored(
        inked("M32-2C40-10 44 2 39 11C37 17 33 18 31 15Z", mix(face.skin, face.shade, 0.35), 1, face.crease),
        brush("M35 2C39-3 40 5 35 11", face.crease, 1.6, 0.7),
    )


def head(face: Face) -> Art:
    jaw, chin = face.jaw, face.chin
    right = f"C35 2 {jaw + 6} 17 {jaw} 27C{jaw - 6} 37 {jaw * 0.42:.1f} {chin} 0 {chin}"
    left = f"C{-jaw * 0.42:.1f} {chin} {6 - jaw} 37 {-jaw} 27C{-jaw - 6} 17-35 2-34-14"
    skin = domed(lighter(face.skin, 0.22), face.skin, mix(face.skin, face.shade, 0.5))
    return [
        inked(f"M-34-14C-35-58 35-58 34-14{right}{left}Z", skin, 1.1, face.crease),
        fill(f"M24-38Q33-30 34-14{right}C12 40 21 28 23 18C32 6 27-16 24-38Z", face.shade, 0.45),
        mirrored(glow(20, 16, 13, "#e8485a", face.blush, 0.75)),
        glow(-20, 10, 8, "#fff2dc", 0.3, 0.6),
        glow(-2, chin - 6, 7, "#fff2dc", 0.25, 0.5),
    ]


def _eye(face: Face, side: int) -> Art:
    """The eye on the right of the picture. For `side` -1 its gaze and glint are reversed, ready to be flipped."""
    top, gaze = -face.eye_opening, face.gaze * side
    lid = f"M-8 1.5C-5 {top} 5 {top - 1} 9-.5"
    white = lid + "C6 5.5-3 6-8 1.5Z"
    eyeball = [
        inked(oval(gaze, -0.9, 5), down(darker(face.iris, 0.6), face.iris, lighter(face.iris, 0.35)), 0.6),
        fill(oval(gaze, -0.9, 2.5), INK),
    ]
    socket = f"M-9 1C-8 {top - 6} 8 {top - 7} 12-2Q2 2-9 1Z"
    return [
        fill(socket, face.eyeshadow or face.shade, 0.7 if face.eyeshadow else 0.4),
        fill(white, down("#cdbfca", "#fffaf2", "#fffaf2")),
        clip(eyeball, white),
        fill(oval(gaze - 1.7 * side, -1.7, 1.2), WHITE),
        brush("M-8 1.5C-3 6 6 5.5 9-.5", face.crease, 0.9),
        line(lid, INK, 1.1),
        brush(lid, INK, 2.3),
        brush(f"M2 {top * 0.74:.1f}Q9 0 13.5-4.5", INK, 2.6) if face.eyeshadow else [],
        brush(f"M-7-3C-3 {top - 3} 6 {top - 3} 10-4", face.crease, 0.9, 0.7),
    ]


def eyes(face: Face) -> Art:
    return [place(_eye(face, 1), 14, 0, 1.05, -3), flipped(place(_eye(face, -1), 15.5, 0, 1.05, -3))]


def brows(face: Face) -> Art:
    def brow(lift: float) -> Art:
        inner, arch = -13 + face.frown - lift / 3, -18 - lift
        return brush(
            f"M4 {inner:.1f}C10 {inner - 2:.1f} 19 {arch - 1} 28 {-11 - face.frown / 2 - lift / 2}",
            face.brow,
            face.brow_weight,
        )

    return [brow(face.raised_brow), flipped(place(brow(0), 1))]


def nose(face: Face) -> Art:
    wing = face.nose_width
    parts = [
        fill(
            f"M2 {-face.nose_length - 3}C1-10 {wing} -6 {wing + 1} -1Q1 6 {-wing} 0"
            f"Q3 1 2-5Q0-12 2 {-face.nose_length - 3}Z",
            face.shade,
            0.6,
        ),
        glow(0, -3, wing + 2, "#e8485a", face.blush * 0.7),
        brush(f"M{-wing} -1Q{-wing / 2} -.5-.5 1.8Q{wing / 2} 0 {wing} -1", face.crease, 1.6),
        mirrored(brush(f"M{wing - 1} -5.5Q{wing + 2.5} -2 {wing - 0.5} .2", face.crease, 1, 0.8)),
        brush("M-1-14Q-1.5-8-2-2", "#fff6e8", 2, 0.5),
    ]
    return place(parts, -1.5, face.nose_length)


def mouth(face: Face) -> Art:
    width = face.mouth_width
    left_y, right_y = -face.smile + face.smirk / 3, -face.smile - face.smirk
    left, right = f"{-width} {left_y:.1f}", f"{width} {right_y:.1f}"
    lips = face.lips or mix(face.skin, "#b8484c", 0.3)
    parting = f"M{left}Q0 {2 + face.smile} {right}"

    def lower_edge(depth: float) -> str:
        return f"C{width * 0.6:.1f} {depth} {-width * 0.6:.1f} {depth} {left}Z"

    opening = f"M{left}L{right}" + lower_edge(face.grin)
    teeth = [
        fill(parting + lower_edge(face.grin), "#48101e"),
        clip(fill(oval(0, face.grin * 0.75, width * 0.45, face.grin * 0.22), "#d8566a"), opening),
        fill(
            parting
            + f"L{width * 0.8:.1f} {right_y + 3.5:.1f}Q0 {9 + face.smile} {-width * 0.8:.1f} {left_y + 3.5:.1f}Z",
            "#fffaf0",
        ),
    ]
    depth = max(face.grin + 4, face.smile + (7.5 if face.lips else 5.5))
    bow = -2 if face.lips else -0.8
    parts = [
        fill(parting + lower_edge(depth), down(lips, lighter(lips, 0.12))),
        fill(parting + f"Q6 -.5 2.5 {bow}L0 {bow + 0.8:.1f} -2.5 {bow}Q-6 -.5 {left}Z", darker(lips, 0.08)),
        teeth if face.grin else brush("M-4 3Q-1 4.2 3 3.2", WHITE, 1, 0.35),
        line(parting, darker(lips, 0.65), 0.9),
        brush(
            f"M{width - 1} {right_y - 2:.1f}q2 .5 2.6 2.6M{1 - width} {left_y - 2:.1f}q-2 .5-2.6 2.6",
            face.crease,
            1,
            0.7,
        ),
        brush(f"M-5 {depth * 0.75 + 0.5:.1f}q5 2 10 0", face.shade, 2, 0.7),
    ]
    return place(parts, -1, face.nose_length + 11)


def _wrinkles(face: Face) -> Art:
    around_eye = "M8 7Q16 12 24 6M26 1Q29 1 31 3M26-2Q29-4 31-4M9 15Q16 20 17 29"
    forehead = "M-16-25Q0-29 16-25M-12-30Q0-34 12-30"
    return [mirrored(brush(around_eye, face.crease, 1, 0.55)), brush(forehead, face.crease, 1, 0.45)]


def visage(face: Face) -> Art:
    """The head with all its features, ready for hair and hats."""
    return [head(face), _wrinkles(face) if face.wrinkled else [], mouth(face), nose(face), eyes(face), brows(face)]


def brow_shadow(face: Face, top: float) -> Art:
    """The shadow that a hat or hood casts on the forehead."""
    return fill(f"M-30 {top}H30L34 {top + 18}H-34Z", down(darker(face.shade, 0.3), sheer(face.shade, 0)), 0.75)
