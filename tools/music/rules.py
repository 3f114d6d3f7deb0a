"""The rules of part-writing that a score must keep."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from tools.music.score import Note, Part, Piece, Section
from tools.sounds.instruments import semitones_of

_FIFTH, _OCTAVE = 7, 12
_SEMITONE_CLASHES = (1, 13)
_MUDDY_BELOW = semitones_of("B2")
_LONGEST_BREATH_SECONDS = 14

_Found = Iterator[tuple[int, str]]


def broken_rules(piece: Piece) -> list[str]:
    found = []
    for first, section in piece.placed_sections():
        faults = [*_harmony(section), *(fault for part in section.parts for fault in _playability(piece, part))]
        if section.tune:
            faults += _melody(section.tune.line.notes, _notes_of(section.accompaniment))
        found += [f"bar {(first + pulse) // piece.bar + 1}: {fault}" for pulse, fault in sorted(set(faults))]
    last = piece.sections[-1]
    if _lowest(_notes_of(last.parts), last.pulses - 1).name[:-1] != piece.tonic:
        found.append("the last bass note is not the tonic")
    return found


def _harmony(section: Section) -> _Found:
    """A clash may pass by in a single pulse."""
    for low, high in combinations(sorted(_notes_of(section.parts), key=lambda note: note.pitch), 2):
        start = max(low.start, high.start)
        if min(low.end, high.end) - start > 1:
            if high.pitch - low.pitch in _SEMITONE_CLASHES:
                yield start, f"{high.name} clashes with {low.name}"
            if low.pitch < _MUDDY_BELOW and 0 < high.pitch - low.pitch < _FIFTH:
                yield start, f"{high.name} is muddy over {low.name}"


def _playability(piece: Piece, part: Part) -> _Found:
    instrument = part.instrument
    lowest, highest = map(semitones_of, instrument.compass)
    breathed = sounded = 0
    for note in part.line.notes:
        if not lowest <= note.pitch <= highest:
            yield note.start, f"{note.name} is beyond the {instrument.name}"
        breathed, sounded = note.start if note.start > sounded else breathed, note.end
        if instrument.is_blown and (sounded - breathed) * 60 / piece.pulses_a_minute > _LONGEST_BREATH_SECONDS:
            yield breathed, f"the {instrument.name} has no time to breathe"


def _melody(tune: Sequence[Note], accompaniment: Sequence[Note]) -> _Found:
    for before, after in pairwise(tune):
        if before.end < after.start:
            continue
        step = after.pitch - before.pitch
        if abs(step) > _OCTAVE or abs(step) in (6, 10, 11):
            yield after.start, f"awkward leap to {after.name}"
        old_bass, new_bass = _lowest(accompaniment, after.start - 1), _lowest(accompaniment, after.start)
        moves_alike = step % _OCTAVE == (new_bass.pitch - old_bass.pitch) % _OCTAVE != 0
        if moves_alike and (after.pitch - new_bass.pitch) % _OCTAVE in (0, _FIFTH):
            yield after.start, "parallel fifths or octaves with the bass"


def _notes_of(parts: Sequence[Part]) -> list[Note]:
    return [note for part in parts for note in part.line.notes]


def _lowest(notes: Sequence[Note], pulse: int) -> Note:
    return min((note for note in notes if note.start <= pulse < note.end), key=lambda note: note.pitch)
