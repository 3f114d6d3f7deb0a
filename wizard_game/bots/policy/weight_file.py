"""A file of fitted numbers: a line of JSON that says what they are, and then the numbers, a byte each, compressed."""

import json
import zlib
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

SHIPPED = Path(__file__).with_name("weights")


class WeightsError(ValueError):
    """The file was not made for this code."""


class WeightFile:
    def __init__(self, name: str, holds: str, shape: Mapping[str, object], size: int) -> None:
        self.name, self._holds, self._shape, self._size = name, holds, shape, size

    @cached_property
    def values(self) -> bytes:
        """The shipped ones, unless a tool has put others in their place."""
        return self.read(SHIPPED)

    def read(self, folder: Path) -> bytes:
        header, _, body = (folder / f"{self.name}.bin").read_bytes().partition(b"\n")
        try:
            shape, values = json.loads(header)["shape"], zlib.decompress(body)
        except (ValueError, KeyError, TypeError, zlib.error) as error:
            raise WeightsError(f"{self.name}.bin is not a weight file: {error}") from None
        found, wanted = json.dumps([shape, len(values)]), json.dumps([self._shape, self._size])  # the order counts too
        if found != wanted:
            raise WeightsError(f"{self.name}.bin has the shape and size {found}, but the code needs {wanted}")
        return values

    def as_bytes(self, command: str) -> bytes:
        header = json.dumps({"holds": self._holds, "shape": self._shape, "command": command})
        return header.encode() + b"\n" + zlib.compress(self.values, 9)
