"""Every picture, by its path under assets/."""

from tools.art import brand, rooms
from tools.art.academy import grounds
from tools.art.academy.dawn import dawn_backdrop
from tools.art.academy.interiors import hall_rooms
from tools.art.academy.medals import medals
from tools.art.academy.progress import progress_symbols
from tools.art.cards import figures
from tools.art.cards.backs.deck import card_backs
from tools.art.cards.numbered import RANKS, numbered_card
from tools.art.cards.special.deck import special_cards
from tools.art.counters import counters
from tools.art.drawing import Art
from tools.art.portraits.gallery import portraits
from tools.art.suits import SUITS
from tools.art.svg import document
from tools.art.symbols import symbols
from tools.art.title import title_backdrop


def _cards() -> dict[str, Art]:
    return {
        **{f"{suit.letter}{rank}": numbered_card(suit, rank) for suit in SUITS for rank in RANKS},
        "W": figures.wizard_card(),
        "J": figures.jester_card(),
        **special_cards(),
        "black-wizard": figures.black_wizard_card(),
        **card_backs(),
    }


def documents() -> dict[str, str]:
    small = symbols() | counters() | progress_symbols()
    walls = rooms.rooms() | hall_rooms()
    return {
        **{f"cards/{name}.svg": document(250, 350, art) for name, art in _cards().items()},
        **{f"portraits/{name}.svg": document(200, 200, art) for name, art in portraits().items()},
        **{f"symbols/{name}.svg": document(100, 100, art) for name, art in small.items()},
        **{f"medals/{name}.svg": document(100, 100, art) for name, art in medals().items()},
        **{f"scenery/{name}.svg": document(rooms.WIDTH, rooms.HEIGHT, art) for name, art in walls.items()},
        "scenery/title.svg": document(1920, 1080, title_backdrop()),
        "scenery/academy.svg": document(grounds.WIDTH, grounds.HEIGHT, grounds.academy_map()),
        "scenery/dawn.svg": document(1920, 1080, dawn_backdrop()),
        "scenery/logo.svg": document(800, 260, brand.logo()),
        "icon/icon.svg": document(256, 256, brand.icon()),
    }
