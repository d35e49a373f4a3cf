// The hub's theme: a shuffle on marimba and electric piano, with Hoppy's motif in the major.
import type { Beat, Score } from '../../tools/audio/index.ts';
import { MACHINE_KIT, TOM_FILL } from './drums.ts';
import { BELL, ELECTRIC_PIANO, MARIMBA, PLUCK, ROUND_BASS, SQUARE, STRINGS } from './instruments.ts';
import { bars, hoppy_motif } from './motif.ts';

const MOTIF = hoppy_motif('C5 E5 C6 B5 E5 G5');
const HALL_CHORDS = 'Cmaj7 | Am7 | Dm7 | G7 | Em7 | A7 | Dm7 G7 | C6';
const TUNE = bars(
  MOTIF,
  '. A5 G5 E5 C5:3 D5:1 E5:4',
  hoppy_motif('D5 F5 D6 C6 F5 A5'),
  '. B5 A5 G5 F5:3 E5:1 D5:4',
  hoppy_motif('E5 G5 E6 D6 G5 B5'),
  'C#6:3 A5:3 G5 E5:4 G5 A5',
  'F5:3 A5:3 C6 B5:3 G5:3 D5',
  'E5:3 D5:1 C5:6 .:6',
);
const COMPING = 'x:3 .:3 x . x:1 .:2 x:3';
const STROLL = '1:3 .:1 . 5:1 .:1 8:3 5:1 . 5';

const SHUFFLE: Beat = {
  kick: 'X... ...x X.x. ....',
  clap: '.... x... .... x...',
  hat: 'x.xo x.xo x.xo x.xo',
  open_hat: '.... .... .... .... | .... .... .... ..x.',
};
const TURN: Beat = { ...SHUFFLE, snare: '.... .... .o.o x.xx' };

export const HUB: Score = {
  key: 'C major',
  tempo: 102,
  swing: 0.24,
  reverb_seconds: 1.7,
  parts: {
    marimba: { patch: MARIMBA, level: 0, pan: -0.1, reverb: 0.3, echo: 0.2 },
    chip: { patch: SQUARE, gate: 0.8, level: -1.5, pan: 0.1, reverb: 0.25, echo: 0.25 },
    bell: { patch: BELL, low: 'G4', level: -6, pan: 0.35, reverb: 0.45, echo: 0.35 },
    piano: { patch: ELECTRIC_PIANO, low: 'G3', level: -3.5, reverb: 0.25, duck: 0.15 },
    strings: { patch: STRINGS, low: 'B3', gate: 1, level: -9, reverb: 0.4, duck: 0.3 },
    coins: { patch: PLUCK, low: 'G4', step: 1, level: -12, pan: -0.5, echo: 0.4 },
    bass: { patch: ROUND_BASS, low: 'G1', level: -2.5, duck: 0.2 },
  },
  drums: { kit: MACHINE_KIT, level: -3, reverb: 0.12 },
  intro: [
    {
      name: 'insert coin',
      chords: 'Fmaj9 | G7sus4 G7',
      lines: {
        bell: '1:1 3:1 5:1 7:1 8:4 .:8 | 1:1 3:1 5:1 7:1 8:4 .:8',
        piano: 'x:16 | x:8 x:8',
        strings: 'x:16 | x:8 x:8',
        bass: '1:16 | 1:8 1:4 5 3',
      },
      fill: TOM_FILL,
    },
  ],
  loop: [
    {
      name: 'the hall',
      chords: HALL_CHORDS,
      lines: { marimba: TUNE, piano: COMPING, bass: STROLL },
      beat: SHUFFLE,
      fill: TURN,
      crash: true,
    },
    {
      name: 'window shopping',
      chords: 'Fmaj7 | Fm6 | Em7 | Am7 | D9 | D9 | Dm7 | G7',
      lines: {
        chip: bars(
          'A5:6 G5 E5:4 C5:4',
          'Ab5:6 G5 F5:4 D5:4',
          'G5:6 E5 B4:4 D5:4',
          'C5:3 E5:3 A5:6 .:4',
          'F#5:6 E5 D5:4 A5:4',
          'C6:6 A5 E5:8',
          'F5:3 A5:3 C6 D6:4 C6:4',
          'B5:8 G5:4 .:4',
        ),
        piano: 'x:10 x:6',
        strings: 'x:16',
        bass: '1:6 5 8:4 5:4',
      },
      beat: { kick: 'X... .... ..x. ....', rim: '.... X... .... X..x', hat: 'x.o. x.o. x.o. x.oo' },
      fill: TOM_FILL,
    },
    {
      name: 'high score',
      chords: HALL_CHORDS,
      lines: {
        chip: TUNE,
        marimba: '. 5 8 5 . 3 5:1 8:1 5',
        coins: '.:16 | .:12 1 3 5 8',
        piano: COMPING,
        strings: 'x:8 x:8',
        bass: STROLL,
      },
      beat: { ...SHUFFLE, rim: '...x .... .x.. ...x' },
      fill: TURN,
      crash: true,
    },
  ],
};
