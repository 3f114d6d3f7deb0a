"""Eyes, brows and mouths that act. They are larger than those on the cards, to be read from across the table."""

from dataclasses import replace

from tools.art.drawing import Art, brush, clip, fill, flipped, glow, inked, line, mirrored, place
from tools.art.face import Face, head, nose
from tools.art.geometry import box, oval
from tools.art.paint import INK, WHITE, darker, down, lighter, mix
from tools.art.portraits.expression import Brow, Expression, Eye, Mouth, Shut

TEETH = "#fffaf0"
GULLET = "#40101e"
SHUT_LIDS = {
    Shut.SMILING: "M-8.5 3C-5-6 5-6.5 10 2",
    Shut.LOWERED: "M-8.5 0C-4 6 5 6 10-1",
    Shut.SCREWED: "M9-5Q2 0-8 1.5M-8 1.5Q2 .5 10 4",
}


def _shut_eye(face: Face, lids: Shut) -> Art:
    lash = "M5-2Q10 2 14-1" if lids is Shut.SMILING else "M5 3Q10 1 14-3"
    return [
        line(SHUT_LIDS[lids], INK, 1.4),
        brush(SHUT_LIDS[lids], INK, 3.2),
        brush(lash, INK, 2.4) if face.eyeshadow and lids is not Shut.SCREWED else [],
        brush("M-4 7Q2 4 9 6.5", face.crease, 1, 0.5) if lids is not Shut.LOWERED else [],
    ]


def _open_eye(face: Face, eye: Eye, gaze: tuple[float, float], side: int) -> Art:
    top, low = -face.eye_opening * eye.opening, 6 - eye.squint
    x, y, radius = gaze[0] * side, gaze[1] - 0.7, 5 * eye.iris
    lid = f"M-8 1.5C-6 {top + eye.slant:.1f} 5 {top - 1 - eye.slant:.1f} 9-.5"
    lower_lid = f"C7 {low - 0.5} -4 {low} -8 1.5"
    white = lid + lower_lid + "Z"
    eyeball = [
        inked(oval(x, y, radius), down(darker(face.iris, 0.65), face.iris, lighter(face.iris, 0.45)), 0.7),
        fill(oval(x, y, radius * 0.5), INK),
        fill(oval(x - radius * 0.36 * side, y - radius * 0.24, radius * 0.27), WHITE),
    ]
    return [
        fill(white, down("#cdbfca", "#fffaf2", "#fffaf2")),
        clip(eyeball, white),
        line("M9-.5" + lower_lid, face.crease, 0.7),
        line(lid, INK, 1.2),
        brush(lid, INK, 2.4),
        brush(f"M3 {top * 0.7 - eye.slant / 3:.1f}Q9 0 13.5-4.5", INK, 2.6) if face.eyeshadow else [],
    ]


def eyes(face: Face, look: Expression) -> Art:
    def one(eye: Eye | Shut, side: int) -> Art:
        top = -face.eye_opening
        socket = f"M-9 1C-8 {top - 5} 8 {top - 6} 12-2Q2 4-9 1Z"
        parts = [
            fill(socket, face.eyeshadow or face.shade, 0.7 if face.eyeshadow else 0.35),
            _shut_eye(face, eye) if isinstance(eye, Shut) else _open_eye(face, eye, look.gaze, side),
        ]
        return place(parts, 15, 0, 1.14, -3)

    return look.turned(flipped(one(look.eyes[0], -1)), one(look.eyes[1], 1))


def brows(face: Face, look: Expression, *, bushy: bool = False) -> Art:
    def one(brow: Brow) -> Art:
        inner, arch, outer = -14 - brow.inner, -19 - brow.arch, -13 - brow.outer
        weight = face.brow_weight
        top = f"M5 {inner - weight / 2}Q18 {arch - weight} 29 {outer}"
        underside = f"Q17 {arch + weight * 0.9:.1f} 4 {inner + weight / 2}Z"
        furrow: Art = brush(f"M2 {inner - 5}q1.5 5 .2 10", face.crease, 1.2, 0.7) if brow.inner < -3 else []
        if bushy:
            wisps = f"l5-1l-5 3.5l4 2.5l-7-1l1 3{underside}"
            return [furrow, inked(top + wisps, down(WHITE, face.brow), 0.8, darker(face.brow, 0.7))]
        return [furrow, inked(top + underside, face.brow, 0.5, face.brow)]

    return look.turned(flipped(one(look.brows[0])), one(look.brows[1]))


def _inside_mouth(shape: Mouth, opening: str, top: float) -> Art:
    width, bottom = shape.width, top + shape.gape
    if shape.clenched:
        gaps = "".join(box(width * share, -20, 0.6, 50) for share in (-0.6, -0.22, 0.18, 0.56))
        bite = f"M{-width} {-shape.smile / 2 + 1:.1f}Q0 {top + bottom + shape.smile / 2 - 1:.1f} {width} "
        return [
            fill(opening, TEETH),
            clip(fill(gaps, "#a8949c"), oval(0, (top + bottom) / 2, width, shape.gape / 2)),
            brush(f"{bite}{-shape.smile / 2 + 1 - shape.smirk / 2:.1f}", "#6a4c58", 1),
        ]
    # The opening need not be convex, so it is cut to the teeth and the tongue, and not they to it.
    return [
        fill(opening, GULLET),
        clip(fill(opening, "#e0606e"), oval(1, bottom + 1, width * 0.6, max(shape.gape * 0.42, 1))),
        clip(fill(opening, TEETH), oval(0, top - 10, width * 1.5, 10 + min(4, shape.gape * 0.7 - 0.6))),
    ]


def mouth(face: Face, look: Expression) -> Art:
    shape = look.mouth
    width, inset = shape.width, round(shape.width * (0.85 if shape.gape > 7 else 0.5), 1)
    left_y, right_y = round(shape.smirk / 3 - shape.smile, 1), -shape.smile - shape.smirk
    corners = (left_y + right_y) / 2
    top = shape.smile * 0.5 if not shape.gape else min(0, shape.smile * 0.4) - shape.gape * 0.06
    if shape.gape and shape.smile <= 0:
        top -= shape.gape * 0.2

    def there(middle: float) -> str:
        pull = (middle - corners / 4) / 0.75
        return f"M{-width} {left_y}C{-width / 2} {pull:.1f} {width / 2} {pull:.1f} {width} {right_y}"

    def back(middle: float) -> str:
        pull = (middle - corners / 4) / 0.75
        return f"C{inset} {pull:.1f} {-inset} {pull:.1f} {-width} {left_y}Z"

    lips = face.lips or mix(face.skin, "#b8484c", 0.35)
    fullness = 4.4 if face.lips and not shape.gape else 3
    bottom, bow = top + shape.gape, top - fullness * (0.75 if face.lips else 0.4)
    opening = there(top) + back(bottom)
    upper_lip = f"Q6 {bow + 1:.1f} 2.5 {bow:.1f}L0 {bow + 0.9:.1f} -2.5 {bow:.1f}Q-6 {bow + 1:.1f} {-width} {left_y}Z"
    dimples = f"M{width - 1} {right_y - 2.4:.1f}q2.4 .5 3 3M{1 - width} {left_y - 2.4:.1f}q-2.4 .5-3 3"
    parts = [
        brush(f"M-5 {bottom + fullness + 1.5:.1f}q5 2 10 0", face.shade, 2, 0.7),
        fill(there(top) + back(bottom + fullness), down(lips, lighter(lips, 0.14))),
        fill(there(top) + upper_lip, darker(lips, 0.12)),
        brush(f"M-4 {bottom + 1.6:.1f}q3 1.2 7 .2", WHITE, 1, 0.4),
        _inside_mouth(shape, opening, top) if shape.gape else brush(there(top), darker(lips, 0.75), 2),
        line(opening, darker(lips, 0.75), 1),
        brush(dimples, face.crease, 1.1, 0.7) if shape.smile > 1 else [],
    ]
    return look.turned(place(parts, shape.shift - 1, face.nose_length + 11))


def bare_face(face: Face, look: Expression) -> Art:
    """The skin and its lines. The jaw drops as the mouth opens."""
    lines = [
        mirrored(brush("M8 8Q16 13 24 7M27 2Q30 2 32 4M27-2Q30-4 32-4M9 15Q17 20 18 29", face.crease, 1.1, 0.55)),
        brush("M-16-26Q0-30 16-26M-12-31Q0-35 12-31", face.crease, 1, 0.45),
    ]
    return [
        head(replace(face, chin=face.chin + round(look.mouth.gape * 0.3), blush=face.blush + look.flush)),
        look.turned(lines, depth=0.5) if face.wrinkled else [],
    ]


def snout(face: Face, look: Expression) -> Art:
    return look.turned(nose(face), depth=1.3)


def countenance(face: Face, look: Expression) -> Art:
    """Everything but the brows, which go on last so that hair never hides them."""
    return [bare_face(face, look), mouth(face, look), snout(face, look), eyes(face, look)]


def freckles(colour: str) -> Art:
    dots = "".join(oval(x, y, 0.7) for x, y in ((12, 11), (17, 13), (21, 10), (24, 14), (15, 16), (20, 17)))
    return mirrored(fill(dots, colour, 0.7))


def blazing_eyes(colour: str, look: Expression) -> Art:
    eye = [glow(15, -1, 19, colour, 0.8, 0.75), inked("M6 2C9-5 20-9 26-3C23 5 12 6 6 2Z", WHITE, 1.2, colour)]
    return look.turned(mirrored(eye))
