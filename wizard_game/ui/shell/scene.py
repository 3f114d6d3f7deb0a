"""What the app asks of a screen."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol, TypeVar

from wizard_game.session.workers.worker import Jobs
from wizard_game.storage.settings import Settings
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.input.actions import Action
from wizard_game.ui.input.pad_layout import PadLayout
from wizard_game.ui.shell.routes import Route, Screen

if TYPE_CHECKING:
    from wizard_game.career.background.tracker import ProgressTracker
    from wizard_game.career.store import Career

_T = TypeVar("_T")


class Shell(Protocol):
    """All that a scene may ask of the program around it."""

    settings: Settings
    jobs: Jobs
    rng: random.Random
    now: float

    @property
    def pad(self) -> PadLayout:
        """The controller's layout, whether or not one is in use."""

    @property
    def career(self) -> "Career": ...

    @property
    def progress_tracker(self) -> "ProgressTracker": ...

    def wait_for(
        self, work: Callable[[], _T], then: Callable[[_T], object], refused: Callable[[Exception], object] | None = None
    ) -> None:
        """The work is done on the database's thread, and presses wait for it. `refused` hears of a RecordError."""

    def go(self, route: Screen | Route) -> None: ...

    def open(self, scene: "Scene") -> None:
        """Opens a scene directly, which is for a dialog, or a screen that is part of the caller's own."""

    def close(self, scene: "Scene") -> None: ...

    def back_to_title(self) -> None: ...

    def quit(self) -> None: ...

    def play_sound(self, name: str) -> None: ...

    def announce(self, text: str) -> None:
        """Speaks for whoever listens: something that is shown, but not in words that stay."""

    def tell(self, notice: str) -> None:
        """Shows a notice at once. An empty notice is none."""

    def copy(self, text: str) -> None:
        """Puts the text on the clipboard."""

    def tell_of_failed_job(self) -> None: ...


class Scene(ABC):
    """Only the top scene gets input and time. It is drawn afresh whenever anything may have changed."""

    darkens: float | None = None
    """For a scene that lies over the one beneath: how much it darkens that."""
    fades_in = True
    is_table = False

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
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
        """Whether the scene is still loading. Keys wait meanwhile, since what they would do is not known yet."""
        return False

    def hurry(self) -> bool:
        """Offers the scene a press. Returns True if it went to hurrying an animation."""
        return False

    def back(self) -> None:
        self.shell.close(self)

    def digit(self, digit: int) -> None:
        return

    def answer(self, question: Action) -> str:
        """The words to speak for a question key, such as whose turn it is."""
        return ""

    def click_beside(self) -> None:
        """A click on no control."""
        return

    def uncovered(self) -> None:
        """The scene is on top again."""
        return

    def closed(self) -> None:
        return
