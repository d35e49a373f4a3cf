// Two leads, "ours" on the left and "theirs" on the right, argue over an organ until they merge in thirds.
import type { Beat, Score } from '../../tools/audio/index.ts';
import { ROCK_KIT, ROLL, SNARE_FILL, TOM_FILL } from './drums.ts';
import {
  BELL,
  BRASS,
  GROWL_BASS,
  LEAD_GUITAR,
  MUTED_GUITAR,
  OPEN_GUITAR,
  ORGAN,
  RISER,
  STRINGS,
} from './instruments.ts';
import { REST, bars, hoppy_motif, in_last_bar } from './motif.ts';

const MOTIF = hoppy_motif('D5 F5 D6 C6 G5 A5');
/** The motif upside down. */
const RETORT = hoppy_motif('D6 A5 D5 E5 G5 F5');
const HAMMER = '1:1 1:1 1 1:1 1:1 1 1:1 1:1 1 8 1';
const TOCCATA = '8 5 10 5 8 5 3 5 8 5 10 5 12 10 8 5';

const MARCH: Beat = { kick: 'XxX. ..X. XxX. ..x.', snare: '.... X... .... X...', hat: 'X.x. X.x. X.x. X.x.' };
const CHARGE: Beat = { kick: 'X.xx X.xx X.xx X.xx', snare: '.... X... .... X...', open_hat: 'x... x... x... x...' };

export default {
  key: 'D minor',
  tempo: 142,
  reverb_seconds: 2.2,
  parts: {
    ours: { patch: BRASS, level: -1, pan: -0.4, reverb: 0.3, echo: 0.15 },
    theirs: { patch: LEAD_GUITAR, level: -1.5, pan: 0.4, reverb: 0.3, echo: 0.15 },
    organ: { patch: ORGAN, low: 'A3', gate: 0.97, level: -5.5, reverb: 0.45 },
    toccata: { patch: ORGAN, low: 'A3', step: 1, gate: 0.7, level: -5, reverb: 0.35 },
    strings: { patch: STRINGS, low: 'D4', gate: 1, level: -8, reverb: 0.45, duck: 0.3 },
    bell: { patch: BELL, level: -4, reverb: 0.55, echo: 0.3 },
    guitar: { patch: OPEN_GUITAR, low: 'D2', level: -5, reverb: 0.1 },
    chug: { patch: MUTED_GUITAR, low: 'D2', level: -6 },
    bass: { patch: GROWL_BASS, low: 'F1', level: -3.5, duck: 0.25 },
    riser: { patch: RISER, level: -10, reverb: 0.3 },
  },
  drums: { kit: ROCK_KIT, level: -0.5, reverb: 0.16 },
  intro: [
    {
      name: 'CONFLICT',
      chords: 'Dm | Eb | C#dim7 | A7',
      lines: {
        organ: 'x:16',
        bell: 'D5:16 | Eb5:16 | E5:16 | A5:16',
        guitar: '1:16',
        bass: '1:16',
        riser: in_last_bar(4, '1:16'),
      },
      beat: { kick: 'X... .... .... ....', low_tom: 'X... .... ..x. x.xx' },
      fill: ROLL,
      crash: true,
    },
  ],
  loop: [
    {
      name: 'ours and theirs',
      chords: 'Dm | Dm | Bb | Bb | Gm | Eb | Asus4 | A7',
      lines: {
        ours: bars(
          MOTIF,
          REST,
          hoppy_motif('Bb4 D5 Bb5 A5 D5 F5'),
          REST,
          'G5:3 Bb5:3 D6:6 C6 Bb5',
          REST,
          'A5:3 E5:3 D5 E5:8',
          REST,
        ),
        theirs: bars(
          REST,
          RETORT,
          REST,
          hoppy_motif('Bb5 F5 Bb4 C5 F5 D5'),
          REST,
          'Bb5:3 G5:3 Eb5:6 F5 G5',
          REST,
          'A5:3 G5:3 E5 C#5:8',
        ),
        organ: 'x:16',
        chug: HAMMER,
        bass: HAMMER,
      },
      beat: MARCH,
      fill: SNARE_FILL,
      crash: true,
    },
    {
      name: 'split screen',
      chords: 'Gm7 | C7 | Fmaj7 | Bbmaj7 | Em7b5 | A7 | Dm | A7',
      lines: {
        ours: 'Bb5:12 A5 G5 | E5:8 .:8 | A5:12 G5 F5 | D5:8 .:8 | G5:12 F5 E5 | C#5:8 .:8 | F5:8 A5:8 | E5:16',
        theirs: bars(
          REST,
          '.:8 G5 Bb5 C6 Bb5',
          REST,
          '.:8 F5 A5 Bb5 A5',
          REST,
          '.:8 E5 G5 A5 G5',
          'D5:8 F5:8',
          'C#5:16',
        ),
        toccata: TOCCATA,
        guitar: '1:6 1:10',
        bass: '1 1 8 1 1 8 1 5',
      },
      beat: CHARGE,
      fill: TOM_FILL,
      crash: true,
    },
    {
      name: 'the core',
      chords: 'Dm | Bbmaj7 | Gm6 | A7',
      lines: {
        bell: bars(MOTIF, 'F5:8 D5:8', hoppy_motif('G4 Bb4 G5 E5 Bb4 D5'), 'C#5:8 E5:8'),
        strings: 'x:16',
        bass: '1:16',
        riser: in_last_bar(4, '1:16'),
      },
      beat: { kick: 'X..x .... X..x ....' },
      fill: ROLL,
    },
    {
      name: 'merge chaos',
      chords: 'Dm | Eb | Dm | C#dim7 | Fm | Gm | Bdim7 | A7',
      lines: {
        ours: 'x:3 x:3 x .:8',
        theirs: '.:8 8:1 10:1 12:1 10:1 8 5',
        toccata: TOCCATA,
        chug: HAMMER,
        bass: HAMMER,
      },
      beat: { ...MARCH, snare: '.... X... .... X... | .... X..x ..X. X.xx' },
      fill: TOM_FILL,
      crash: true,
    },
    {
      name: 'merged',
      chords: 'Bb | C | F | Dm | Gm | Bb | Asus4 | A',
      lines: {
        ours: bars(
          'D5:6 F5 Bb5:8',
          'C6:6 Bb5 G5:4 E5:4',
          hoppy_motif('F5 A5 F6 E6 A5 C6'),
          'D6:8 A5:8',
          'Bb5:6 A5 G5:4 Bb5:4',
          'D6:6 C6 Bb5:4 D6:4',
          'E6:8 D6:8',
          'C#6:12 .:4',
        ),
        theirs: bars(
          'Bb4:6 D5 F5:8',
          'E5:6 G5 E5:4 C5:4',
          hoppy_motif('C5 F5 A5 G5 F5 A5'),
          'F5:8 F5:8',
          'G5:6 F5 D5:4 G5:4',
          'Bb5:6 A5 F5:4 Bb5:4',
          'A5:8 A5:8',
          'E5:12 .:4',
        ),
        strings: 'x:16',
        guitar: '1:6 1:6 1:4',
        bass: '1 1 1 1 1 1 5 8',
      },
      beat: CHARGE,
      fill: TOM_FILL,
      crash: true,
    },
  ],
} satisfies Score;
