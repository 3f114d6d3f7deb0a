"""The player's settings. Each is read on its own, so a bad one takes no other with it."""

import contextlib
from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeVar, cast, overload

from wizard_game.bots.roster import Character, Level
from wizard_game.core.language import tr
from wizard_game.core.options import OneOf, whole_number
from wizard_game.session.json_text import (
    JsonError,
    NotUnicodeError,
    by_plain_name,
    compact_json,
    json_file,
    plain_name,
    read_json_object,
)
from wizard_game.session.names import shortened_name
from wizard_game.storage import files
from wizard_game.storage.files import cause_of
from wizard_game.storage.folder import PlayerFolder

VERSION = 1
PACES = ("slow", "normal", "fast", "fastest", "instant")
HAND_ORDERS = ("suits", "suits_falling", "trump_last", "ranks")
SPEECH_CHOICES = ("auto", "on", "off")
"""The first is on while a screen reader runs."""
PAD_MAKES = ("xbox", "playstation", "nintendo")
PORTRAITS = ("apprentice", "ranger", "knight", "bard", "herbalist", "goblin", "fox", "dragon", "archmage")
CARD_BACKS = ("astrolabe", "harlequin", "tide", "ivy", "honey", "maze", "glass", "phoenix", "eclipse")
TABLES = ("observatory", "tavern", "library", "grotto", "forge", "theatre", "rookery")
GAME_KEYS, MOST_SEATS = ("wizard", "extreme"), 6
"""As `games.GAMES` has them. The window opens before the games are imported."""
_MOST_OPPONENTS = MOST_SEATS - 1
_OF_THIS_COMPUTER = (
    "full_screen",
    "window_width",
    "window_height",
    "maximised",
    "last_game",
    "has_unfinished",
    "safe_start",
)

_T = TypeVar("_T")
_Named = TypeVar("_Named", Level, Character)


class _Setting(Generic[_T]):
    """An attribute that is checked as it is read, and saved as it is set."""

    def __init__(self, default: _T, read: Callable[[Any], Any]) -> None:
        self.default = default
        self._read = read

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, settings: None, owner: type) -> "_Setting[_T]": ...
    @overload
    def __get__(self, settings: "Settings", owner: type) -> _T: ...
    def __get__(self, settings: "Settings | None", owner: type) -> "_T | _Setting[_T]":
        if settings is None:
            return self
        return self.read(settings.stored[self._name]) if self._name in settings.stored else self.default

    def read(self, typed: object) -> _T:
        with contextlib.suppress(ValueError, TypeError, KeyError):
            return cast(_T, self._read(typed))
        return self.default

    def __set__(self, settings: "Settings", value: _T) -> None:
        if value != self.__get__(settings, Settings):
            settings.store(self._name, value)


def _flag(default: bool) -> _Setting[bool]:
    return _Setting(default, OneOf((False, True)))


def _word(default: str, words: tuple[str, ...]) -> _Setting[str]:
    return _Setting(default, OneOf(words))


def _number(default: int, lowest: int, highest: int) -> _Setting[int]:
    return _Setting(default, lambda typed: whole_number(typed, lowest, highest))


def _text(typed: object) -> str:
    if not isinstance(typed, str):
        raise TypeError
    return typed.strip()


def _each_named(kind: type[_Named], typed: object) -> list[_Named | None]:
    """Reads one name a seat, with None for a missing or mistyped one."""
    known = {each.value: each for each in kind}
    words = typed[:_MOST_OPPONENTS] if isinstance(typed, list) else []
    return [known.get(plain_name(str(word))) for word in words] + [None] * (_MOST_OPPONENTS - len(words))


def _levels(typed: object) -> list[Level]:
    return [level or Level.ADEPT for level in _each_named(Level, typed)]


def _characters(typed: object) -> list[Character]:
    """Reads one character a seat. A repeated or missing one is replaced by a character who is not named."""
    chosen = _each_named(Character, typed)
    spare = (each for each in Character if each not in chosen)
    return [each if each and each not in chosen[:seat] else next(spare) for seat, each in enumerate(chosen)]


def _by_game(typed: Any) -> dict[str, dict[str, object]]:
    games = by_plain_name(typed) if isinstance(typed, dict) else {}
    return {game: by_plain_name(options) for game, options in games.items() if isinstance(options, dict)}


def _is_portable(name: str) -> bool:
    return isinstance(vars(Settings).get(name), _Setting) and name not in _OF_THIS_COMPUTER


class Settings:
    pace = _word("normal", PACES)
    hand_order = _word("suits", HAND_ORDERS)
    confirm_play = _flag(False)
    play_forced_cards = _flag(False)
    button_names = _word("auto", ("auto", *PAD_MAKES))
    swap_confirm = _flag(False)
    blunder_warning = _flag(False)
    tracker = _flag(False)
    table_talk = _flag(True)
    portrait = _word(PORTRAITS[0], PORTRAITS)
    card_back = _word(CARD_BACKS[0], CARD_BACKS)
    table = _word(TABLES[0], TABLES)
    reduced_motion = _flag(False)
    large_text = _flag(False)
    volume = _number(80, 0, 100)
    music_volume = _number(60, 0, 100)
    muted = _flag(False)
    speech = _word(SPEECH_CHOICES[0], SPEECH_CHOICES)
    language = _Setting("", lambda typed: _text(typed).lower())
    """Empty follows the system."""
    full_screen = _flag(False)
    window_width = _number(0, 0, 16384)
    window_height = _number(0, 0, 16384)

    maximised = _flag(False)
    name = _Setting("", lambda typed: shortened_name(_text(typed)))
    game = _word("wizard", GAME_KEYS)
    players = _number(4, 3, MOST_SEATS)
    levels = _Setting(_levels([]), _levels)
    characters = _Setting(_characters([]), _characters)
    house_rules = _Setting[dict[str, dict[str, object]]]({}, _by_game)
    """By game, the options of the next game."""
    own_house_rules = _Setting[dict[str, dict[str, object]]]({}, _by_game)
    """By game, the player's last mix that is no preset."""

    last_game = _Setting("", _text)
    has_unfinished = _flag(False)
    """What the title takes for granted in its first frame, before it has read any game."""
    has_played = _flag(False)
    safe_start = _flag(False)
    """Set when the program has failed, so that the next launch starts in a plain window."""

    def __init__(self, folder: PlayerFolder) -> None:
        self._folder, self._may_write = folder, True
        self.stored: dict[str, Any] = {}
        """All that the file holds, even settings that this release does not know."""
        try:
            self.stored = by_plain_name(self._read())
        except OSError as error:
            self._tell(tr("{file} cannot be read: {cause}.", file=folder.settings.name, cause=cause_of(error)))
        # In a file from before there was music, it starts as far below the sounds as usual: none for who wanted none.
        self.stored.setdefault("music_volume", self.music_volume * self.volume // Settings.volume.default)

    @property
    def portable(self) -> dict[str, Any]:
        """The settings that have been set, and that mean the same on another computer."""
        return {name: value for name, value in self.stored.items() if _is_portable(name)}

    def take_in(self, others: dict[str, Any]) -> None:
        """Takes another computer's settings, only where this computer still has the default."""
        for name in filter(_is_portable, others):
            if getattr(self, name) == (setting := vars(Settings)[name]).default:
                setattr(self, name, setting.read(others[name]))

    def store(self, name: str, value: object) -> None:
        self.stored = self.stored | {name: value}
        self._folder.disk.put((self._folder.settings, name), partial(self._write, name, value))

    def _write(self, name: str, value: object) -> None:
        """Writes one setting into the file as it is now, since another window may have changed another."""
        with self._folder.locked(self._folder.settings):
            typed = self._read() if self._may_write else {}
            if self._may_write:
                spellings = {plain_name(each): each for each in typed}
                fields = {"version": VERSION} | self.stored | by_plain_name(typed) | {name: value}
                texts = {spellings.get(each, each): compact_json(fields[each]) for each in fields}
                files.write_atomically(self._folder.settings, json_file(texts))

    def _read(self) -> dict[str, Any]:
        """A damaged file is set aside, and one that is only beyond this release is left alone. Raises OSError."""
        path = self._folder.settings
        try:
            typed = read_json_object(files.read_limited(path))
            version = by_plain_name(typed).get("version")
            if not isinstance(version, int | float) or version <= VERSION:
                return typed
            cause = tr("a newer release wrote it")
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except NotUnicodeError as error:
            cause = str(error)
        except JsonError as error:
            aside = files.set_aside(path).name
            self._tell(
                tr("{file} is damaged ({cause}). It is kept as {aside}.", file=path.name, cause=error, aside=aside)
            )
            return {}
        self._may_write = False
        self._tell(
            tr("{file}: {cause}. It is left as it is, and changes will not be saved.", file=path.name, cause=cause)
        )
        return {}

    def _tell(self, notice: str) -> None:
        self._folder.notices.put(notice)
