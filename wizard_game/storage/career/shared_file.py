"""A file that several windows change. Each reads it again under its lock, and then makes its own change."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, TypeVar

from wizard_game.core.language import tr
from wizard_game.session.json_text import JsonError, by_plain_name
from wizard_game.storage.folder import PlayerFolder
from wizard_game.storage.versioned_file import VersionedFile

_T = TypeVar("_T")
_TRIES_AT_CLOSING, _PAUSE_SECONDS = 40, 0.05


class SharedFile(ABC, Generic[_T]):
    def __init__(self, folder: PlayerFolder, path: Path, version: int) -> None:
        self._folder, self._path, self._version = folder, path, version
        self._file = VersionedFile(folder, path, version)
        self._fields: dict[str, Any] = {}
        self._value = self.parse({})
        self._waiting: list[Callable[[_T], object]] = []
        self.revision = 0
        """Grows with each change that this window makes."""

    @abstractmethod
    def parse(self, fields: dict[str, Any]) -> _T:
        """Raises KeyError and ValueError."""

    @abstractmethod
    def fields_of(self, value: _T) -> dict[str, dict[str, Any]]: ...

    def read(self) -> _T:
        """As the file has it now, with the changes that still wait for it."""
        if self._file.may_write:
            self._file.read(self._take)
            if self._fields and not self._folder.disk.exists(self._path):  # set aside as damaged, or deleted
                self._fields, self._waiting = {}, [lambda value: None, *self._waiting]
        for change in self._waiting:
            change(self._value)
        return self._value

    def alter(self, change: Callable[[_T], object]) -> _T:
        """Making the change twice must do no more than making it once."""
        self._waiting.append(change)
        self.revision += 1
        return self._value if self.save_waiting() else self.read()

    def save_waiting(self) -> bool:
        """Returns False while another window is writing. No frame waits for that one."""
        if not self._waiting:
            return True
        if not self._folder.claim(self._path):
            return False
        changed, self._waiting = self.fields_of(self.read()), []
        merged = {name: by_plain_name(self._fields.get(name, {})) | fields for name, fields in changed.items()}
        if any(fields != self._fields.get(name) for name, fields in merged.items()):
            self._fields = {**self._fields, "version": self._version, **merged}
            self._file.write(self._fields)
        self._folder.release(self._path)
        return True

    def close(self) -> None:
        for _ in range(_TRIES_AT_CLOSING):
            if self.save_waiting():
                return
            time.sleep(_PAUSE_SECONDS)

    def _take(self, typed: dict[str, Any]) -> None:
        fields = by_plain_name(typed)
        try:
            self._value, self._fields = self.parse(fields), fields
        except KeyError as error:
            raise JsonError(tr('the field "{name}" is missing', name=error.args[0])) from None
        except ValueError as error:
            raise JsonError(str(error)) from None
