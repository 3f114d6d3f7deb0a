"""Sets each sitter in a round gold frame, against a colour of their own."""

from tools.art.drawing import Art, clip, fill, line, place
from tools.art.geometry import oval
from tools.art.ornament import starfield, sunburst
from tools.art.paint import BRONZE, FOIL, PALE_GOLD, darker, lighter, outward
from tools.art.portraits import bold, cautious, neutral, occult, spoilers


def _framed(sitter: Art, backdrop: str, tilt: float) -> Art:
    disc = oval(100, 100, 96.5)
    scene = [
        place(sunburst(130, 20, lighter(backdrop, 0.6), 0.35), 100, 96),
        starfield((8, 14, 184, 120), 26, PALE_GOLD, 0.8, int(backdrop[1:], 16)),
        place(sitter, 100, 98, 1.2, tilt),
    ]
    return [
        fill(disc, outward(lighter(backdrop, 0.4), lighter(backdrop, 0.15), backdrop, darker(backdrop, 0.4))),
        clip(scene, disc),
        line(oval(100, 100, 96), BRONZE, 6),
        line(oval(100, 100, 97), FOIL, 4.4),
    ]


def portraits() -> dict[str, Art]:
    return {
        "mira": _framed(cautious.mira(), "#3c7cd8", -4),
        "fenwick": _framed(cautious.fenwick(), "#3c8c50", 3),
        "tamsin": _framed(bold.tamsin(), "#f0a428", -6),
        "bram": _framed(bold.bram(), "#b83424", 0),
        "sable": _framed(spoilers.sable(), "#18a098", 6),
        "zuri": _framed(spoilers.zuri(), "#8c3cb8", -3),
        "orin": _framed(occult.orin(), "#50708c", 0),
        "morwen": _framed(occult.morwen(), "#b85488", 3),
        "player": _framed(neutral.player(), "#d8b068", -2),
        "automaton": _framed(neutral.automaton(), "#24647c", 5),
        "black-wizard": _framed(occult.black_wizard(), "#1c785c", 0),
    }
