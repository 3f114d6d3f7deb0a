"""What the app asks of a screen."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from wizard_game.ui.controls.frame import Frame

if TYPE_CHECKING:
    from wizard_game.ui.app import App


class Scene(ABC):
    """Only the top scene gets input and time. It is drawn afresh whenever anything may have changed."""

    darkens: float | None = None
    """For a scene that lies over the one beneath: how much it darkens that."""
    fades_in = True

    def __init__(self, app: App) -> None:
        self.app = app
        self.focus: str | None = None
        """Where the player has put the focus. Otherwise it is on the frame's preferred control."""

    @abstractmethod
    def draw(self, ui: Frame) -> None: ...

    def update(self, seconds: float) -> bool:
        """Returns whether the picture has changed."""
        return False

    @property
    def busy(self) -> bool:
        """Whether anything more will happen without the player."""
        return False

    @property
    def loading(self) -> bool:
        """Keys wait meanwhile, since what they would do is not known yet."""
        return False

    def hurry(self) -> bool:
        """Offers the scene a press. Returns True if it went to hurrying an animation."""
        return False

    def back(self) -> None:
        self.app.close(self)

    def digit(self, digit: int) -> None:
        return

    def click_beside(self) -> None:
        """A click on no control."""
        return

    def uncovered(self) -> None:
        """The scene is on top again."""
        return

    def closed(self) -> None:
        return
