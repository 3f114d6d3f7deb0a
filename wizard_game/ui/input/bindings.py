"""The one map from keys and the wheel to actions."""

import sys
from typing import Literal, NamedTuple

import pygame

from wizard_game.core.language import tr
from wizard_game.ui.input.actions import DIGITS, DIRECTIONS, Action
from wizard_game.ui.input.layouts import key_of
from wizard_game.ui.input.pad_layout import PadLayout

_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI


class Binding(NamedTuple):
    action: Action
    key: int
    held: tuple[int, ...] = ()
    """A key of each of these modifier masks must be down."""
    listed: Literal["always", "on a Mac", "elsewhere", "never"] = "always"


BINDINGS = (
    Binding(Action.QUIT, pygame.K_q, (_COMMAND,)),
    Binding(Action.SETTINGS, pygame.K_COMMA, (_COMMAND,)),
    Binding(Action.FULL_SCREEN, pygame.K_f, (pygame.KMOD_CTRL, pygame.KMOD_GUI), "on a Mac"),
    Binding(Action.FULL_SCREEN, pygame.K_RETURN, (pygame.KMOD_ALT,), "never"),
    Binding(Action.FULL_SCREEN, pygame.K_F11, listed="elsewhere"),
    Binding(Action.PREVIOUS, pygame.K_TAB, (pygame.KMOD_SHIFT,), "never"),
    Binding(Action.CARD_LEFT, pygame.K_LEFT, (pygame.KMOD_SHIFT,)),
    Binding(Action.CARD_RIGHT, pygame.K_RIGHT, (pygame.KMOD_SHIFT,)),
    Binding(Action.CONFIRM, pygame.K_RETURN),
    Binding(Action.CONFIRM, pygame.K_SPACE),
    Binding(Action.BACK, pygame.K_ESCAPE),
    Binding(Action.LEFT, pygame.K_LEFT),
    Binding(Action.RIGHT, pygame.K_RIGHT),
    Binding(Action.UP, pygame.K_UP),
    Binding(Action.DOWN, pygame.K_DOWN),
    Binding(Action.NEXT, pygame.K_TAB),
    Binding(Action.PAGE_UP, pygame.K_PAGEUP),
    Binding(Action.PAGE_DOWN, pygame.K_PAGEDOWN),
    Binding(Action.HOME, pygame.K_HOME),
    Binding(Action.END, pygame.K_END),
    Binding(Action.ERASE, pygame.K_BACKSPACE),
    Binding(Action.DELETE, pygame.K_DELETE),
    Binding(Action.KEYS, pygame.K_F1),
    Binding(Action.SAY_SCREEN, pygame.K_F2),
    Binding(Action.SAY_EARLIER, pygame.K_F3),
    Binding(Action.SAY_LATER, pygame.K_F4),
    Binding(Action.SPEECH, pygame.K_F8),
    Binding(Action.SAY_TRICK, pygame.K_c),
    Binding(Action.SAY_BIDS, pygame.K_b),
    Binding(Action.SAY_TRUMP, pygame.K_r),
    Binding(Action.SAY_HAND, pygame.K_d),
    Binding(Action.SAY_TURN, pygame.K_w),
    Binding(Action.MUTE, pygame.K_m),
    Binding(Action.HINT, pygame.K_h),
    Binding(Action.SHOW_ME, pygame.K_v),
    Binding(Action.UNDO, pygame.K_u),
    Binding(Action.UNDO, pygame.K_z, (_COMMAND,)),
    Binding(Action.LAST_TRICK, pygame.K_l),
    Binding(Action.SORT, pygame.K_o),
    Binding(Action.LOG, pygame.K_g),
    Binding(Action.TRACKER, pygame.K_t),
    Binding(Action.SCORES, pygame.K_s),
    Binding(Action.ALL_HANDS, pygame.K_a),
    *(Binding(action, ord(str(digit))) for digit, action in enumerate(DIGITS)),
)
"""The first that fits a press counts."""
WHEEL = {1: Action.PAGE_UP, -1: Action.PAGE_DOWN}
POINTING_BUTTON = pygame.BUTTON_LEFT


def action_of(event: pygame.Event, *, typing: bool) -> Action | None:
    """The key's action. A key that means nothing else hurries an animation."""
    key = key_of(event)
    if event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_ALT:  # AltGr, which types a sign
        return None
    is_command = event.mod & (_COMMAND | pygame.KMOD_LALT)
    if typing and pygame.K_SPACE <= key < pygame.K_DELETE and not is_command:
        return None
    for binding in BINDINGS:
        if binding.key == key and all(event.mod & mask for mask in binding.held) and (binding.held or not is_command):
            return binding.action
    return None if is_command else Action.HURRY


def is_for_the_menu_bar(event: pygame.Event, *, full_screen: bool) -> bool:
    """A Mac's Window menu acts on Ctrl+Cmd+F too. SDL disables that item only in the game's own full screen."""
    if sys.platform != "darwin" or full_screen or event.type != pygame.KEYDOWN:
        return False
    return key_of(event) == pygame.K_f and action_of(event, typing=False) is Action.FULL_SCREEN


def keys_for(*actions: Action, pad: PadLayout | None = None) -> str:
    """The keys, as the player knows them. What a controller has no button for is in the list behind one."""
    if pad:
        in_the_list = tr("In {button}’s list", button=pad.names[Action.MORE])
        buttons = (tr("Pad or stick") if each in DIRECTIONS else pad.names.get(each, in_the_list) for each in actions)
        return tr("Any button") if actions == (Action.HURRY,) else ", ".join(dict.fromkeys(buttons))
    listed = "always", "on a Mac" if sys.platform == "darwin" else "elsewhere"
    names = [_name(each) for action in actions for each in BINDINGS if each.action is action and each.listed in listed]
    if actions[0] in DIGITS:
        return f"{names[0]} – {names[-1]}"
    return ", ".join(dict.fromkeys(names)) or tr("Any key")


def note_on_f_keys() -> str:
    return tr("On most Macs, hold Fn with the F keys.") if sys.platform == "darwin" else ""


def _name(binding: Binding) -> str:
    modifiers = {
        _COMMAND: "Cmd" if sys.platform == "darwin" else tr("Ctrl"),
        pygame.KMOD_CTRL: "Ctrl",
        pygame.KMOD_GUI: "Cmd",
        pygame.KMOD_SHIFT: tr("Shift"),
    }
    keys = {
        **dict.fromkeys((pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN), tr("Arrows")),
        **dict.fromkeys((pygame.K_PAGEUP, pygame.K_PAGEDOWN), tr("Page Up, Down")),
        pygame.K_TAB: tr("Tab"),
        pygame.K_RETURN: tr("Enter"),
        pygame.K_SPACE: tr("Space"),
        pygame.K_ESCAPE: "Esc",
    }
    return " + ".join(
        [*(modifiers[mask] for mask in binding.held), keys.get(binding.key) or pygame.key.name(binding.key).upper()]
    )
