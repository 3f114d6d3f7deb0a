"""A pavane for lute and reed pipe in E Dorian and 4/4. The lute later breaks the tune into divisions."""

from tools.music.instruments import LUTE, REED, VIOLS
from tools.music.notation import Notation
from tools.music.score import Part, Piece, Section

_NOTATION = Notation(
    beats=(2, 2, 2, 2),
    voicings={
        "Em": "E2 E3 G3 B3",
        "A": "A2 E3 A3 C#4",
        "G": "G2 D3 G3 B3",
        "D": "D3 F#3 A3 D4",
        "D/F#": "F#2 D3 A3 D4",
        "Bm": "B2 F#3 B3 D4",
    },
)
melody, broken, held = _NOTATION.melody, _NOTATION.broken, _NOTATION.held

CALL_CHORDS = "Em | A | G | D | Em | A | G | Bm"
CALL = melody("""
    B4:4 G4:2 A4 B4 | C#5:3 B4 A4:2 E4:2  | G4:2 B4:2 D5:3 B4 | A4:6 -:2 |
    B4:4 E5:2 D5 B4 | C#5:3 B4 A4:2 C#5:2 | B4:3 A4 G4:2 E4:2 | F#4:6 -:2""")
DIVISIONS = melody("""
    B4:2 A4 G4 E4 G4 A4 B4  | C#5:2 E5 C#5 A4 B4 A4 E4 | G4 A4 B4 C#5 D5:2 E5 B4 | A4:3 F#4 A4:2 -:2 |
    B4 C#5 D5 E5 G5 E5 D5 B4 | C#5:2 B4 A4 E4 A4 B4 C#5 | B4 D5 B4 A4 G4 A4 G4 E4 | F#4:6 -:2""")

ANSWER_CHORDS = "Em | A | G | D | Em | A | G D | Em"
ANSWER = melody("""
    B4:4 G4:2 A4 B4 | C#5:3 B4 A4:2 E4:2  | G4:2 B4:2 E5:3 D5 | F#5:2 D5:4 -:2 |
    E5:4 B4:2 D5 B4 | C#5:3 B4 A4:2 C#5:2 | B4:3 G4 A4:2 F#4:2 | E4:6 -:2""")
AROUND_ANSWER = melody("""
    -:4 E4:4 | -:2 E4:2 C#4:4 | D4:4 G4:4 | A4:4 B4 A4 F#4 A4 |
    G4:6 -:2 | E4:6 A4:2      | G4:2 D4:6 | -:2 G4 A4 B4:4""")

MIDDLE_CHORDS = "G | D/F# | Em | Bm | G | A | Bm | A"
MIDDLE = melody("""
    D5:3 E5 D5:2 B4:2 | A4:3 B4 A4:2 D5:2   | G4:2 B4:2 E5:2 G5:2 | F#5:5 -:3 |
    E5:3 D5 B4:2 D5:2 | C#5:3 B4 A4:2 C#5:2 | D5:3 C#5 B4:2 F#4:2 | A4:2 B4:2 C#5:2 -:2""")

CLOSE_CHORDS = "G | A | Em"
CLOSE = melody("B4:4 G4:2 A4 B4 | C#5:3 B4 A4:2 F#4:2 | E4:8")

PAVANE, WALKING, STILL = "1 . . . 34 . 23 .", "1 . 2 3 4 . 3 .", "13 . . . 24 . . ."

PIECE = Piece(
    "The Old Library",
    tonic="E",
    beats=_NOTATION.beats,
    pulses_a_minute=140,
    sections=(
        Section(None, Part(LUTE, broken("Em | A", WALKING), -4)),
        Section(Part(LUTE, CALL), Part(LUTE, broken(CALL_CHORDS, PAVANE), -6)),
        Section(Part(REED, ANSWER, -1), Part(LUTE, broken(ANSWER_CHORDS, WALKING), -5)),
        Section(
            Part(REED, MIDDLE, -1),
            Part(LUTE, broken(MIDDLE_CHORDS, "1 2 3 4 3 . 2 ."), -6),
            Part(VIOLS, held(MIDDLE_CHORDS, "134"), -12),
        ),
        Section(
            Part(LUTE, DIVISIONS, -1),
            Part(LUTE, broken(CALL_CHORDS, STILL), -7),
            Part(VIOLS, held(CALL_CHORDS, "24"), -12),
        ),
        Section(
            Part(REED, ANSWER, -1),
            Part(LUTE, AROUND_ANSWER, -5),
            Part(LUTE, broken(ANSWER_CHORDS, "1 . 2 . 3 . 2 ."), -6),
            Part(VIOLS, held(ANSWER_CHORDS, "13"), -12),
        ),
        Section(
            Part(LUTE, CLOSE),
            Part(LUTE, broken(CLOSE_CHORDS, "1234 . . . . . . ."), -9),
            Part(VIOLS, held(CLOSE_CHORDS, "24"), -11),
            level_db=-1,
        ),
    ),
)
