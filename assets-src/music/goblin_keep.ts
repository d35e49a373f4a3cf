// The castle's theme: a tiptoeing tune, then a harpsichord, then an organ.
import type { Beat, Score } from '../../tools/audio/index.ts';
import { ROCK_KIT, ROLL, TOM_FILL } from './drums.ts';
import { BELL, BRASS, MARIMBA, ORGAN, PLUCK, ROUND_BASS, SQUARE, STRINGS } from './instruments.ts';
import { bars, hoppy_motif } from './motif.ts';

const STAIR_CHORDS = 'Dm | Gm | C | F | Bb | Gm | A | A7';
const TUNE = bars(
  hoppy_motif('D4 F4 D5 C5 F4 A4'),
  'Bb4 . D5 . G5:3 F5:1 D5:4',
  hoppy_motif('C5 E5 C6 Bb5 E5 G5'),
  'A5:3 G5:1 F5 C5 A4:6 .',
  'D5 . F5 . Bb5:3 A5:1 F5:4',
  'G5 F5 D5 Bb4 G4:4 Bb4:4',
  'A4 C#5 E5 A5 G5 F5 E5:4',
  'C#5:3 D5:1 E5 G5 A4:4 .:4',
);
const TIPTOE = '1:1 .:3 5:1 .:3 8:1 .:1 8:1 .:1 5:2 1:2';
const KEYS = '1 5 8 5 3 5 8 5 1 5 8 10 8 5 3 5';
const CREEP: Beat = { kick: 'X... .... X.x. ....', rim: '.... X... .... X..x', hat: 'x.xo x.xo x.xo x.xo' };
const CHARGE: Beat = { kick: 'X... ..x. X... ..x.', snare: '.... X... .... X..o', hat: 'x.x. x.x. x.x. x.x.' };

export const GOBLIN_KEEP: Score = {
  key: 'D minor',
  tempo: 114,
  reverb_seconds: 2.2,
  parts: {
    reed: { patch: SQUARE, gate: 0.7, level: -1, reverb: 0.3, echo: 0.25 },
    brass: { patch: BRASS, gate: 0.9, level: 0, reverb: 0.3 },
    bones: { patch: MARIMBA, level: 0, pan: 0.15, reverb: 0.35, echo: 0.25 },
    harpsichord: { patch: PLUCK, low: 'A3', step: 1, level: -7, pan: -0.4, reverb: 0.25 },
    organ: { patch: ORGAN, low: 'A3', gate: 1, level: -7, reverb: 0.4, duck: 0.25 },
    strings: { patch: STRINGS, low: 'A3', gate: 1, level: -8, reverb: 0.4 },
    bell: { patch: BELL, low: 'D4', level: -7, pan: 0.35, reverb: 0.5 },
    bass: { patch: ROUND_BASS, low: 'G1', level: -2, duck: 0.15 },
  },
  drums: { kit: ROCK_KIT, level: -3.5, reverb: 0.2 },
  intro: [
    {
      name: 'the gate',
      chords: 'Dm | Bb | Gm | A',
      lines: { bell: '1:8 5:8', organ: 'x:16', bass: '1:12 1:2 1:2' },
      fill: ROLL,
    },
  ],
  loop: [
    {
      name: 'on tiptoe',
      chords: STAIR_CHORDS,
      lines: { reed: TUNE, harpsichord: KEYS, bass: TIPTOE },
      beat: CREEP,
      fill: TOM_FILL,
      crash: true,
    },
    {
      name: 'the cellars',
      chords: 'Gm | Dm | A7 | Dm | Gm | Dm | E7 | A',
      lines: {
        bones: bars(
          'G5 D5 Bb4 D5 G5:1 A5:1 Bb5 G5:4',
          'F5 D5 A4 D5 F5:1 G5:1 A5 F5:4',
          'E5 C#5 A4 C#5 E5:1 F5:1 G5 E5:4',
          'F5:1 E5:1 D5 A4 F4 D4:4 .:4',
          'Bb5 G5 D5 G5 Bb5:1 C6:1 D6 Bb5:4',
          'A5 F5 D5 F5 A5:1 Bb5:1 A5 F5:4',
          'G#5 E5 B4 E5 G#5:1 A5:1 B5 D6:4',
          'C#6:4 A5 E5 A4:4 .:4',
        ),
        strings: 'x:16',
        bell: '1:16',
        bass: TIPTOE,
      },
      beat: { kick: 'X... .... X... ....', low_tom: '.... ..x. .... x.x.', hat: '..x. ..x. ..x. ..x.' },
      fill: ROLL,
    },
    {
      name: 'the stairs',
      chords: STAIR_CHORDS,
      lines: { brass: TUNE, organ: 'x:6 x:6 x:4', harpsichord: KEYS, bass: '1 1 8 1 1 8 5 8' },
      beat: CHARGE,
      fill: TOM_FILL,
      crash: true,
    },
  ],
};
