"""Every back by its name."""

from tools.art.cards.backs import astrolabe, eclipse, glass, harlequin, honey, ivy, maze, phoenix, tide
from tools.art.drawing import Art, place


def card_backs() -> dict[str, Art]:
    backs = {
        "back": astrolabe.back(),
        "back-harlequin": harlequin.back(),
        "back-tide": tide.back(),
        "back-ivy": ivy.back(),
        "back-honey": honey.back(),
        "back-maze": maze.back(),
        "back-glass": glass.back(),
        "back-phoenix": phoenix.back(),
        "back-eclipse": eclipse.back(),
    }
    return {name: place(art, 125, 175) for name, art in backs.items()}
