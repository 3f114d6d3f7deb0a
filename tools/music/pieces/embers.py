"""A lullaby for harp and viols in D major and 9/8, over a bass that sinks by step."""

from tools.music.instruments import CELESTA, HARP, REED, VIOLS
from tools.music.notation import Notation
from tools.music.score import Part, Piece, Section

_NOTATION = Notation(
    beats=(3, 3, 3),
    voicings={
        "D": "D3 F#3 A3 D4",
        "A/C#": "C#3 E3 A3 E4",
        "Bm": "B2 F#3 B3 D4",
        "G": "G2 G3 B3 D4",
        "D/F#": "F#2 F#3 A3 D4",
        "Em": "E2 G3 B3 E4",
        "A": "A2 E3 A3 C#4",
        "Asus": "A2 E3 A3 D4",
        "F#m": "F#2 F#3 A3 C#4",
    },
)
melody, broken, held = _NOTATION.melody, _NOTATION.broken, _NOTATION.held

OPENING_CHORDS = "G | Asus A A"

CALL_CHORDS = "D | A/C# | Bm | G | D/F# | Em | G | Asus A A"
CALL = melody("""
    F#4:3 A4:2 B4 A4:3 | E4:3 A4:2 B4 C#5:3 | D5:3 C#5:2 B4 F#4:3  | B4:8 - |
    A4:3 D5:2 E5 F#5:3 | G5:2 F#5 E5:6      | D5:3 B4:2 A4 G4:2 B4 | A4:8 -""")
HIGH_CALL = melody("""
    F#5:3 A5:2 B5 A5:3 | E5:3 A5:2 B5 A5:2 E5 | F#5:3 E5:2 D5 F#5:3  | B5:5 A5 G5:2 B5 |
    A5:3 F#5:2 E5 D5:3 | G5:2 F#5 E5:6        | D5:3 G5:2 A5 B5:2 G5 | E5:8 -""")

ANSWER_CHORDS = "D | A/C# | Bm | G | D/F# | Em | A | D"
ANSWER = melody("""
    F#4:3 A4:2 B4 A4:3 | E4:3 A4:2 B4 C#5:3    | D5:3 C#5:2 D5 F#5:3    | E5:3 D5:4 -:2 |
    A4:3 D5:2 E5 F#5:3 | G5:2 F#5 E5:3 B4:2 D5 | C#5:3 A4:2 B4 C#5:2 E5 | D5:8 -""")
OVER_ANSWER = melody("""
    -:3 D5:3 F#5:3 | A5:6 E5:3 | F#5:6 B5:3 | -:3 B5:2 A5 G5:3 |
    F#5:6 A5:3     | B5:6 G5:3 | E5:6 G5:3  | F#5:9""")

MIDDLE_CHORDS = "Bm | F#m | G | D | Em | Bm | G | A"
MIDDLE = melody("""
    F#5:6 D5:2 B4 | A4:6 C#5:3      | B4:3 D5:3 G5:2 E5 | F#5:7 -:2 |
    E5:6 B4:2 G4  | F#4:3 B4:3 D5:3 | E5:3 D5:3 B4:3    | C#5:7 -:2""")

CLOSE_CHORDS = "G | Em | D"
CLOSE = melody("B4:3 D5:2 E5 B4:3 | G4:3 B4:3 E4:3 | F#4:9")

CRADLE, FLOWING = "1 . 2 3 . . 4 . .", "1 2 3 4 . 3 2 . 3"

PIECE = Piece(
    "Embers",
    tonic="D",
    beats=_NOTATION.beats,
    pulses_a_minute=160,
    sections=(
        Section(None, Part(VIOLS, held(OPENING_CHORDS, "1234"), -9)),
        Section(Part(HARP, CALL), Part(VIOLS, held(CALL_CHORDS, "1234"), -10)),
        Section(
            Part(HARP, ANSWER),
            Part(HARP, broken(ANSWER_CHORDS, CRADLE), -7),
            Part(VIOLS, held(ANSWER_CHORDS, "24"), -11),
        ),
        Section(Part(REED, MIDDLE, -1), Part(HARP, broken(MIDDLE_CHORDS, FLOWING), -6)),
        Section(
            Part(CELESTA, HIGH_CALL, -1),
            Part(HARP, broken(CALL_CHORDS, CRADLE), -7),
            Part(VIOLS, held(CALL_CHORDS, "134"), -11),
        ),
        Section(
            Part(REED, ANSWER, -1),
            Part(CELESTA, OVER_ANSWER, -7),
            Part(HARP, broken(ANSWER_CHORDS, FLOWING), -7),
            Part(VIOLS, held(ANSWER_CHORDS, "13"), -12),
        ),
        Section(Part(HARP, CLOSE), Part(VIOLS, held(CLOSE_CHORDS, "1234"), -10), level_db=-2),
    ),
)
