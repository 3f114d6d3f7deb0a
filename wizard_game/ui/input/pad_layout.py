"""What a controller's buttons do, and what each make calls them."""

from typing import NamedTuple

import pygame

from wizard_game.core.language import tr
from wizard_game.ui.input.actions import Action

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Action.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Action.BACK,
    pygame.CONTROLLER_BUTTON_X: Action.HINT,
    pygame.CONTROLLER_BUTTON_Y: Action.MORE,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Action.PREVIOUS,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Action.NEXT,
    pygame.CONTROLLER_BUTTON_START: Action.SETTINGS,
    pygame.CONTROLLER_BUTTON_BACK: Action.KEYS,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Action.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Action.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Action.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Action.DOWN,
}
"""SDL reports a Nintendo controller's A, B, X and Y by their labels, and not by where they lie."""
AXES = {
    (pygame.CONTROLLER_AXIS_LEFTX, -1): Action.LEFT,
    (pygame.CONTROLLER_AXIS_LEFTX, 1): Action.RIGHT,
    (pygame.CONTROLLER_AXIS_LEFTY, -1): Action.UP,
    (pygame.CONTROLLER_AXIS_LEFTY, 1): Action.DOWN,
    (pygame.CONTROLLER_AXIS_RIGHTX, -1): Action.SAY_EARLIER,
    (pygame.CONTROLLER_AXIS_RIGHTX, 1): Action.SAY_LATER,
    (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1): Action.PAGE_UP,
    (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1): Action.PAGE_DOWN,
}
"""By the axis, and the way in which it is pushed."""
_SWAPPED = {Action.CONFIRM: Action.BACK, Action.BACK: Action.CONFIRM}
_NAMED = (
    *(Action.CONFIRM, Action.BACK, Action.HINT, Action.MORE, Action.PREVIOUS, Action.NEXT),
    *(Action.PAGE_UP, Action.PAGE_DOWN, Action.SETTINGS, Action.KEYS, Action.SAY_EARLIER, Action.SAY_LATER),
)


class PadLayout(NamedTuple):
    make: str = "xbox"
    """One of `settings.PAD_MAKES`."""
    is_swapped: bool = False
    """Whether B or Circle confirms, and A or Cross goes back."""

    def action_of(self, button: int) -> Action:
        return self.as_labelled(_BUTTONS.get(button, Action.HURRY))

    def as_labelled(self, action: Action) -> Action:
        """What this action's button does without the swap, and the other way round."""
        return _SWAPPED.get(action, action) if self.is_swapped else action

    @property
    def names(self) -> dict[Action, str]:
        """The button's name of each action that has a button, apart from the directions."""
        shapes = tr("Cross"), tr("Circle"), tr("Square"), tr("Triangle")
        names = {
            "xbox": ("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Menu", "View", "RS ←", "RS →"),
            "playstation": (*shapes, "L1", "R1", "L2", "R2", "Options", "Share", "R ←", "R →"),
            "nintendo": ("A", "B", "X", "Y", "L", "R", "ZL", "ZR", "+", "−", "RS ←", "RS →"),
        }
        return dict(zip(map(self.as_labelled, _NAMED), names[self.make], strict=True))
