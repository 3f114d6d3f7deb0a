"""An amble for marimba, lute and flute in A Mixolydian and 5/4, counted three and two."""

from tools.music.instruments import FLUTE, LUTE, MARIMBA, VIOLS
from tools.music.notation import Notation
from tools.music.score import Part, Piece, Section

_NOTATION = Notation(
    beats=(3, 2),
    voicings={
        "A": "A2 E3 A3 C#4",
        "G": "G2 G3 B3 D4",
        "D": "D3 F#3 A3 D4",
        "D/F#": "F#2 F#3 A3 D4",
        "Em": "E3 G3 B3 E4",
        "Bm": "B2 F#3 B3 D4",
        "F#m": "F#2 F#3 A3 C#4",
    },
)
melody, broken, held = _NOTATION.melody, _NOTATION.broken, _NOTATION.held

CALL_CHORDS = "A | G | D/F# | A | A | Em | G | D"
CALL = melody("""
    E5:2 C#5 A4 C#5 | B4:2 D5 B4 G4 | A4 D5 E5 F#5:2 | E5:4 - |
    E5:2 C#5 E5 A5  | G5:2 F#5 E5:2 | D5 B4 D5 E5 G5 | F#5:4 -""")

ANSWER_CHORDS = "A | G | D/F# | A | F#m | Em | G | A"
ANSWER = melody("""
    E5:2 C#5 A4 C#5  | B4:2 D5 B4 G4  | A4 D5 F#5 E5 D5 | C#5:4 - |
    C#5:2 E5 F#5 A5  | G5:2 F#5 E5:2  | D5:2 B4 G4 B4   | A4:4 -""")
UNDER_ANSWER = melody("""
    C#4:3 E4:2 | G4:3 D4:2 | F#4:3 A4:2 | A4 G4 E4 A4 B4 |
    A4:3 F#4:2 | B4:3 G4:2 | B4:2 G4 D4:2 | E4:5""")

MIDDLE_CHORDS = "F#m | D | Bm | Em | F#m | D | Em | G"
MIDDLE = melody("""
    A4:3 C#5:2 | D5:2 E5 F#5:2 | D5:3 B4:2    | G4:4 - |
    A4:3 C#5:2 | F#5:2 G5 A5:2 | G5:2 B4 E5:2 | D5:4 -""")
MIDDLE_VARIED = melody("""
    A4 F#4 A4 C#5 E5 | D5 A4 D5 F#5 E5 | D5 C#5 B4 F#4 A4 | G4:2 B4:2 - |
    A4 F#4 A4 C#5 E5 | F#5 D5 F#5 A5 F#5 | G5 F#5 E5 B4 C#5 | D5:2 B4:2 -""")

CLOSE_CHORDS = "G | D/F# | G | A"
CLOSE = melody("B4:2 D5 B4 G4 | A4:4 - | D5:3 B4:2 | A4:5")

AMBLE, LIMP = "1 3 4 2 3", "1 . 34 2 ."

PIECE = Piece(
    "The Errand",
    tonic="A",
    beats=_NOTATION.beats,
    pulses_a_minute=112,
    sections=(
        Section(None, Part(MARIMBA, broken("A | G", AMBLE), -5)),
        Section(Part(LUTE, CALL), Part(MARIMBA, broken(CALL_CHORDS, AMBLE), -6)),
        Section(
            Part(LUTE, ANSWER),
            Part(MARIMBA, broken(ANSWER_CHORDS, AMBLE), -6),
            Part(VIOLS, held(ANSWER_CHORDS, "13"), -12),
        ),
        Section(
            Part(FLUTE, MIDDLE, -2),
            Part(MARIMBA, broken(MIDDLE_CHORDS, LIMP), -7),
            Part(VIOLS, held(MIDDLE_CHORDS, "124"), -12),
        ),
        Section(Part(MARIMBA, CALL), Part(LUTE, broken(CALL_CHORDS, LIMP), -5)),
        Section(
            Part(LUTE, MIDDLE_VARIED, -1),
            Part(MARIMBA, broken(MIDDLE_CHORDS, "1 . . 3 ."), -6),
            Part(VIOLS, held(MIDDLE_CHORDS, "234"), -11),
        ),
        Section(
            Part(FLUTE, ANSWER, -2),
            Part(LUTE, UNDER_ANSWER, -6),
            Part(MARIMBA, broken(ANSWER_CHORDS, AMBLE), -7),
        ),
        Section(
            Part(MARIMBA, CLOSE),
            Part(LUTE, broken(CLOSE_CHORDS, "1 2 34 . ."), -6),
            Part(VIOLS, held(CLOSE_CHORDS, "14"), -11),
            level_db=-2,
        ),
    ),
)
