"""The theme: an air for flute and harp in B Aeolian and 6/8, whose middle turns towards the major."""

from tools.music.instruments import CELESTA, FLUTE, HARP, REED, VIOLS
from tools.music.notation import Notation
from tools.music.score import Part, Piece, Section

_NOTATION = Notation(
    beats=(3, 3),
    voicings={
        "Bm": "B2 F#3 B3 D4",
        "G": "G2 G3 B3 D4",
        "D": "D3 F#3 A3 D4",
        "D/F#": "F#2 F#3 A3 D4",
        "A": "A2 E3 A3 C#4",
        "Em": "E2 G3 B3 E4",
        "F#m": "F#2 F#3 A3 C#4",
    },
)
melody, broken, held = _NOTATION.melody, _NOTATION.broken, _NOTATION.held

OPENING_CHORDS = "Bm | G | Em | F#m"
OPENING = melody("-:6 | -:3 B5:2 F#5 | G5:3 E5:3 | C#5:6")

CALL_CHORDS = "Bm | G | D/F# | A | Bm | Em | G | F#m"
CALL = melody("""
    B4:2 C#5 D5:2 F#5 | E5:2 D5 B4:3 | A4:2 B4 D5:2 F#5 | E5:5 - |
    D5:2 E5 F#5:2 B5  | A5:2 G5 E5:3 | D5:2 E5 D5:2 B4  | C#5:5 -""")

ANSWER_CHORDS = "Bm | G | D/F# | A | Bm | Em | G A | Bm"
ANSWER = melody("""
    B4:2 C#5 D5:2 F#5 | E5:2 D5 B4:3    | A4:2 D5 F#5:2 A5 | E5:5 - |
    D5:2 E5 F#5:2 B5  | A5:2 G5 E5:2 G5 | D5:2 E5 C#5:3    | B4:5 -""")
UNDER_ANSWER = melody("""
    -:3 F#4:3 | G4:6 | F#4:3 D4:2 - | E4:2 A4 G4:2 E4 |
    F#4:5 -   | E4:3 G4:3 | B4:3 A4:2 E4 | F#4:5 -""")

MIDDLE_CHORDS = "G | D | Em | Bm | G | D/F# | Em | F#m"
MIDDLE = melody("""
    B5:3 A5:2 G5    | F#5:2 A5 D5:3 | G5:3 F#5:2 E5    | D5:2 F#5 B4:2 - |
    B4:2 D5 G5:2 B5 | A5:3 F#5:2 D5 | E5:2 G5 F#5:2 E5 | C#5:5 -""")
LOW_MIDDLE = melody("""
    B4:3 A4:2 G4    | F#4:2 A4 D5:3 | B4:3 A4:2 G4   | F#4:2 D4 F#4:2 - |
    G4:2 B4 D5:2 E5 | F#5:3 D5:2 A4 | B4:2 A4 G4:2 B4 | A4:5 -""")

CLOSE_CHORDS = "G | Em | F#m | Bm"
CLOSE = melody("B4:2 C#5 D5:2 F#5 | E5:3 B4:3 | A4:3 C#5:3 | B4:6")

ROCKING, RISING, STILL = "1 2 3 4 3 2", "1 2 3 4 . .", "1 . . 34 . ."

PIECE = Piece(
    "Candlelight",
    tonic="B",
    beats=_NOTATION.beats,
    pulses_a_minute=134,
    sections=(
        Section(Part(CELESTA, OPENING, 0), Part(HARP, broken(OPENING_CHORDS, RISING), -5), level_db=-1),
        Section(Part(FLUTE, CALL), Part(HARP, broken(CALL_CHORDS, RISING), -5)),
        Section(
            Part(FLUTE, ANSWER),
            Part(HARP, broken(ANSWER_CHORDS, ROCKING), -6),
            Part(VIOLS, held(ANSWER_CHORDS, "13"), -11),
        ),
        Section(
            Part(FLUTE, MIDDLE),
            Part(HARP, broken(MIDDLE_CHORDS, "1 2 4 3 2 4"), -6),
            Part(VIOLS, held(MIDDLE_CHORDS, "234"), -11),
        ),
        Section(
            Part(CELESTA, CALL, -1),
            Part(HARP, broken(CALL_CHORDS, STILL), -7),
            Part(VIOLS, held(CALL_CHORDS, "24"), -11),
        ),
        Section(Part(REED, LOW_MIDDLE), Part(HARP, broken(MIDDLE_CHORDS, "1 . 2 4 3 ."), -5)),
        Section(
            Part(FLUTE, ANSWER),
            Part(REED, UNDER_ANSWER, -7),
            Part(HARP, broken(ANSWER_CHORDS, ROCKING), -6),
            Part(VIOLS, held(ANSWER_CHORDS, "13"), -12),
        ),
        Section(
            Part(CELESTA, CLOSE, -1),
            Part(HARP, broken(CLOSE_CHORDS, RISING), -6),
            Part(VIOLS, held(CLOSE_CHORDS, "124"), -11),
            level_db=-2,
        ),
    ),
)
