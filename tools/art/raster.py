"""Bitmaps of the pictures, drawn by the same loader as in the game."""

import io
import math
from collections.abc import Collection
from pathlib import Path

import pygame
from PIL import Image

ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
ICNS_SIZE = 1024
SHEET_COLUMNS = 15
SHEET_CELL = (150, 210)
SHEET_GROUND = "#171b36"


def rasterise(svg: str, size: tuple[int, int]) -> Image.Image:
    """The picture at the largest scale that fits the size."""
    surface = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size)
    return Image.frombytes("RGBA", surface.get_size(), pygame.image.tobytes(surface, "RGBA"))


def write_icons(svg: str, folder: Path) -> None:
    master = rasterise(svg, (ICNS_SIZE, ICNS_SIZE))
    master.save(folder / "icon.ico", sizes=[(size, size) for size in ICO_SIZES])
    master.save(folder / "icon.icns")


def contact_sheet(svgs: Collection[str]) -> Image.Image:
    width, height = SHEET_CELL
    sheet = Image.new("RGBA", (width * SHEET_COLUMNS, height * math.ceil(len(svgs) / SHEET_COLUMNS)), SHEET_GROUND)
    for index, svg in enumerate(svgs):
        row, column = divmod(index, SHEET_COLUMNS)
        sheet.alpha_composite(rasterise(svg, (width - 8, height - 8)), (column * width + 4, row * height + 4))
    return sheet
