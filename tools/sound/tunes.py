"""The menu and table tunes. Both are in F, as are the stingers, so that any can sound over another."""

from dataclasses import dataclass

from tools.sound.instruments import Instrument, piano, vibraphone


@dataclass(frozen=True)
class Section:
    changes: str
    melody: str
    lead: Instrument = piano
    walking: bool = True  # Otherwise the bass plays two to the bar, under long chords.
    ride: bool = False


@dataclass(frozen=True)
class Tune:
    tempo: int  # Beats a minute.
    swing: float  # How far through a beat its second quaver falls.
    sections: tuple[Section, ...]


# The menu: a ballad of 24 bars, A B A. It opens away from home, on the fourth.
MENU = Tune(
    tempo=75,
    swing=0.62,
    sections=(
        Section(
            "Bbmaj9 | Eb13 | Fmaj9 | Dm9 | Gm9 | C13 | Am7 | D7b9",
            """r D5 F5 A5:1.5 F5:1 | G5:1.5 F5 C5:2 | r A4 C5 E5:1.5 C5:1 | E5:1.5 D5 A4:2 |
            r Bb4 D5 F5:1.5 D5:1 | E5:1 D5 A4:1.5 G4:1 | C5:3 r A4 | C5 Eb5 D5:2 r:1""",
            walking=False,
        ),
        Section(
            "Gm9 | Em7b5 A7b13 | Dm9 | G13 | Dbmaj9 | Gm7b5 C7b9 | Fmaj9 | Cm9 F13",
            """A5:1.5 G5 D5:1 F5:1 | G5:1.5 E5 F5:1 C#5:1 | E5:1.5 D5 A4:1 C5:1 | B4:3 r:1 |
            r Ab4 C5 Eb5 F5:1.5 Eb5 | Db5:1.5 Bb4 E5:1 Db5:1 | C5:3 r:1 | r:1 Eb5 D5 C5:1 A4:1""",
            lead=vibraphone,
            ride=True,
        ),
        Section(
            "Bbmaj9 | Eb9 | Am7 | D7b9 | Gm9 | C13 C7b9 | F69 | Cm9 F13",
            """r D5 F5 A5:1.5 F5:1 | G5:1.5 F5 C5:1 Db5:1 | r C5 E5 G5:1.5 E5:1 | F#5:1.5 Eb5 A4:2 |
            r Bb4 D5 F5:1.5 D5:1 | A4:1.5 Bb4 Db5:1 G4:1 | A4:4 | r:2 r G4 A4 C5""",
        ),
    ),
)

_A = "Fmaj9 | Em7b5 A7b13 | Dm9 | G13 | Gm9 | C13 |"
_FIRST_A = _A + "Am7 D7b9 | Gm9 C13"
_SECOND_A = _A + "F69 | Cm9 F13"
_BRIDGE = "Bbmaj9 | Eb9 | Am7 | D7b9 | Dm9 | G13 | Gm9 | C7b9"
_LAST_A = _A + "F69 | Gm9 C13"
_THEME = """r A4 C5 E5:1.5 D5 C5 | D5:1.5 Bb4 C#5:1 A4:1 | r A4 D5 G5:1.5 F5 D5 | E5:1.5 B4:1.5 r:1 |
    r Bb4 D5 F5:1.5 E5 D5 |"""

# The table: an easy swing of 32 bars, A A B A. It plays for hours, so the theme takes turns with a
# sparser chorus that leaves the ear alone.
TABLE = Tune(
    tempo=105,
    swing=0.66,
    sections=(
        Section(
            _FIRST_A,
            _THEME + "E5:1 D5 Bb4 A4:1 G4 C5 | ~:1.5 A4 C5 Eb5 D5 A4 | ~:2 r:2",
            walking=False,
        ),
        Section(_SECOND_A, _THEME + "E5:1 D5 Bb4 A4:1 G4 A4 | ~:3 r:1 | r:2 G4 A4 C5:1"),
        Section(
            _BRIDGE,
            """D5:1.5 F5 A5:1.5 F5 | G5:1.5 F5 Db5:1 Bb4:1 | C5:1.5 E5 G5:1.5 E5 | F#5:1.5 Eb5 C5:1 A4:1 |
            r A4 C5 E5:1.5 D5:1 | B4:1.5 E5:1.5 r:1 | r Bb4 D5 F5 A5:1 F5:1 | E5:1 Db5 Bb4 G4:1 r:1""",
            ride=True,
        ),
        Section(_LAST_A, _THEME + "E5:1 G5 A5 ~ G5 E5 F5 | ~:3 r:1 | r:4"),
        Section(
            _FIRST_A,
            """r:1 C5 A4 G4 A4:1.5 | r:4 | r:1 E5 C5 A4 C5:1.5 | r:2 r B4 D5 E5 |
            F5:1.5 D5:1.5 r:1 | r:4 | r G5 E5 C5 Eb5 C5 A4 F#4 | A4:2 r:2""",
            lead=vibraphone,
        ),
        Section(
            _SECOND_A,
            """r:1 G5 E5 C5 D5:1.5 | r:2 r C#5 F5 G5 | E5:3 r:1 | r:4 |
            r D5 F5 A5 G5 F5 D5 Bb4 | A4:1.5 G#4 A4 C5 D5 C5 | ~:2 r:2 | r:4""",
            lead=vibraphone,
        ),
        Section(
            _BRIDGE,
            """r:1 A5:1 F5 D5:1.5 | r:1 G5:1 F5 Db5:1.5 | r:1 G5:1 E5 C5:1.5 | r:1 F#5 A5 F#5 Eb5 C5 A4 |
            E5:3 r:1 | r:2 r E5 D5 B4 | D5:3 r:1 | r:2 Db5 Bb4 G4 G#4""",
            lead=vibraphone,
            ride=True,
        ),
        Section(
            _LAST_A,
            """A4:3 r:1 | r:4 | r A4 D5 G5:1.5 E5:1 | B4:2 r:2 |
            r:1 F5 D5 Bb4 A4:1.5 | r:2 D5 A4 G4 A4 | ~:3 r:1 | r:4""",
            lead=vibraphone,
        ),
    ),
)

TUNES = {"menu": MENU, "table": TABLE}
