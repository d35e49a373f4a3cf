// The Runner: a galloping bass under three tunes, one for each biome.
import type { Beat, Score } from '../../tools/audio/index.ts';
import { MACHINE_KIT, ROLL, SNARE_FILL, TOM_FILL } from './drums.ts';
import {
  BELL,
  BRASS,
  FM_LEAD,
  GLASS_LEAD,
  MUTED_GUITAR,
  PLUCK,
  RISER,
  SLAP_BASS,
  SQUARE,
  STRINGS,
} from './instruments.ts';
import { bars, hoppy_motif, in_last_bar } from './motif.ts';

const MORNING_CHORDS = 'D | A | Bm7 | G | D | A | G A | D';
const MORNING = bars(
  hoppy_motif('D5 F#5 D6 B5 F#5 A5'),
  '. E5 A5 B5 C#6:3 B5:3 A5',
  hoppy_motif('B4 D5 B5 A5 D5 F#5'),
  '. G5 A5 B5 D6:4 B5:4',
  hoppy_motif('D5 F#5 D6 B5 F#5 A5'),
  '. A5 B5 C#6 E6:3 C#6:3 A5',
  'B5:3 D6:3 B5 C#6:3 E6:3 C#6',
  'D6:8 .:4 A5 F#5',
);
const ROAD_CHORDS = 'Bm | G | D | A | Bm | G | Em7 | A';
const ROAD = bars(
  'F#5:6 B5:6 D6:4',
  'D6:3 B5:3 G5 A5:4 B5:4',
  'A5:6 F#5:6 D5:4',
  'E5:3 F#5:3 E5 C#5:4 E5:4',
  'F#5:6 B5:6 F#6:4',
  'E6:3 D6:3 B5 D6:8',
  'E6:3 D6:3 B5 G5:4 B5:4',
  'A5:8 C#6:4 E6:4',
);
const GALLOP = '1 1:1 1:1 8 1:1 1:1 1 1:1 1:1 5 8';
const OFFBEATS = '. x:1 .:3 x:1 .:3 x:1 .:3 x:1 .:1';
const RIPPLE = '1 5 8 10 12 10 8 5 1 5 8 10 12 10 8 5';

const SPRINT: Beat = {
  kick: 'X... X... X... X...',
  snare: '.... X... .... X..o',
  hat: 'x..o x..o x..o x..o',
  open_hat: '..x. ..x. ..x. ..x.',
};
const BREAK: Beat = { kick: 'X... .... ..X. ....', snare: '.... X..o .o.. X...', hat: 'x.xo x.xo x.xo x.xo' };

export const RUNNER: Score = {
  key: 'D major',
  tempo: 152,
  reverb_seconds: 1.5,
  parts: {
    chip: { patch: SQUARE, gate: 0.85, level: 0, pan: 0.1, reverb: 0.2, echo: 0.25 },
    lead: { patch: FM_LEAD, level: 0, pan: -0.1, reverb: 0.25, echo: 0.3 },
    glass: { patch: GLASS_LEAD, level: -1, reverb: 0.45, echo: 0.4 },
    bell: { patch: BELL, level: -7, pan: -0.35, reverb: 0.4, echo: 0.3 },
    brass: { patch: BRASS, low: 'A3', level: -5.5, reverb: 0.2, duck: 0.2 },
    guitar: { patch: MUTED_GUITAR, low: 'E2', level: -7, pan: 0.45 },
    ripple: { patch: PLUCK, low: 'D4', step: 1, level: -9, pan: -0.45, echo: 0.3 },
    strings: { patch: STRINGS, low: 'A3', gate: 1, level: -8, reverb: 0.4, duck: 0.45 },
    bass: { patch: SLAP_BASS, low: 'G1', gate: 0.8, level: -2, duck: 0.25 },
    riser: { patch: RISER, low: 'C4', level: -11, reverb: 0.3 },
  },
  drums: { kit: MACHINE_KIT, level: -1.5, reverb: 0.1 },
  intro: [
    {
      name: 'on your marks',
      chords: 'Asus4 | A',
      lines: { chip: 'A5:2 .:6 A5:2 .:6 | A5:2 .:6 A6:6 .:2', strings: 'x:16', bass: '1 1 1 1 1 1 1 1' },
      fill: ROLL,
    },
  ],
  loop: [
    {
      name: 'morning',
      chords: MORNING_CHORDS,
      lines: { chip: MORNING, brass: OFFBEATS, bass: GALLOP },
      beat: SPRINT,
      fill: SNARE_FILL,
      crash: true,
    },
    {
      name: 'open road',
      chords: ROAD_CHORDS,
      lines: {
        lead: ROAD,
        guitar: '1 1:1 1:1 5 1:1 1:1 1 1:1 1:1 5 1:1 1:1',
        strings: 'x:16',
        ripple: RIPPLE,
        bass: '1 8 1 8 1 8 5 8',
      },
      beat: { ...SPRINT, clap: '.... x... .... x...' },
      fill: TOM_FILL,
      crash: true,
    },
    {
      name: 'night',
      chords: 'Gmaj7 | F#m7 | Em7 | Bm7 | Gmaj7 | F#m7 | Em7 | A7sus4',
      lines: {
        glass: bars(
          hoppy_motif('G5 B5 G6 F#6 B5 D6'),
          'C#6:8 A5:4 E5:4',
          hoppy_motif('E5 G5 E6 D6 G5 B5'),
          'A5:6 F#5 D5:8',
          'B5:6 D6 F#6:8',
          'E6:6 C#6 A5:8',
          'G5:4 B5:4 D6:4 E6:4',
          'E6:12 .:4',
        ),
        ripple: RIPPLE,
        strings: 'x:16',
        bass: '1:6 1 . 5 8:4',
      },
      beat: BREAK,
      fill: TOM_FILL,
    },
    {
      name: 'second wind',
      chords: 'G | A | Bm | A',
      lines: { brass: 'x:3 x:3 x:2 .:4 x:2 x:2', ripple: RIPPLE, bass: GALLOP, riser: in_last_bar(4, '1:16') },
      beat: { kick: 'X... X... X... X...', clap: '.... x... .... x...' },
      fill: ROLL,
    },
    {
      name: 'flat out',
      chords: MORNING_CHORDS,
      lines: { lead: MORNING, bell: MORNING, brass: OFFBEATS, strings: 'x:8 x:8', ripple: RIPPLE, bass: GALLOP },
      beat: { ...SPRINT, clap: '.... x... .... x...' },
      fill: SNARE_FILL,
      crash: true,
    },
  ],
};
