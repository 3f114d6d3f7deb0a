"""Cards at one scale. Each face is rasterised once, at the size of a card in the hand, and all else is made from it."""

import pygame

from wizard_game.core.cards import JESTER, WIZARD, Card
from wizard_game.core.language import tr, tr_in
from wizard_game.ui.assets import ASSETS
from wizard_game.ui.drawing import lettering, shapes
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.sprites import blank
from wizard_game.ui.drawing.theme import BLACK

CARD_WIDTH, CARD_HEIGHT = 112, 156.8
BACK = "own back"
BLACK_WIZARD = "black-wizard"

_ART_WIDTH = 250
_LETTERING = (246, 221, 154)
_DIMMED = (150, 150, 172)


def corner_index(card: Card) -> str:
    """The number or letter in the card's corner. Empty for a special card, which has only its mark."""
    letters = {WIZARD: tr_in("a Wizard's corner letter", "W"), JESTER: tr_in("a Jester's corner letter", "J")}
    return card.number if card.suit else letters.get(card, "")


class CardFaces:
    """A face is named by its card's text, or else by its file."""

    def __init__(self, scale: float) -> None:
        self.size = round(CARD_WIDTH * scale), round(CARD_HEIGHT * scale)
        self._art: dict[str, pygame.Surface] = {}
        self._faces: dict[str, pygame.Surface] = {}

    def face(self, name: str) -> pygame.Surface:
        if name not in self._faces:
            self._faces[name] = self._lettered(name)
        return self._faces[name]

    def left_part(self, name: str, share: float) -> pygame.Surface:
        return self.face(name).subsurface(0, 0, round(self.size[0] * share), self.size[1])

    def upright(self, name: str, w: int, h: int, dimmed: bool) -> pygame.Surface:
        sprite = pygame.transform.smoothscale(self.face(name), (w, h))
        if dimmed:
            sprite.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        return sprite

    def shadowed(self, name: str) -> pygame.Surface:
        """The card's face over its shadow. The margin also gives a turned card smooth edges."""
        w, h = self.size
        spread = w // 14
        sprite = blank(w + 3 * spread, h + 3 * spread)
        shadow = shapes.halo(w, h, w // 16, spread, BLACK)
        shadow.set_alpha(150)
        sprite.blit(shadow, (spread // 2, spread))
        sprite.blit(self.face(name), (spread * 3 // 2, spread * 3 // 2))
        return sprite

    def art_of(self, name: str) -> pygame.Surface:
        """The card's picture without lettering, so any thread may ask for it."""
        if name not in self._art:
            art = shapes.rasterise((ASSETS / "cards" / f"{name}.svg").read_bytes(), *self.size)
            self._art[name] = art if art.size == self.size else pygame.transform.smoothscale(art, self.size)
        return self._art[name]

    def _lettered(self, name: str) -> pygame.Surface:
        """The card's art with any words on it, which are added here since they depend on the language."""
        from wizard_game.games import GAMES  # here, since the title screen shows no card

        cards = WIZARD, JESTER, *(card for game in GAMES.values() for card in game.own_cards.values())
        words = {str(card): (corner_index(card), card.label) for card in cards}
        words[BLACK_WIZARD] = "", tr("Black Wizard")
        if name not in words:
            return self.art_of(name)
        face = self.art_of(name).copy()
        unit = face.width / _ART_WIDTH
        letter, title = words[name]
        for text, x, baseline, size, widest in ((letter, 42, 72, 74, 62), (title.upper(), 125, 326, 30, 176)):
            pixels = round(size * unit)
            line = lettering.render(text, Face.TITLE, pixels, _LETTERING, round(widest * unit))
            face.blit(line, (x * unit - line.width / 2, baseline * unit - lettering.ascent(Face.TITLE, pixels)))
        return face
