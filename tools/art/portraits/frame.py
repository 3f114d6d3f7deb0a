"""Sets a sitter in a round gold frame, in the light of a mood."""

from random import Random

from tools.art.drawing import Art, around, clip, fill, glow, line, place
from tools.art.geometry import oval, polar, polygon, sparkle
from tools.art.ornament import gem, starfield, sunburst, twinkle
from tools.art.paint import BRONZE, FOIL, INK, PALE_GOLD, WHITE, darker, lighter, mix, outward
from tools.art.portraits.effects import thought
from tools.art.portraits.expression import Mood

DISC = oval(0, 0, 96.5)


def _ground(*colours: str) -> Art:
    return fill(DISC, outward(*colours))


def _shock(radius: float, colour: str) -> Art:
    chance = Random(4)
    return fill(
        polygon(polar(radius * (0.7 if step % 2 else chance.uniform(0.92, 1.1)), step * 11.25) for step in range(32)),
        colour,
    )


def _light(colour: str, mood: Mood) -> Art:
    match mood:
        case Mood.RESTING:
            return [
                _ground(lighter(colour, 0.6), lighter(colour, 0.3), colour, darker(colour, 0.35)),
                sunburst(130, 20, lighter(colour, 0.6), 0.3),
                starfield((-92, -86, 184, 120), 22, PALE_GOLD, 0.8, int(colour[1:], 16)),
            ]
        case Mood.THINKING:
            dusk = mix(colour, "#28207c", 0.5)
            return [
                _ground(lighter(dusk, 0.5), lighter(dusk, 0.2), dusk, darker(dusk, 0.4)),
                [line(oval(0, 0, radius), lighter(colour, 0.5), 4, 0.14) for radius in (58, 70, 82)],
            ]
        case Mood.PLEASED:
            motes = ((-68, -30, 11), (-48, -62, 7), (66, -38, 12), (78, 2, 7), (-78, 12, 6), (40, -70, 6), (70, 34, 9))
            return [
                _ground("#fff6e0", lighter(colour, 0.75), lighter(colour, 0.45), lighter(colour, 0.1)),
                fill("".join(oval(*mote) for mote in motes), WHITE, 0.28),
                fill(sparkle(-66, -44, 9) + sparkle(72, -20, 7), WHITE),
            ]
        case Mood.STUNG:
            ash = mix(colour, "#4c4c60", 0.65)
            return [fill(DISC, darker(ash, 0.68)), _shock(98, darker(ash, 0.1)), _shock(76, lighter(ash, 0.2))]
        case Mood.TRIUMPHANT:
            return [
                _ground(WHITE, "#fff0a8", "#ffc838", mix(colour, "#ff8c10", 0.88)),
                sunburst(220, 14, "#fffbe0", 0.9),
                [twinkle(*polar(82, angle), size, WHITE) for angle, size in ((-72, 8), (-38, 10), (34, 8), (66, 10))],
            ]


def framed(sitter: Art, colour: str, mood: Mood = Mood.RESTING, jewel: str | None = None) -> Art:
    """A `jewel` studs the frame of a portrait that has to be earned."""
    scene = [_light(colour, mood), place([sitter, thought() if mood is Mood.THINKING else []], 0, -1, 1.22)]
    rim = [
        line(oval(0, 0, 91.5), INK, 4, 0.22),
        line(oval(0, 0, 96), BRONZE, 6.4),
        line(oval(0, 0, 96.8), FOIL, 4.4),
        line(oval(0, 0, 97.6), PALE_GOLD, 0.8, 0.7),
    ]
    return place([clip(scene, DISC), rim, _studs(jewel) if jewel else []], 100, 100)


def _studs(jewel: str) -> Art:
    return [
        line(oval(0, 0, 91.5), BRONZE, 5.4),
        line(oval(0, 0, 91.8), darker(jewel, 0.15), 3.4),
        line(oval(0, 0, 89.4), FOIL, 1.6),
        around([glow(0, -90, 10, jewel), gem(0, -92, 5, jewel)], 4, 45),
        around(fill(sparkle(0, -92.5, 7), PALE_GOLD), 4),
    ]
