"""What the player can ask for, by whatever means."""

from enum import Enum, auto

from wizard_game.core.language import tr


class Action(Enum):
    CONFIRM = auto()
    BACK = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    NEXT = auto()
    PREVIOUS = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    HOME = auto()
    END = auto()
    ERASE = auto()
    DELETE = auto()
    HURRY = auto()
    HINT = auto()
    SHOW_ME = auto()
    UNDO = auto()
    LAST_TRICK = auto()
    SORT = auto()
    CARD_LEFT = auto()
    CARD_RIGHT = auto()
    LOG = auto()
    TRACKER = auto()
    SCORES = auto()
    ALL_HANDS = auto()
    SAY_TRICK = auto()
    SAY_BIDS = auto()
    SAY_TRUMP = auto()
    SAY_HAND = auto()
    SAY_TURN = auto()
    SPEECH = auto()
    SAY_SCREEN = auto()
    SAY_EARLIER = auto()
    SAY_LATER = auto()
    MORE = auto()
    """Lists whatever a controller has no button for."""
    MUTE = auto()
    KEYS = auto()
    FULL_SCREEN = auto()
    SETTINGS = auto()
    QUIT = auto()
    DIGIT_0, DIGIT_1, DIGIT_2, DIGIT_3, DIGIT_4, DIGIT_5, DIGIT_6, DIGIT_7, DIGIT_8, DIGIT_9 = range(100, 110)


DIGITS = tuple(Action[f"DIGIT_{digit}"] for digit in range(10))
DIRECTIONS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, -1), Action.DOWN: (0, 1)}
QUESTIONS = (Action.SAY_TRICK, Action.SAY_BIDS, Action.SAY_TRUMP, Action.SAY_HAND, Action.SAY_TURN)
REREADING = (Action.SAY_SCREEN, Action.SAY_EARLIER, Action.SAY_LATER)
ANYWHERE = (*REREADING, Action.SPEECH, Action.MUTE, Action.FULL_SCREEN, Action.KEYS, Action.SETTINGS, Action.QUIT)
"""The shell carries these out, whatever the scene."""
REPEATING = (*DIRECTIONS, Action.NEXT, Action.PREVIOUS, Action.ERASE, Action.DELETE, Action.PAGE_UP, Action.PAGE_DOWN)
"""A held key repeats only these, which can make no move."""


def meanings() -> dict[Action, str]:
    """The descriptions of the actions that no control stands for."""
    return {
        Action.SAY_TRICK: tr("Say the trick"),
        Action.SAY_BIDS: tr("Say the bids and tricks"),
        Action.SAY_TRUMP: tr("Say trump and the round"),
        Action.SAY_HAND: tr("Say your hand"),
        Action.SAY_TURN: tr("Say whose turn it is"),
        Action.SAY_SCREEN: tr("Read the whole screen"),
        Action.SAY_EARLIER: tr("Say the line before"),
        Action.SAY_LATER: tr("Say the line after"),
        Action.SPEECH: tr("Speech on or off"),
        Action.MUTE: tr("Sound on or off"),
        Action.FULL_SCREEN: tr("Full screen"),
        Action.KEYS: tr("List the keys"),
        Action.SETTINGS: tr("Settings"),
        Action.QUIT: tr("Quit. The game is saved"),
    }
