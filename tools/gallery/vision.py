"""A picture as other eyes see it."""

from pathlib import Path

import numpy as np
from PIL import Image

# For linear RGB. The two forms of red-green blindness are those of Machado, Oliveira and Fernandes (2009).
VISIONS = {
    "greyscale": [[0.2126, 0.7152, 0.0722]] * 3,
    "protanopia": [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
    "deuteranopia": [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
}
_GAMMA = 2.2


def simulate(path: Path, vision: str) -> None:
    """Changes the picture in place."""
    linear = (np.asarray(Image.open(path).convert("RGB")) / 255) ** _GAMMA
    seen = np.clip(linear @ np.array(VISIONS[vision]).T, 0, 1) ** (1 / _GAMMA)
    Image.fromarray((255 * seen).astype(np.uint8)).save(path)
