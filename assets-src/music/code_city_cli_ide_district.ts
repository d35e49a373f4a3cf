// Night-street funk house: a slap bass and off-beat piano under a swung four-to-the-floor.
import type { Beat, Score } from '../../tools/audio/index.ts';
import { MACHINE_KIT, ROLL, SNARE_FILL, TOM_FILL } from './drums.ts';
import { BELL, BRASS, ELECTRIC_PIANO, FM_LEAD, PLUCK, RISER, SLAP_BASS, STRINGS } from './instruments.ts';
import { REST, bars, hoppy_motif, in_last_bar } from './motif.ts';

const MOTIF = hoppy_motif('A4 C5 A5 G5 D5 E5');
const STREET_CHORDS = 'Am9 | Am9 | Dm9 | Em7 | Am9 | Am9 | Fmaj7 | E7';
const FUNK_BASS = '1:3 1:1 . 8:1 .:1 .:1 1:1 5 7:1 8:1 5 | 1:3 1:1 . 8:1 7:1 . 5 1:1 3:1 5';
const PIANO = 'x:3 x:1 . x .:1 x:1 . x:1 .:3 | . x .:1 x:1 . x:3 x:1 . x';

const HOUSE: Beat = {
  kick: 'X... X... X... X...',
  clap: '.... X... .... X... | .... X... .... X..o',
  hat: 'xo.o xo.o xo.o xo.x',
  open_hat: '..x. ..x. ..x. ..x.',
};

export default {
  key: 'A minor',
  tempo: 118,
  swing: 0.14,
  reverb_seconds: 1.6,
  parts: {
    lead: { patch: FM_LEAD, level: 0, reverb: 0.25, echo: 0.28 },
    bell: { patch: BELL, level: -3, pan: 0.25, reverb: 0.4, echo: 0.4 },
    piano: { patch: ELECTRIC_PIANO, low: 'G3', level: -4, reverb: 0.2, duck: 0.3 },
    horns: { patch: BRASS, low: 'D4', level: -6, gate: 0.7, reverb: 0.3 },
    strings: { patch: STRINGS, low: 'C4', level: -8, gate: 1, reverb: 0.4, duck: 0.65 },
    pluck: { patch: PLUCK, low: 'E4', step: 1, level: -10, pan: -0.45, echo: 0.35 },
    bass: { patch: SLAP_BASS, low: 'E1', level: -2, gate: 0.8, duck: 0.35 },
    riser: { patch: RISER, level: -11, reverb: 0.3 },
  },
  drums: { kit: MACHINE_KIT, level: -0.5, reverb: 0.1 },
  intro: [
    {
      name: 'lights on',
      chords: 'Am9 | Am9 | Fmaj7 | E7',
      lines: {
        piano: PIANO,
        strings: 'x:16',
        bell: bars(MOTIF, REST, hoppy_motif('A4 C5 A5 G5 C5 E5'), 'D5:4 B4:4 .:8'),
        bass: bars('1:12 .:4', '1:12 .:4', FUNK_BASS),
        riser: in_last_bar(4, '1:16'),
      },
      beat: { hat: 'xoxo xoxo xoxo xoxo', rim: '...x ..x. .... x...' },
      fill: SNARE_FILL,
    },
  ],
  loop: [
    {
      name: 'street',
      chords: STREET_CHORDS,
      lines: {
        lead: bars(
          MOTIF,
          '.:4 G5 E5 D5:1 E5 C5:3 A4',
          hoppy_motif('D5 F5 D6 C6 G5 A5'),
          '. G5 E5 D5 B4:3 D5:3 E5',
          MOTIF,
          '.:4 G5 A5 C6:3 B5:3 G5',
          'A5:6 G5 E5:3 C5:3 E5',
          'D5:3 B4:3 G#4 B4:6 .',
        ),
        piano: PIANO,
        bass: FUNK_BASS,
      },
      beat: HOUSE,
      fill: SNARE_FILL,
      crash: true,
    },
    {
      name: 'neon',
      chords: 'Fmaj7 | G6 | Em7 | Am7 | Dm9 | Em7 | Fmaj7 | E7sus4 E7',
      lines: {
        lead: bars(
          'C6:6 A5 E5:4 G5 A5',
          'B5:6 G5 D5:4 E5 G5',
          'B5:3 G5:3 E5 D6:4 B5:4',
          'C6:3 B5:3 A5:6 . E5',
          'F5:3 A5:3 C6 E6:4 D6 C6',
          'B5:3 G5:3 E5 G5:4 A5 B5',
          'C6:3 A5:3 F5 A5:4 C6:4',
          'B5:8 G#5:4 E5:4',
        ),
        piano: 'x:3 x:3 x:4 x:3 x:3',
        strings: 'x:8 x:8',
        pluck: '1 5 8 5 3 5 8 5 1 5 8 5 3 5 7 5',
        bass: '1 8 1 8:1 1:1 1 8 5 8:1 5:1',
      },
      beat: HOUSE,
      fill: TOM_FILL,
      crash: true,
    },
    {
      name: 'back alley',
      chords: 'Dm9 | Fmaj7 | Bm7b5 | E7',
      lines: {
        bell: bars(hoppy_motif('D5 F5 D6 C6 G5 A5'), '.:8 G5 E5 C5:4', hoppy_motif('B4 D5 B5 A5 E5 F5'), 'E5:8 .:8'),
        strings: 'x:16',
        piano: 'x:10 x:6',
        bass: '1:10 5 8:4',
        riser: in_last_bar(4, '1:16'),
      },
      beat: { rim: '...x ..x. .... x...', hat: 'x.xo x.xo x.xo x.xo' },
      fill: ROLL,
    },
    {
      name: 'solo',
      chords: STREET_CHORDS,
      lines: {
        lead: bars(
          MOTIF,
          'G5:1 A5:1 C6 A5:1 G5:1 E5 G5:1 A5:3 .:4',
          '. A5:1 C6:1 D6 C6:1 A5:1 E6:3 D6:3 C6',
          'B5:1 A5:1 G5 E5:1 D5:1 E5 G5:4 .:4',
          MOTIF,
          'E5:1 G5:1 A5:1 C6:1 D6 E6:4 D6:1 C6:1 A5 G5',
          'A5:3 C6:3 E6 C6:3 A5:3 F5',
          'G#5:3 B5:3 D6 B5:1 G#5:1 E5 .:4',
        ),
        horns: '.:16 | .:10 x:1 .:1 . x',
        piano: PIANO,
        pluck: '. . 8 . . 5 . 8 . . 7 . 8 . . 5',
        bass: FUNK_BASS,
      },
      beat: { ...HOUSE, rim: '...x ..x. .x.. ..x.' },
      fill: TOM_FILL,
      crash: true,
    },
  ],
} satisfies Score;
