"""The special cards' own moments."""

import math

from wizard_game.core.cards import Card
from wizard_game.core.language import tr
from wizard_game.core.tricks import Trick
from wizard_game.core.view import View
from wizard_game.games.wizard.special.bomb import BOMB
from wizard_game.games.wizard.special.cloud import CLOUD
from wizard_game.games.wizard.special.dragon import DRAGON
from wizard_game.games.wizard.special.fairy import FAIRY
from wizard_game.games.wizard.special.juggler import JUGGLER
from wizard_game.games.wizard.special.shapeshifter import SHAPESHIFTER
from wizard_game.games.wizard.special.vampire import VAMPIRE
from wizard_game.games.wizard.special.witch import WITCH
from wizard_game.ui.drawing.easing import arc, ease_in_out, ease_out, overshoot, phase
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import GOLD_LIT, Colour
from wizard_game.ui.table.animation import effects
from wizard_game.ui.table.animation.beats import Beat, Flourish, Say
from wizard_game.ui.table.parts import cards
from wizard_game.ui.table.parts.picture import Table

_FIRE: Colour = (255, 120, 40)
_GLIMMER: Colour = (255, 190, 235)
FLOURISHES: dict[Card, Flourish] = {
    DRAGON: Flourish("dragon", _FIRE, 34),
    FAIRY: Flourish("fairy", _GLIMMER, 12),
    BOMB: Flourish(None, _FIRE, 5),
    JUGGLER: Flourish("juggler", GOLD_LIT, 7),
    CLOUD: Flourish("cloud", (190, 215, 255)),
    SHAPESHIFTER: Flourish(),
    WITCH: Flourish("witch", (150, 230, 120), 9),
    VAMPIRE: Flourish("vampire", (220, 30, 60)),
}


def _spot_of(table: Table, card: Card) -> Box:
    """Where the card lies that counts as this one."""
    trick: Trick = table.view.trick
    return table.layout.spots[trick.seats[trick.faces.index(card)]]


class Taming(Beat):
    """The Fairy's dust streams over to the Dragon, whose fire goes out."""

    seconds = 1.5
    sounds = ((0.0, "fairy"),)

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.status = tr("The Fairy tames the Dragon")

    def draw_trick(self, table: Table, now: float) -> None:
        tamed = phase(now, 0.4, 0.7)
        table.ui.halo(_spot_of(table, DRAGON).inset(-14), _FIRE, 40, phase(now, 0, 0.15) - tamed)
        for card in (FAIRY, DRAGON):
            share = arc(now / self.seconds) * (1 if card == FAIRY else tamed)
            table.ui.halo(_spot_of(table, card).inset(-14), _GLIMMER, 40, share)
        super().draw_trick(table, now)

    def draw_over(self, table: Table, now: float) -> None:
        if table.calm:
            return
        fairy, dragon = _spot_of(table, FAIRY), _spot_of(table, DRAGON)
        for index in range(18):
            if 0 < (share := phase(now, index * 0.04, 0.55)) < 1:
                mote = fairy.towards(dragon, ease_in_out(share)).moved(0, 60 * math.sin(index * 2.4) * arc(share))
                table.ui.picture("symbols/spark", mote.centred((14, 20, 30)[index % 3]))
        effects.sparks(table.ui, dragon.centre, phase(now, 0.8, 0.7), 110)


class Blast(Beat):
    """The Bomb goes off, and the other cards fly from it."""

    seconds = 1.0
    sounds = ((0.0, "bomb"),)

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.status = tr("The Bomb blows the trick away")

    def draw_trick(self, table: Table, now: float) -> None:
        return

    def draw_over(self, table: Table, now: float) -> None:
        ui, layout, trick, bomb = table.ui, table.layout, self.view.trick, _spot_of(table, BOMB)
        share, opacity = 0 if table.calm else ease_out(now / self.seconds), 1 - phase(now, 0.25, 0.55)
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            spot = layout.spots[seat]
            heading = math.atan2(spot.y - bomb.y, spot.x - bomb.x)
            if spot != bomb or table.calm:
                box = spot.moved(300 * share * math.cos(heading), 190 * share * math.sin(heading))
                angle = layout.angles[seat] + (-1) ** seat * 170 * share
                ui.turned_card(str(card), box, angle, opacity=opacity, passing=bool(share))
        if not table.calm:
            ui.halo(bomb.centred(130), _FIRE, 90, 1 - phase(now, 0.15, 0.6), 65)
            ui.halo(bomb.centred(80), GOLD_LIT, 40, 1 - phase(now, 0.05, 0.4), 40)
            ui.turned_card(str(trick.cards[trick.faces.index(BOMB)]), bomb, 0, opacity=1 - phase(now, 0, 0.15))
            effects.sparks(ui, bomb.centre, now / self.seconds, 300, 36)


class TakeFace(Beat):
    """The last card shows what it counts as: for a moment, as that whole card, if there is one."""

    seconds = 0.9

    def __init__(self, view: View, status: str) -> None:
        super().__init__(view)
        self.status, self.actor = status, view.trick.seats[-1]
        self._shifts = view.trick.faces[-1].suit is None
        self.sounds = [(0.0, "shapeshifter" if self._shifts else "bid")]

    def draw_trick(self, table: Table, now: float) -> None:
        trick = self.view.trick
        cards.draw_trick(table, trick if now > 0.2 else trick._replace(declared=trick.faces[:-1]))

    def draw_over(self, table: Table, now: float) -> None:
        seat, share = self.view.trick.seats[-1], min(phase(now, 0, 0.2), 1 - phase(now, 0.65, 0.25))
        spot = table.layout.spots[seat]
        if self._shifts:
            table.ui.turned_card(str(self.view.trick.faces[-1]), spot, table.layout.angles[seat], opacity=share)
        else:
            zoom = 1 if table.calm else overshoot(phase(now, 0, 0.3))
            table.ui.picture(f"symbols/suit-{self.view.trick.faces[-1].suit}", spot.centred(72), share, zoom)


class CloudOver(Say):
    """The Cloud drifts to the seat whose bid it changes."""

    seconds = 1.3

    def __init__(self, before: View, seat: int, text: str) -> None:
        super().__init__(before, seat, text, "cloud")

    def draw_over(self, table: Table, now: float) -> None:
        assert self.actor is not None
        goal = table.layout.seats[self.actor].figure.centred(76)
        box = table.layout.deck.centred(76).towards(goal, 1 if table.calm else ease_out(phase(now, 0, 0.7)))
        table.ui.picture(f"symbols/suit-{CLOUD}", box, min(phase(now, 0, 0.2), 1 - phase(now, 1.1, 0.2)))
        super().draw_over(table, now)


class Notice(Beat):
    """Words in the status line, and nothing else."""

    def __init__(self, view: View, status: str, seconds: float) -> None:
        super().__init__(view)
        self.status, self.seconds = status, seconds
