"""Hair with the depth that a large portrait needs."""

from tools.art.drawing import Art, clip, fill, inked, place, strands
from tools.art.face import Face
from tools.art.paint import darker, down, lighter, mix

FACE_WINDOW = "M-34-14C-35-58 35-58 34-14C34 16 22 42 0 42C-22 42-34 16-34-14Z"


def hair(outline: str, colour: str, *flows: tuple[str, str], shine: str | None = None) -> Art:
    """A mass of hair, parted into locks along each pair of curves."""
    light = shine or lighter(colour, 0.5)
    locks = [
        [
            strands(first, last, 3, darker(colour, 0.4), 4.2, 0.45),
            strands(first, last, 4, mix(colour, light, 0.6), 2.2, 0.7),
            strands(first, last, 3, darker(colour, 0.65), 1.1, 0.8),
        ]
        for first, last in flows
    ]
    return [inked(outline, down(mix(colour, light, 0.2), colour, darker(colour, 0.3)), 1.1, darker(colour, 0.8)), locks]


def cast_shadow(face: Face, outline: str) -> Art:
    """What hair or a hat of this outline casts on the face."""
    return clip(place(fill(outline, face.shade, 0.55), 0, 4.5), FACE_WINDOW)
