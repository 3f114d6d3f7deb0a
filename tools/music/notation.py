"""Reads the text of a score. Bars are parted by `|`, and each must be full."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby

from tools.music.score import Line, Note


@dataclass(frozen=True)
class Notation:
    beats: tuple[int, ...]
    voicings: Mapping[str, str]
    """The notes of each chord from the bass up, which are its voices 1, 2, 3 and 4."""

    def melody(self, text: str) -> Line:
        """`F#5:3` lasts three pulses and `F#5` one. `-` is a rest."""
        notes, now = [], 0
        for count, bar in enumerate(text.split("|"), 1):
            for word in bar.split():
                name, _, written = word.partition(":")
                length = int(written or 1)
                if name != "-":
                    notes.append(Note(now, length, name))
                now += length
            if now != count * sum(self.beats):
                raise ValueError(f"the bar '{bar.strip()}' does not have {sum(self.beats)} pulses")
        return Line(tuple(notes), now)

    def broken(self, chords: str, figure: str) -> Line:
        """The figure names the voices to pluck on each pulse, or `.` for none. They ring until the chord changes."""
        steps, notes, end = figure.split(), [], 0
        if len(steps) != sum(self.beats):
            raise ValueError(f"the figure '{figure}' does not have {sum(self.beats)} pulses")
        for start, end, voices in self._spans(chords):
            played = steps[: end - start]
            for offset, step in enumerate(played):
                for voice in step.strip("."):
                    again = next((at for at in range(offset + 1, len(played)) if voice in played[at]), len(played))
                    notes.append(Note(start + offset, again - offset, voices[int(voice) - 1]))
        return Line(tuple(notes), end)

    def held(self, chords: str, wanted: str) -> Line:
        """The wanted voices, such as "234", sustained. A note that two chords share is tied."""
        notes: list[Note] = []
        end = 0
        for start, end, voices in self._spans(chords):
            for name in (voices[int(voice) - 1] for voice in wanted):
                tied = next((note for note in notes if (note.name, note.end) == (name, start)), None)
                if tied:
                    notes.remove(tied)
                first = tied.start if tied else start
                notes.append(Note(first, end - first, name))
        return Line(tuple(sorted(notes)), end)

    def _spans(self, chords: str) -> Iterator[tuple[int, int, list[str]]]:
        """The chords of a bar share it equally. One that is named again goes on."""
        pulses = sum(self.beats)
        for count, bar in enumerate(chords.split("|")):
            names, end = bar.split(), count * pulses
            for name, shares in groupby(names):
                start, end = end, end + len(list(shares)) * pulses // len(names)
                yield start, end, self.voicings[name].split()
