// The title tune: the hero's theme on trumpets, a stroll through the market, and a parade.
import type { Beat, Score } from '../../../tools/audio/index.ts';
import { ROLL, SNARE_FILL, TOM_FILL } from '../drums.ts';
import { BELL, BRASS, ROUND_BASS, STRINGS } from '../instruments.ts';
import { REST, bars, hoppy_motif } from '../motif.ts';
import { BAND_KIT, HORNS, MARCH, PICCOLO, TIMPANI, TROMBONES, TRUMPETS } from './band.ts';
import { hero_theme } from './themes.ts';

const THEME = hero_theme('Bb4', 'major');
const MOTIF = hoppy_motif('Bb4 D5 Bb5 A5 D5 F5');
const STABS = 'x:1 .:2 x:1 .:2 x:2 .:4 x:1 .:1 x:2';
const BOUNCE = '1:3 1:1 5 8 1:3 1:1 8 5';

const GO_GO: Beat = { kick: 'X... ..x. X... ....', snare: '.... X..o .... X...', hat: 'X.x. X.x. X.x. X.xx' };

export default {
  key: 'Bb major',
  tempo: 136,
  reverb_seconds: 1.5,
  parts: {
    trumpets: { patch: TRUMPETS, level: 0, reverb: 0.28, echo: 0.1 },
    horns: { patch: HORNS, low: 'F3', level: -3, pan: -0.3, reverb: 0.35 },
    trombones: { patch: TROMBONES, low: 'F2', level: -5, pan: 0.3, reverb: 0.2 },
    stabs: { patch: BRASS, low: 'A3', level: -6, reverb: 0.2 },
    piccolo: { patch: PICCOLO, level: -3, pan: 0.25, reverb: 0.3 },
    bells: { patch: BELL, level: -10, pan: 0.4, reverb: 0.3 },
    strings: { patch: STRINGS, low: 'D4', gate: 1, level: -10, reverb: 0.4 },
    timpani: { patch: TIMPANI, low: 'F2', level: -6, reverb: 0.25 },
    bass: { patch: ROUND_BASS, low: 'F1', level: -3.5, duck: 0.25 },
  },
  drums: { kit: BAND_KIT, level: -2, reverb: 0.16 },
  intro: [
    {
      name: 'fanfare',
      chords: 'Gb Ab | F7sus4 F7',
      lines: {
        trumpets: 'Db5:1 Db5:1 Db5 Gb5:4 Eb5:1 Eb5:1 Eb5 Ab5:4 | Bb5:8 A5:4 F5 .',
        stabs: 'x:8 x:8',
        timpani: '1:8 1:8 | 1 1 1 1 1:1 1:1 1:1 1:1 1:4',
        bass: '1:8 1:8',
      },
      beat: { kick: 'X... .... X... ....' },
      fill: ROLL,
      crash: true,
    },
  ],
  loop: [
    {
      name: 'here comes Hoppy',
      chords: 'Bb | Eb | Gb Ab | Bb | Bb | Eb | Cm7 | F7',
      lines: {
        trumpets: bars(THEME, MOTIF, 'G5:3 F5:1 G5 Bb5:6 G5 Eb5', 'C5:3 Eb5:3 G5 Bb5:4 G5:4', 'A5:6 G5 F5:4 .:4'),
        trombones: bars(REST, REST, '1:8 1:8', '.:4 1:1 1:1 3 5 8:6', REST, REST, '1:8 5:8', '.:8 8 7 5 3'),
        stabs: STABS,
        bass: BOUNCE,
      },
      beat: GO_GO,
      fill: SNARE_FILL,
      crash: true,
    },
    {
      name: 'market day',
      chords: 'Eb | F | Dm7 | Gm | Cm7 | F | Bb | D7',
      lines: {
        piccolo: bars(
          'G5 Bb5 . G5 Eb6:4 D6 C6',
          'C6:3 A5:3 F5 .:4 A5 C6',
          'D6 F6 . D6 A5:4 C6 A5',
          'Bb5:6 A5 G5:4 .:4',
          'Eb5 G5 . Bb5 C6:4 D6 Eb6',
          'F6:3 C6:3 A5 C6:4 Bb5 A5',
          hoppy_motif('Bb5 D6 F6 D6 Bb5 F5'),
          'F#5 A5 C6 D6 F#6:4 .:4',
        ),
        horns: '. x . x . x . x',
        trumpets: bars(REST, REST, REST, '.:10 D5:1 D5:1 G5 Bb5', REST, REST, REST, '.:10 D5:1 D5:1 F#5 A5'),
        bass: '1:4 5:4 8:4 5 3',
      },
      beat: { kick: 'X... .... X... ....', rim: '.... X... .... X..x', hat: 'x.xo x.xo x.xo x.xo' },
      fill: TOM_FILL,
    },
    {
      name: 'trouble at the bank',
      chords: 'Gm | Cm | Eb F | Gm | Eb | Cm | Fsus4 | F7',
      lines: {
        horns: bars(hero_theme('G3', 'minor'), 'G4:6 F4 Eb4:4 Bb4:4', 'G4:6 F4 Eb4:4 C5:4', 'Bb4:16', 'A4:8 C5:8'),
        trumpets: bars(
          REST,
          REST,
          REST,
          hoppy_motif('G4 Bb4 G5 F5 C5 D5'),
          REST,
          REST,
          'F5:3 F5:1 F5:4 Bb5:3 Bb5:1 Bb5:4',
          'C6:12 .:4',
        ),
        strings: 'x:8 x:8',
        timpani: '1:6 1 5:4 1:4',
        bass: '1 1 1 1 1 1 1 1',
      },
      beat: MARCH,
      fill: ROLL,
      crash: true,
    },
    {
      name: 'parade',
      chords: 'Bb | Eb | Gb Ab | Bb | Eb | Dm7 Gm | Gb Ab | F7sus4 F7',
      lines: {
        trumpets: bars(
          THEME,
          'G5:3 F5:1 G5 Bb5:6 C6:4',
          'D6:4 A5:4 Bb5:4 G5:4',
          'Gb5:3 Bb5:3 Db6 Ab5:3 C6:3 Eb6',
          'C6:8 A5:4 F5 .',
        ),
        horns: bars(hero_theme('Bb3', 'major'), '3:8 5:8', '3:8 3:8', '5:8 5:8', '3:8 3:8'),
        bells: bars(hero_theme('Bb5', 'major'), REST, REST, REST, REST),
        stabs: STABS,
        strings: 'x:8 x:8',
        timpani: '1:8 1:8',
        bass: BOUNCE,
      },
      beat: { ...GO_GO, open_hat: '..x. ..x. ..x. ..x.' },
      fill: TOM_FILL,
      crash: true,
    },
  ],
} satisfies Score;
