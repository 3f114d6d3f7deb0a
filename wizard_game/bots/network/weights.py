"""The files of weights. Each says what made it, and which features it reads."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from wizard_game.bots.network.network import Layer, Network
from wizard_game.bots.rounds.cards import Array

FOLDER = Path(__file__).parent / "trained"


class Weights(NamedTuple):
    arrays: Mapping[str, Array]
    """For each layer: whole `weights` and `biases`, and the `shifts` that scale each output by a power of two."""
    names: Mapping[str, Sequence[str]]
    """The names of its features, as in `Features.names`."""
    made_by: Sequence[str]
    """The commands, in order."""

    @classmethod
    def read(cls, path: Path) -> "Weights":
        with np.load(path) as file:
            arrays = dict(file)
        about = json.loads(arrays.pop("about").item())
        return cls(arrays, **about)

    def write(self, path: Path) -> None:
        about = json.dumps({name: value for name, value in self._asdict().items() if name != "arrays"})
        np.savez_compressed(path, allow_pickle=False, about=about.encode(), **self.arrays)

    def network(self) -> Network:
        def layer(name: str) -> Layer:
            shifts = self.arrays[f"{name}.shifts"]
            return Layer(
                *(np.ldexp(self.arrays[f"{name}.{part}"].astype(np.float32), -shifts) for part in Layer._fields)
            )

        return Network({name: layer(name) for name in dict.fromkeys(key.partition(".")[0] for key in self.arrays)})


@cache
def shipped(name: str) -> Network:
    return Weights.read(FOLDER / f"{name}.npz").network()
