// A waltz. Its tune returns faster in a stormy section, and then the hero's theme takes over.
import type { Beat, Score } from '../../../tools/audio/index.ts';
import { BELL, BRASS, ORGAN, STRINGS } from '../instruments.ts';
import { bars } from '../motif.ts';
import { BAND_KIT, FIDDLES, HORNS, PICCOLO, TIMPANI, TROMBONES, TRUMPETS, TUBA } from './band.ts';
import { baron_motif, hero_waltz } from './themes.ts';

const WALTZ_CHORDS = 'Cm | G | G7 | Cm | Fm | C | D7 | G7 | Cm | G | C7 | Fm | Ab | Cm | G7 | Cm';
const WALTZ = bars(
  baron_motif('C4', 4),
  'F4:3 G4:1 B4:4 D5:4',
  'C5:8 G4:4',
  baron_motif('F4', 4),
  'F#5:4 D5 C5 A4:4',
  'B4:4 G4:4 .:4',
  baron_motif('C4', 4),
  'E5:3 E5:1 G5:4 Bb5:4',
  'Ab5:8 F5:4',
  'Eb5:3 F5:1 Eb5:4 C5:4',
  'G5:6 Eb5 C5:4',
  'D5 F5 D5 B4 G4 B4',
  'C5:4 .:8',
);
const PAH_PAH = '.:4 x:2 . x:2 .';
const SQUALL = '1 3 5 8 10 12 15 12 10 8 5 3';
const SILENT = '.... .... ....';

const BALLROOM: Beat = { kick: 'X... .... ....', snare: '.... o... o... | .... o.oo x...' };
const ROLL: Beat = { kick: 'X... X... X...', snare: 'oooo xxxx XXXX' };
/** Two to the bar, across the waltz's three. */
const GALE: Beat = {
  kick: 'X... x.X. ....',
  snare: '.... ..X. ...o | .... ..X. x.xx',
  hat: 'X.x. x.X. x.x.',
  low_tom: 'X.x. .... ..x.',
  thunder: bars('X... .... ....', SILENT, SILENT, SILENT),
};

export default {
  key: 'C minor',
  tempo: 174,
  beats_per_bar: 3,
  reverb_seconds: 2,
  parts: {
    trumpets: { patch: TRUMPETS, level: 0.5, reverb: 0.3 },
    horns: { patch: HORNS, level: -1, pan: -0.2, reverb: 0.35 },
    trombones: { patch: TROMBONES, transpose: -12, level: -3, pan: 0.25, reverb: 0.25 },
    piccolo: { patch: PICCOLO, level: -3, pan: 0.2, reverb: 0.4 },
    chords: { patch: BRASS, low: 'G3', level: -6, reverb: 0.25 },
    fiddles: { patch: FIDDLES, low: 'G3', step: 1, level: -6, pan: -0.4, reverb: 0.25 },
    drops: { patch: BELL, low: 'G4', level: -9, pan: 0.45, reverb: 0.3, echo: 0.3 },
    strings: { patch: STRINGS, low: 'G3', gate: 1, level: -9, reverb: 0.4 },
    organ: { patch: ORGAN, low: 'C4', gate: 0.97, level: -7, reverb: 0.4 },
    timpani: { patch: TIMPANI, low: 'F2', level: -5, reverb: 0.25 },
    tuba: { patch: TUBA, low: 'G1', gate: 0.8, level: -3.5 },
  },
  drums: { kit: BAND_KIT, level: -2, reverb: 0.2 },
  intro: [
    {
      name: 'his lordship',
      chords: 'Cm | Ab | G | G7',
      lines: {
        organ: 'x:12',
        trumpets: 'G4:3 G4:1 C5:8 | C5:3 C5:1 Eb5:8 | G5:12 | .:12',
        timpani: '1:12 | 1:12 | 1:12 | 1 1 1 1 1 1',
        tuba: '1:12',
      },
      fill: ROLL,
      crash: true,
    },
  ],
  loop: [
    {
      name: 'the grand waltz',
      chords: WALTZ_CHORDS,
      lines: { horns: WALTZ, trombones: WALTZ, chords: PAH_PAH, tuba: '1:4 .:8' },
      beat: BALLROOM,
      crash: true,
    },
    {
      name: 'light drizzle',
      chords: 'Ab | Eb | Fm | Cm | Ab | Dm7b5 | Bdim7 | G7',
      lines: {
        piccolo:
          'Eb6:6 C6 Ab5:4 | Bb5:8 G5:4 | C6:6 Ab5 F5:4 | G5:8 Eb5:4 | Ab5 C6 Eb6:8 | Ab5 C6 F6:8 | Ab5 B5 D6 F6:6 | G6:8 .:4',
        drops: '. 12 8 . 10 5',
        strings: 'x:12',
        tuba: '1:4 .:4 5:4',
      },
      beat: {
        rim: '.... x... x...',
        thunder: bars(SILENT, SILENT, SILENT, SILENT, 'o... .... ....', SILENT, 'x... .... ....', SILENT),
      },
      fill: ROLL,
    },
    {
      name: 'gale warning',
      chords: WALTZ_CHORDS,
      lines: {
        trumpets: WALTZ,
        trombones: WALTZ,
        fiddles: SQUALL,
        organ: 'x:12',
        timpani: '1:6 5:6',
        tuba: '1 1 1 8 1 5',
      },
      beat: GALE,
      fill: ROLL,
      crash: true,
    },
    {
      name: 'the sun fights back',
      chords: 'Eb | Eb | Ab | Ab | B | Db | Eb | Eb',
      lines: {
        trumpets: hero_waltz('Eb5'),
        horns: hero_waltz('Eb4'),
        chords: 'x:4 x x:4 x',
        fiddles: SQUALL,
        timpani: '1:12',
        tuba: '1 1 1 8 1 5',
      },
      beat: { kick: GALE.kick, snare: GALE.snare, open_hat: 'X... x... x...' },
      fill: ROLL,
      crash: true,
    },
    {
      name: 'total eclipse',
      chords: 'Cm | G | Fm | C | Db | Ab | Dm7b5 | G7',
      lines: {
        trombones: bars(baron_motif('C4', 4), baron_motif('F4', 4), 'F5:12', 'Eb5:12', 'D5:12', 'B4:4 G4:4 B4:4'),
        trumpets: '.:12 | .:12 | .:12 | .:12 | Db5:3 F5:3 Ab5:6 | Eb5:3 Ab5:3 C6:6 | F5:3 Ab5:3 D6:6 | B5:8 .:4',
        organ: 'x:12',
        fiddles: '15 12 10 8 12 10 8 5 10 8 5 3',
        timpani: '1 1 1 1 1 1',
        tuba: '1:6 1:6',
      },
      beat: GALE,
      fill: ROLL,
      crash: true,
    },
  ],
} satisfies Score;
