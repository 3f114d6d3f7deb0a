"""Has the table's art made while the player looks at a menu."""

from wizard_game.games import GAMES
from wizard_game.storage.settings import Settings
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.drawing import tables
from wizard_game.ui.drawing.cards import BACK
from wizard_game.ui.table.parts.layout import felt_of


def prepare_table(ui: Frame, settings: Settings) -> None:
    """The cards are those of the game that was chosen last."""
    if ui.is_timed:
        ui.prepare_backdrop(tables.table, felt_of(ui.stage), ui.scale, settings.table)
        ui.prepare((BACK, *map(str, GAMES[settings.game].with_options(4, {}).deck)), ())
