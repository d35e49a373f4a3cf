// A breakbeat chase: brass stabs in threes, and a lead that keeps being pushed up a semitone.
import type { Beat, Score, Section } from '../../tools/audio/index.ts';
import { ROCK_KIT, ROLL, SNARE_FILL, TOM_FILL } from './drums.ts';
import { BRASS, FM_LEAD, PLUCK, RISER, SLAP_BASS, SQUARE, STRINGS } from './instruments.ts';
import { REST, bars, hoppy_motif, in_last_bar } from './motif.ts';

const MOTIF = hoppy_motif('G4 Bb4 G5 F5 C5 D5');
const STABS = 'x .:1 x .:1 x .:8 | .:10 x .:1 x .:1';
const RUNNING_BASS = '1 1:1 8:1 .:1 1:1 8 1 1:1 8:1 5 8';
const SPIRAL = '8 5 3 1 8 5 3 1 10 8 5 3 10 8 5 3';

const BREAK: Beat = {
  kick: 'X.x. .... ..X. .... | X.x. .... ..Xx ....',
  snare: '.... X..o .o.. X..o | .... X..o .o.. ..X.',
  hat: 'x.x. x.x. x.x. x.x.',
};
const STOMP: Beat = { kick: 'X... X... X... X...', snare: '.... X... .... X..o', open_hat: '..x. ..x. ..x. ..x.' };

const FACE_OFF: Section = {
  name: 'face-off',
  chords: 'Gm | Gm | Ab | Gm | Gm | Gm | Eb | D7',
  lines: {
    lead: bars(
      MOTIF,
      '. D5:1 D5:1 F5 D5 C5 Bb4 G4:4',
      hoppy_motif('Ab4 C5 Ab5 G5 C5 Eb5'),
      'D5:8 .:8',
      MOTIF,
      '. D5:1 D5:1 F5 G5 Bb5 A5 G5:4',
      'Bb5:3 G5:3 Eb5 G5:3 Bb5:3 C6',
      'A5:3 F#5:3 D5 C5:4 A4:4',
    ),
    stabs: STABS,
    bass: RUNNING_BASS,
  },
  beat: BREAK,
  fill: SNARE_FILL,
  crash: true,
};

export default {
  key: 'G minor',
  tempo: 166,
  reverb_seconds: 1.3,
  parts: {
    lead: { patch: FM_LEAD, level: 0, reverb: 0.2, echo: 0.22 },
    alarm: { patch: SQUARE, level: -2, reverb: 0.25, echo: 0.3 },
    stabs: { patch: BRASS, low: 'G3', gate: 0.75, level: -4, reverb: 0.3 },
    strings: { patch: STRINGS, low: 'Bb3', gate: 1, level: -6.5, reverb: 0.35, duck: 0.5 },
    spiral: { patch: PLUCK, low: 'D4', step: 1, level: -8, pan: -0.4, echo: 0.3 },
    bass: { patch: SLAP_BASS, low: 'F1', level: -2, duck: 0.25 },
    riser: { patch: RISER, level: -10, reverb: 0.3 },
  },
  drums: { kit: ROCK_KIT, level: 0, reverb: 0.1 },
  intro: [
    {
      name: 'warning',
      chords: 'Gm | Ab D7',
      lines: {
        alarm: 'G5 D5 G5 D5 G5 D5 G5 D5 | Ab5 Eb5 Ab5 Eb5 A5 F#5 A5 C6',
        stabs: 'x:3 x:3 x:10 | x:3 x:5 x:3 x:5',
        bass: '1:3 1:3 1:10 | 1:3 1:5 1:3 1:5',
      },
      beat: { kick: 'X..X ..X. .... ....', low_tom: 'X..X ..X. .... x.x.' },
      fill: ROLL,
      crash: true,
    },
  ],
  loop: [
    FACE_OFF,
    {
      name: 'chase',
      chords: 'Cm | Cm | Gm | Gm | Eb | F | Am7b5 | D7',
      lines: {
        alarm: bars(
          'C6:6 G5 Eb5:4 G5:4',
          'C6:3 D6:3 Eb6 D6:4 C6:4',
          'Bb5:6 G5 D5:4 G5:4',
          'Bb5:3 A5:3 G5:6 .:4',
          'G5:3 Bb5:3 Eb6:6 D6 Bb5',
          'A5:3 C6:3 F6:6 Eb6 C6',
          'Eb6:4 C6:4 A5:4 G5:4',
          'F#5:8 A5:4 D6:4',
        ),
        strings: 'x:16',
        spiral: SPIRAL,
        bass: '1 8 1 8 1 8 5 8',
      },
      beat: STOMP,
      fill: TOM_FILL,
      crash: true,
    },
    {
      name: 'circling',
      chords: 'Gm | Ab | Gm | Ab | Bbm | Cm | C#dim7 | D',
      lines: {
        stabs: 'x:3 x:3 x:4 .:6',
        spiral: SPIRAL,
        bass: '1:3 1:3 1:4 8 5 3',
        riser: in_last_bar(8, '1:16'),
      },
      beat: {
        kick: 'X..X ..X. .... ....',
        snare: '.... .... .... X...',
        high_tom: '.... .... x.x. ....',
        low_tom: '.... .... .x.x ..xx',
      },
      fill: ROLL,
      crash: true,
    },
    { ...FACE_OFF, name: 'enraged', lines: { ...FACE_OFF.lines, spiral: SPIRAL, strings: 'x:16' }, fill: TOM_FILL },
    {
      name: 'trading blows',
      chords: 'Ebmaj7 | F | Gm | Gm | Ebmaj7 | Cm7 | Dsus4 | D7',
      lines: {
        lead: bars(
          hoppy_motif('Eb5 G5 Eb6 D6 G5 Bb5'),
          REST,
          hoppy_motif('G4 Bb4 G5 F5 C5 D5'),
          REST,
          'G5 Bb5 D6 Bb5 G5 Bb5 D6:4',
          REST,
          'D5 G5 A5 D6 A5 G5 A5:4',
          'F#5:8 .:8',
        ),
        alarm: bars(
          REST,
          'C6:1 A5:1 F5 C6:1 A5:1 F5 A5:4 C6:4',
          REST,
          'D6:1 Bb5:1 G5 D6:1 Bb5:1 G5 Bb5:4 D6:4',
          REST,
          'Eb6 C6 G5 C6 Eb6 D6 C6:4',
          REST,
          '.:8 D6 C6 A5 F#5',
        ),
        stabs: '. x . x . x . x',
        bass: RUNNING_BASS,
      },
      beat: STOMP,
      fill: TOM_FILL,
      crash: true,
    },
  ],
} satisfies Score;
