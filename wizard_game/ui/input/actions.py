"""What the player can ask for, by whatever means."""

from enum import Enum, auto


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
    LOG = auto()
    TRACKER = auto()
    SCORES = auto()
    ALL_HANDS = auto()
    MUTE = auto()
    KEYS = auto()
    FULL_SCREEN = auto()
    SETTINGS = auto()
    QUIT = auto()
    DIGIT_0, DIGIT_1, DIGIT_2, DIGIT_3, DIGIT_4, DIGIT_5, DIGIT_6, DIGIT_7, DIGIT_8, DIGIT_9 = range(100, 110)


DIGITS = tuple(Action[f"DIGIT_{digit}"] for digit in range(10))
DIRECTIONS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, -1), Action.DOWN: (0, 1)}
ANYWHERE = (Action.MUTE, Action.KEYS, Action.FULL_SCREEN, Action.SETTINGS, Action.QUIT)
"""The shell carries these out, whatever the scene."""
REPEATING = (*DIRECTIONS, Action.NEXT, Action.PREVIOUS, Action.ERASE, Action.DELETE, Action.PAGE_UP, Action.PAGE_DOWN)
"""A held key repeats only these, which can make no move."""
