"""Each game as the window shows it. This is the window's one table keyed by game."""

from wizard_game.ui.games.extreme import EXTREME
from wizard_game.ui.games.wizard import WIZARD

KITS = {kit.rules.key: kit for kit in (WIZARD, EXTREME)}
