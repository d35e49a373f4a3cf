// Big band: a quiet riff, a muted trumpet, and chord stabs.
import type { Beat, Score } from '../../../tools/audio/index.ts';
import { ROLL, SNARE_FILL, TOM_FILL } from '../drums.ts';
import { BRASS, ORGAN, SLAP_BASS } from '../instruments.ts';
import { REST, bars, hoppy_motif } from '../motif.ts';
import { BAND_KIT, HORNS, MUTED_TRUMPET, TROMBONES, TRUMPETS } from './band.ts';
import { hero_theme } from './themes.ts';

const RIFF = 'F3 . Ab3 F3:1 C4:3 Db4 C4 Ab3 | Bb3:3 Ab3:3 F3 Eb3 F3:4 Eb3';
const WALK = '1:4 3:4 5:4 8 5';
const DRIVE = '1 1 8 1 5 1 8 5';
const BIFF = bars(REST, '.:12 x:1 .:1 x');

const CHASE: Beat = { kick: 'X... ..x. ..x. ....', snare: '.... X..o .... X...', hat: 'X.xo X.xo X.xo X...' };
const JUNGLE: Beat = { kick: 'X... X... X... X...', low_tom: 'X..x ..X. x.X. ..x.', high_tom: '.... x... .... X..x' };

export default {
  key: 'F minor',
  tempo: 168,
  swing: 0.14,
  reverb_seconds: 1.2,
  parts: {
    trumpets: { patch: TRUMPETS, level: 0, reverb: 0.25 },
    sneer: { patch: MUTED_TRUMPET, level: -1, pan: -0.2, reverb: 0.25, echo: 0.2 },
    trombones: { patch: TROMBONES, gate: 0.97, level: -1.5, pan: 0.2, reverb: 0.15 },
    horns: { patch: HORNS, level: -5, pan: -0.3, reverb: 0.3 },
    stabs: { patch: BRASS, low: 'F4', level: -3, reverb: 0.25 },
    organ: { patch: ORGAN, low: 'Ab3', level: -9, reverb: 0.2 },
    bass: { patch: SLAP_BASS, low: 'F1', level: -3.5, duck: 0.25 },
  },
  drums: { kit: BAND_KIT, level: -1, reverb: 0.15 },
  intro: [
    {
      name: 'you again',
      chords: 'Fm Db7 | C7',
      lines: { stabs: 'x:3 .:5 x:3 .:5 | x:12 .:4', bass: '1:3 .:5 1:3 .:5 | 1:12 .:4' },
      beat: { kick: 'X... .... X... ....', snare: 'X... .... X... ....' },
      fill: ROLL,
      crash: true,
    },
  ],
  loop: [
    {
      name: 'up to no good',
      chords: 'Fm7 | Fm7 | Fm7 | Fm7 | Bbm7 | Bbm7 | Db7 | C7',
      lines: {
        trombones: bars(
          RIFF,
          RIFF,
          'Bb3 . Db4 Bb3:1 F4:3 G4 F4 Db4',
          'Eb4:3 Db4:3 Bb3 Ab3 Bb3 .:4',
          'Db4:3 F4:3 Ab4 B4:8',
          'Bb4:3 G4:3 E4 C4:4 .:4',
        ),
        stabs: BIFF,
        bass: DRIVE,
      },
      beat: CHASE,
      fill: SNARE_FILL,
      crash: true,
    },
    {
      name: 'monologue',
      chords: 'Fm | Fm6 | Db7 | C7 | Fm | Bbm | G7 | C7',
      lines: {
        sneer: bars(
          'C5:6 Ab4 C5 F5:6',
          'D5:3 C5:3 Ab4 F4:4 .:4',
          'B4:6 Ab4 B4 F5:6',
          'E5:3 C5:3 G4 Bb4:4 .:4',
          'C5 F5 G5 Ab5:6 G5 F5',
          'F5:3 Db5:3 Bb4 Db5:4 F5:4',
          'G5 F5 D5 B4:6 D5 F5',
          'E5:8 G5:4 .:4',
        ),
        organ: 'x:3 .:3 x .:8',
        bass: WALK,
      },
      beat: { kick: 'X... .... X... ....', rim: '.... X... .... X...', hat: 'x... x..x x... x..x' },
      fill: TOM_FILL,
    },
    {
      name: 'not so fast',
      chords: 'Fm | Bbm | Db Eb | Fm | Db | Eb | Gm7b5 | C7',
      lines: {
        trumpets: bars(
          hero_theme('F4', 'minor'),
          'F5:3 Ab5:3 F5 Db5:4 F5:4',
          'G5:3 Bb5:3 G5 Eb5:4 G5:4',
          'Bb5:6 G5 Db6:8',
          'C6:4 Bb5 G5 E5:4 .:4',
        ),
        horns: bars(hero_theme('F3', 'minor'), 'Ab4:16', 'Bb4:16', 'F4:16', 'E4:16'),
        organ: 'x:6 x .:2 x:6',
        bass: DRIVE,
      },
      beat: CHASE,
      fill: SNARE_FILL,
      crash: true,
    },
    {
      name: 'biff, pow',
      chords: 'Fm7 | Fm7 | Db7 | Db7 | Fm7 | Fm7 | G7 | C7',
      lines: {
        stabs: 'x .:4 x .:8 | .:16',
        trombones: bars(
          REST,
          'F3 Ab3 Bb3 C4 Eb4:3 C4:3 Ab3',
          REST,
          'Db4 B3 Ab3 F3 Ab3:3 B3:3 Db4',
          REST,
          REST,
          REST,
          'C4 Bb3 G3 E3 C3:8',
        ),
        sneer: bars(REST, REST, REST, REST, REST, hoppy_motif('F4 Ab4 F5 Eb5 Bb4 C5'), '.:8 B4 D5 F5 G5', REST),
        bass: '1 .:4 1 .:4 5 8 | 1:4 3:4 5:4 7:4',
      },
      beat: JUNGLE,
      fill: ROLL,
    },
    {
      name: 'the upper paw',
      chords: 'Ab | Db | E Gb | Ab | Bbm7 | Db7 | C7 | C7',
      lines: {
        trumpets: bars(
          hero_theme('Ab4', 'major'),
          'Bb5:3 Ab5:3 F5 Db5:4 F5:4',
          'Ab5:3 F5:3 Ab5 B5:8',
          'C6 . C6 . Bb5:3 G5:3 E5',
          'C5:6 .:10',
        ),
        trombones: bars(hero_theme('Ab3', 'major'), 'Db4:16', 'B3:16', 'Bb3:16', '.:8 C4 Bb3 G3 E3'),
        organ: 'x:8 x:8',
        bass: DRIVE,
      },
      beat: { ...CHASE, open_hat: '..x. ..x. ..x. ..x.' },
      fill: TOM_FILL,
      crash: true,
    },
  ],
} satisfies Score;
