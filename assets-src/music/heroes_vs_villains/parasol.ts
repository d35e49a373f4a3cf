// A climb through the weather: open sky, the Baron's march, a downpour, and the hero's theme breaking through.
import type { Beat, Score } from '../../../tools/audio/index.ts';
import { ROLL, SNARE_FILL, TOM_FILL } from '../drums.ts';
import { BELL, BRASS, STRINGS } from '../instruments.ts';
import { bars, hoppy_motif } from '../motif.ts';
import { BAND_KIT, FIDDLES, HORNS, MARCH, TIMPANI, TROMBONES, TRUMPETS, TUBA } from './band.ts';
import { baron_motif, hero_theme } from './themes.ts';

const WIND = '1 5 8 5 10 8 5 8 1 5 8 5 10 8 5 8';
const RAIN = '15 12 10 8 12 10 8 5 10 8 5 3 8 5 3 1';
const GALLOP = '1 1:1 1:1 1 1 1 1:1 1:1 5 1';

const CHARGE: Beat = { kick: 'X..x ..x. X... ..x.', snare: '.... X... .... X..o', hat: 'X.x. X.x. X.x. X.x.' };

export default {
  key: 'D minor',
  tempo: 134,
  reverb_seconds: 1.9,
  parts: {
    trumpets: { patch: TRUMPETS, level: 0, reverb: 0.3, echo: 0.12 },
    horns: { patch: HORNS, level: -1, pan: -0.25, reverb: 0.4 },
    trombones: { patch: TROMBONES, level: -1, pan: 0.2, reverb: 0.25 },
    stabs: { patch: BRASS, low: 'A3', level: -6, reverb: 0.25 },
    fiddles: { patch: FIDDLES, low: 'G3', step: 1, level: -7.5, pan: -0.4, reverb: 0.25 },
    drops: { patch: BELL, low: 'A4', level: -11, pan: 0.45, reverb: 0.3, echo: 0.3 },
    strings: { patch: STRINGS, low: 'A3', gate: 1, level: -9, reverb: 0.4 },
    timpani: { patch: TIMPANI, low: 'F2', level: -5, reverb: 0.25 },
    tuba: { patch: TUBA, low: 'G1', gate: 0.8, level: -4 },
  },
  drums: { kit: BAND_KIT, level: -2, reverb: 0.2 },
  intro: [
    {
      name: 'going up',
      chords: 'Bb | A',
      lines: {
        fiddles: WIND,
        horns: 'F4:8 Bb4:8 | A4:8 C#5:8',
        timpani: '1:16 | 1 1 1 1 1:1 1:1 1:1 1:1 1:4',
        tuba: '1:16',
      },
      fill: ROLL,
      crash: true,
    },
  ],
  loop: [
    {
      name: 'above the clouds',
      chords: 'Dm | Gm | Bb C | Dm | F | C | Gm | A7',
      lines: {
        horns: bars(
          hero_theme('D4', 'minor'),
          'A4:6 G4 F4:4 C5:4',
          'G4:6 F4 E4:4 C5:4',
          'Bb4:3 A4:1 Bb4 D5:6 Bb4 G4',
          'A4:8 C#5:4 E5:4',
        ),
        fiddles: WIND,
        drops: '.:4 8:4 .:2 12:2 10:4',
        tuba: GALLOP,
      },
      beat: CHARGE,
      fill: SNARE_FILL,
      crash: true,
    },
    {
      name: 'by order of the Baron',
      chords: 'Dm | A | Gm | D | Bb | Gm | Em7b5 | A7',
      lines: {
        trombones: bars(
          baron_motif('D3', 8),
          baron_motif('G3', 8),
          'F4:3 F4:1 D4:4 Bb3:8',
          'D4:3 D4:1 Bb3:4 G3:8',
          'E3:4 G3:4 Bb3:4 D4:4',
          'C#4:8 A3:8',
        ),
        stabs: '.:8 .:2 x:1 x:1 x .',
        timpani: '1:4 5:4 1:4 5:4',
        tuba: '1:4 5:4 1:4 5:4',
      },
      beat: MARCH,
      fill: ROLL,
      crash: true,
    },
    {
      name: 'downpour',
      chords: 'Gm | Dm | Eb | Bb | Gm | Dm | Bb | A7',
      lines: {
        trumpets: bars(
          hoppy_motif('G4 Bb4 G5 F5 C5 D5'),
          'F5:6 E5 D5:4 A4:4',
          'G4:3 Bb4:3 Eb5 G5:8',
          'F5:12 .:4',
          hoppy_motif('Bb4 D5 Bb5 A5 D5 G5'),
          'A5:6 G5 F5:4 D5:4',
          'F5:3 Bb5:3 D6 Bb5:8',
          'A5:4 G5:4 E5:4 C#5:4',
        ),
        fiddles: RAIN,
        strings: 'x:16',
        timpani: '1:6 1:6 1:4',
        tuba: '1:3 1:3 1 1:3 1:3 5',
      },
      beat: {
        ...CHARGE,
        thunder: bars('X... .... .... ....', '.... .... .... ....', '.... .... .... ....', '.... .... .... ....'),
      },
      fill: TOM_FILL,
    },
    {
      name: 'a break in the clouds',
      chords: 'F | Bb | Db Eb | F | Bb | C | Asus4 | A7',
      lines: {
        trumpets: bars(
          hero_theme('F4', 'major'),
          'D5:3 F5:3 Bb5 D6:8',
          'C6:6 Bb5 G5:4 E5:4',
          'A5:8 D6:8',
          'C#6:12 .:4',
        ),
        horns: bars(hero_theme('F3', 'major'), 'F4:16', 'G4:16', 'E4:16', 'G4:8 E4:8'),
        stabs: 'x:3 x:3 x x:3 x:3 x',
        fiddles: WIND,
        strings: 'x:8 x:8',
        timpani: '1:8 1:8',
        tuba: GALLOP,
      },
      beat: { ...CHARGE, open_hat: '..x. ..x. ..x. ..x.' },
      fill: TOM_FILL,
      crash: true,
    },
  ],
} satisfies Score;
