"""What a piece is made of. Time is counted in pulses, the shortest notes of its metre."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tools.music.instruments import Instrument
from tools.sounds.instruments import semitones_of


class Note(NamedTuple):
    start: int
    length: int
    name: str

    @property
    def end(self) -> int:
        return self.start + self.length

    @property
    def pitch(self) -> int:
        return semitones_of(self.name)


class Line(NamedTuple):
    notes: tuple[Note, ...]
    pulses: int


class Part(NamedTuple):
    instrument: Instrument
    line: Line
    level_db: float = 0


class Section:
    """A tune, which an opening may lack, and the parts that go with it."""

    def __init__(self, tune: Part | None, *accompaniment: Part, level_db: float = 0) -> None:
        self.tune, self.accompaniment, self.level_db = tune, accompaniment, level_db
        self.parts = (tune, *accompaniment) if tune else accompaniment
        if len({part.line.pulses for part in self.parts}) != 1:
            raise ValueError("the parts of a section differ in length")
        self.pulses = self.parts[0].line.pulses


@dataclass(frozen=True)
class Piece:
    title: str
    tonic: str
    beats: tuple[int, ...]
    """The pulses in each beat of a bar."""
    pulses_a_minute: float
    sections: tuple[Section, ...]

    @property
    def file_name(self) -> str:
        return f"{self.title.lower().replace(' ', '-')}.ogg"

    @property
    def bar(self) -> int:
        return sum(self.beats)

    def placed_sections(self) -> Iterator[tuple[int, Section]]:
        """Each with the pulse that it starts on."""
        start = 0
        for section in self.sections:
            yield start, section
            start += section.pulses
