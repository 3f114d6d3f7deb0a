"""The special cards, each with its mark in the corner. The game letters only the plaque."""

from tools.art.cards.special import bomb, cloud, dragon, fairy, juggler, shapeshifter, vampire, werewolf, witch
from tools.art.cards.special.marks import MARKS
from tools.art.drawing import Art, fill, line, place
from tools.art.lettering import outline
from tools.art.paint import STOCK

# The middle of the strip that still shows in a hand of twenty.
STRIP_AXIS = 37.5


def _rank(whole: str, numerator: str, denominator: str) -> Art:
    """The fraction is stacked, since the font's slanted ones are too small to read in the strip."""
    fraction = outline(numerator, 54, 103, 20, 19) + outline(denominator, 54, 132, 20, 19)
    return [fill(outline(whole, 25, 128, 41, 27) + fraction, STOCK), line("M46 107.5H62", STOCK, 2.8)]


def special_cards() -> dict[str, Art]:
    cards: dict[str, Art] = {
        "DRAGON": dragon.card(),
        "FAIRY": fairy.card(),
        "BOMB": bomb.card(),
        "WEREWOLF": werewolf.card(),
        "JUGGLER": [juggler.card(), _rank("7", "1", "2")],
        "CLOUD": [cloud.card(), _rank("9", "3", "4")],
        "SHAPESHIFTER": shapeshifter.card(),
        "WITCH": witch.card(),
        "VAMPIRE": vampire.card(),
    }
    return {name: [card, place(MARKS[name].corner(), STRIP_AXIS, 44, 0.55)] for name, card in cards.items()}
