"""The colours."""

from wizard_game.core.cards import Suit

Colour = tuple[int, int, int]

NIGHT = (8, 10, 26)
DUSK = (28, 34, 80)
FELT_RIM = (14, 40, 56)
PANEL = (23, 27, 54)
WELL = (14, 17, 38)
EDGE = (64, 72, 126)
BUTTON = (38, 45, 92)
BUTTON_LIT = (56, 66, 128)
BAR = (112, 124, 200)
GOLD = (230, 189, 94)
GOLD_LIT = (248, 216, 134)
TEXT = (244, 236, 216)
MUTED = (176, 183, 210)
GOOD = (140, 226, 170)
BAD = (255, 162, 150)
WHITE = (255, 255, 255)
BLACK = (0, 0, 0)

PAPER = (248, 241, 223)
PAPER_RULE = (196, 182, 150)
PAPER_BAND = (238, 227, 200)
INK = (36, 28, 14)
INK_FAINT = (98, 84, 58)
INK_GOOD = (17, 98, 56)
INK_BAD = (168, 32, 26)

SUIT_INKS: dict[Suit, Colour] = {
    Suit.RED: (179, 38, 30),
    Suit.YELLOW: (128, 84, 0),
    Suit.GREEN: (23, 104, 63),
    Suit.BLUE: (26, 86, 176),
    Suit.PURPLE: (107, 47, 163),
}
SEAT_LINES = (GOLD, (120, 190, 255), (255, 140, 150), (140, 226, 170), (204, 160, 255), (220, 224, 236))


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def hex_code(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)
