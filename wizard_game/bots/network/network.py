"""A network that rates choices, in whole numbers, so that every machine gets the same answer.

Each card of the hand goes through one layer, and the results are added up. That sum and the table go through the
trunk. Then each choice goes through the head, together with what the trunk made of the position.

The numbers are held in float32, since that is what numpy multiplies fastest. Weights and activations are whole
multiples of powers of two, and small enough for every sum to be exact, so the order of the additions does not matter.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from wizard_game.bots.features import Features
from wizard_game.bots.rounds.cards import Array

ONE = 64
"""Activations and outputs are in this many steps."""
LARGEST = 16 * ONE - 1
"""The largest value of an activation."""
HAND_SHARE = 0.25
"""The hand's sum is scaled by this, to keep it within the same limit."""


class Layer(NamedTuple):
    weights: Array
    """[input, output]."""
    biases: Array

    def sums(self, inputs: Array) -> Array:
        sums: Array = inputs @ self.weights
        sums += self.biases
        return sums


def _whole(sums: Array) -> Array:
    return np.floor(sums, out=sums)


def _activated(sums: Array) -> Array:
    return _whole(sums).clip(0, LARGEST, out=sums)


class Network:
    def __init__(self, layers: Mapping[str, Layer]) -> None:
        self.layers = layers
        self._trunk = [layer for name, layer in layers.items() if name.startswith("trunk")]

    def outputs(self, features: Features, is_legal: Array) -> Array:
        """[legal choice, output], in the order of `is_legal`'s entries, which is [choice, round]."""
        layers, (kinds, cards, rounds) = self.layers, features.hand.shape
        hand = _activated(layers["card"].sums(features.hand.reshape(kinds, -1).astype(np.float32).T))
        hand = _activated(hand.reshape(cards, rounds, -1).sum(axis=0) * HAND_SHARE)
        position = _whole(layers["table"].sums(features.table.astype(np.float32).T))
        position = _activated(position + _whole(hand @ layers["hand"].weights))
        for layer in self._trunk:
            position = _activated(layer.sums(position))
        legal = np.flatnonzero(is_legal)
        choices = features.choices.reshape(len(features.choices), -1).take(legal, axis=1).astype(np.float32).T
        head = _whole(choices @ layers["choice"].weights)
        head += _whole(layers["position"].sums(position)).take(legal % rounds, axis=0)
        head = _activated(layers["head"].sums(head.clip(0, LARGEST, out=head)))
        return _whole(layers["output"].sums(head))
