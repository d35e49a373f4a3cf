// A train: steam in sixteenths, the clack of rail joints, a boogie bass and a whistle.
import type { Beat, Score } from '../../../tools/audio/index.ts';
import { ROLL, SNARE_FILL, TOM_FILL } from '../drums.ts';
import { BRASS, PLUCK, ROUND_BASS, STRINGS } from '../instruments.ts';
import { REST, bars, hoppy_motif, in_last_bar } from '../motif.ts';
import { BAND_KIT, HORNS, TROMBONES, TRUMPETS, WHISTLE } from './band.ts';
import { hero_theme } from './themes.ts';

const BOOGIE = '1 1 3 5 8 5 3 5';
const BANJO = '1 5 8 1 5 10 1 5 8 1 5 10 1 5 8 5';
const OFFBEATS = '. x:1 .:1 . x:1 .:1 . x:1 .:1 . x:1 .:1';
const TWO_BLASTS = 'x:3 .:1 x:10 .';

const STEAM = 'Xoxo Xoxo Xoxo Xoxo';
const FULL_AHEAD: Beat = {
  kick: 'X... X... X... X...',
  snare: '.... x... .... x...',
  chuff: STEAM,
  rim: 'XX.. ..XX .... .... | .... .... .... ....',
};

export default {
  key: 'G major',
  tempo: 160,
  reverb_seconds: 1.2,
  parts: {
    trumpets: { patch: TRUMPETS, level: 0, reverb: 0.25, echo: 0.12 },
    horns: { patch: HORNS, level: -1.5, pan: -0.25, reverb: 0.35 },
    trombones: { patch: TROMBONES, level: -2, pan: 0.25, reverb: 0.2 },
    stabs: { patch: BRASS, low: 'B3', level: -7, reverb: 0.15 },
    whistle: { patch: WHISTLE, low: 'D5', level: -3, reverb: 0.4, echo: 0.25 },
    banjo: { patch: PLUCK, low: 'E3', step: 1, level: -8, pan: 0.4 },
    strings: { patch: STRINGS, low: 'B3', gate: 1, level: -9, reverb: 0.4 },
    bass: { patch: ROUND_BASS, low: 'E1', level: -3.5, duck: 0.25 },
  },
  drums: { kit: BAND_KIT, level: -1.5, reverb: 0.12 },
  intro: [
    {
      name: 'all aboard',
      chords: 'G6 | G6 | G6 | D7',
      lines: {
        whistle: bars(TWO_BLASTS, REST, REST, TWO_BLASTS),
        bass: bars('1:8 1:8', '1:4 5:4 1:4 5:4', BOOGIE, BOOGIE),
      },
      beat: { chuff: bars('X... .... X... ....', 'X... x... X... x...', 'X.x. X.x. X.x. X.x.', STEAM) },
      fill: { ...ROLL, chuff: STEAM },
    },
  ],
  loop: [
    {
      name: 'flatcars',
      chords: 'G6 | G6 | C7 | G6 | G6 | C7 | D7 | D7',
      lines: {
        trombones: bars(
          'G3 G3:1 G3:1 B3 D4 E4:3 D4:3 B3',
          'D4:6 .:10',
          'C4 C4:1 C4:1 E4 G4 Bb4:3 G4:3 E4',
          'D4:6 .:10',
          'G3 G3:1 G3:1 B3 D4 E4:3 G4:3 E4',
          'G4:3 E4:3 C4 Bb3:4 C4:4',
          'D4 D4:1 D4:1 F#4 A4 C5:3 A4:3 F#4',
          'D4:6 .:10',
        ),
        trumpets: bars(
          REST,
          hoppy_motif('G4 B4 G5 F#5 B4 D5'),
          REST,
          '.:6 B5 G5 E5 G5:4',
          REST,
          REST,
          REST,
          '.:8 A4 C5 D5 F#5',
        ),
        stabs: OFFBEATS,
        bass: BOOGIE,
      },
      beat: FULL_AHEAD,
      fill: { ...SNARE_FILL, chuff: STEAM },
      crash: true,
    },
    {
      name: 'along the roofs',
      chords: 'G | C | Eb F | G6 | Em | C | Am7 | D7',
      lines: {
        trumpets: bars(
          hero_theme('G4', 'major'),
          'B5:6 A5 G5:4 E5:4',
          'G5:3 A5:3 G5 E5:4 C5:4',
          'E5:3 G5:3 A5 C6:4 B5 A5',
          'A5:12 .:4',
        ),
        whistle: bars(REST, REST, REST, '.:4 x:3 .:1 x:8', REST, REST, REST, REST),
        banjo: BANJO,
        stabs: OFFBEATS,
        bass: BOOGIE,
      },
      beat: FULL_AHEAD,
      fill: TOM_FILL,
      crash: true,
    },
    {
      name: 'open country',
      chords: 'C | D | Bm7 | Em | C | D | Bsus4 | B7',
      lines: {
        horns: bars(
          'E4:8 G4:4 C5:4',
          'A4:12 F#4:4',
          'D4:8 F#4:4 B4:4',
          'G4:12 E4 F#4',
          'G4:6 A4 C5:4 E5:4',
          'D5:8 A4:8',
          'B4:8 E5:8',
          'D#5:8 B4:8',
        ),
        banjo: BANJO,
        strings: 'x:16',
        bass: '1:4 5:4 1:4 5:4',
      },
      beat: { kick: 'X... .... X... ....', chuff: 'xoxo xoxo xoxo xoxo', rim: 'XX.. ..XX .... ....' },
      fill: ROLL,
    },
    {
      name: 'tunnel',
      chords: 'Em | Am | C D | Em7',
      lines: { trombones: hero_theme('E3', 'minor'), whistle: in_last_bar(4, TWO_BLASTS), bass: '1 1 1 1 1 1 1 1' },
      beat: { kick: 'X... X... X... X...', chuff: STEAM, low_tom: 'X..x ..x. X..x ..x.' },
      fill: ROLL,
    },
    {
      name: 'full steam',
      chords: 'G | C | Eb F | G | C | Eb F | G6 | D7',
      lines: {
        trumpets: bars(
          hero_theme('G4', 'major'),
          'E5:3 G5:3 C6 E6:4 D6 C6',
          'Bb5:3 G5:3 Eb5 C6:3 A5:3 F5',
          'B5:3 D6:3 B5 G5:8',
          '.:16',
        ),
        horns: bars(hero_theme('G3', 'major'), 'G4:16', 'G4:8 A4:8', 'B4:8 D4:8', 'F#4:8 A4:8'),
        whistle: in_last_bar(8, TWO_BLASTS),
        stabs: OFFBEATS,
        banjo: BANJO,
        strings: 'x:8 x:8',
        bass: BOOGIE,
      },
      beat: { ...FULL_AHEAD, open_hat: '..x. ..x. ..x. ..x.' },
      fill: TOM_FILL,
      crash: true,
    },
  ],
} satisfies Score;
