"""The achievements' medals: an emblem on enamel, in a gold rim."""

from dataclasses import replace

from tools.art.academy import emblems
from tools.art.drawing import Art, brush, fill, inked, line, place, shapes
from tools.art.geometry import oval, polar
from tools.art.ornament import sunburst
from tools.art.paint import BRONZE, DEEP_GOLD, FOIL, GOLD, NIGHT, PALE_GOLD, WHITE, darker, domed, lighter, slant

_CRIMSON, _BLUE, _GREEN, _TEAL = "#b02038", "#2458c0", "#1c8450", "#12808c"
_PURPLE, _MIDNIGHT, _PLUM = "#6c34b0", "#242868", "#98286c"


def _cast_shadow(emblem: Art) -> Art:
    solids = (shape for shape in shapes(emblem) if shape.stroke)
    return place([replace(shape, fill=shape.fill and NIGHT, stroke=NIGHT, opacity=0.25) for shape in solids], 1, 1.6)


def _medal(enamel: str, emblem: Art) -> Art:
    scallops = "M0-46" + "".join("A7 7 0 0 1 {:.1f} {:.1f}".format(*polar(46, 15 * step)) for step in range(1, 25))
    art = [
        inked(scallops + "Z", FOIL, 1.3, BRONZE),
        line(oval(0, 0, 43.6), BRONZE, 0.7, 0.6),
        fill(oval(0, 0, 40), domed(lighter(enamel, 0.16), enamel, darker(enamel, 0.6))),
        sunburst(40, 16, lighter(enamel, 0.6), 0.35),
        line(oval(0, 0, 39), NIGHT, 2.4, 0.45),
        line(oval(0, 0, 40.8), slant(DEEP_GOLD, GOLD, PALE_GOLD), 2.2),
        brush("M-34-11Q-29-29-11-34", WHITE, 2.2, 0.4),
        _cast_shadow(emblem),
        emblem,
    ]
    return place(art, 50, 50)


def medals() -> dict[str, Art]:
    return {
        "first_win": _medal(_BLUE, emblems.trophy()),
        "giant_killer": _medal(_CRIMSON, emblems.cloven_crown()),
        "past_the_experts": _medal(_GREEN, emblems.scholars_cap()),
        "full_table": _medal(_PLUM, emblems.six_seats()),
        "comeback": _medal(_PURPLE, emblems.phoenix()),
        "wire_to_wire": _medal(_TEAL, emblems.torch()),
        "runaway": _medal(_MIDNIGHT, emblems.comet()),
        "photo_finish": _medal(_CRIMSON, emblems.chequered_flag()),
        "steady_hand": _medal(_GREEN, emblems.bullseye()),
        "clockwork": _medal(_TEAL, emblems.clock()),
        "ghost": _medal(_PURPLE, emblems.ghost()),
        "tall_order": _medal(_BLUE, emblems.stack_of_cards()),
        "last_word": _medal(_PLUM, emblems.quill()),
        "lone_survivor": _medal(_MIDNIGHT, emblems.lighthouse()),
        "in_the_dark": _medal("#241c40", emblems.closed_eye()),
        "menagerie": _medal("#14543c", emblems.nine_creatures()),
        "clean_slate": _medal(_TEAL, emblems.broom()),
        "rainbow": _medal(_BLUE, emblems.rainbow()),
        "dark_harvest": _medal("#48a880", emblems.reaper()),
        "sealed_victory": _medal(_MIDNIGHT, emblems.crowned_seal()),
    }
