// Driving rock: a galloping riff, an open chorus, and a half-time bridge that climbs into a solo.
import type { Beat, Score } from '../../tools/audio/index.ts';
import { ROCK_KIT, ROLL, SNARE_FILL, TOM_FILL } from './drums.ts';
import { GROWL_BASS, LEAD_GUITAR, MUTED_GUITAR, OPEN_GUITAR, ORGAN, PLUCK } from './instruments.ts';
import { bars, hoppy_motif } from './motif.ts';

const MOTIF = hoppy_motif('E4 G4 E5 D5 A4 B4');
const HIGH_MOTIF = hoppy_motif('E5 G5 E6 D6 A5 B5');
const GALLOP = '1 1:1 1:1 1 1:1 1:1 1 1:1 1:1 1 1';
const EIGHTHS = '1 1 1 1 1 1 5 8';
const RIFF = 'E2:3 E2:3 G2 E2 A2:4 G2 | E2:3 E2:3 D3 B2 A2 G2 D2';

const DRIVE: Beat = {
  kick: 'X... ..x. X.x. .... | X... ..x. X.x. ..x.',
  snare: '.... X... .... X...',
  hat: 'X.x. X.x. X.x. X.x.',
};
const CHORUS: Beat = { kick: 'X.x. ..x. X.x. ..x.', snare: '.... X... .... X...', open_hat: 'X.o. X.o. X.o. X.o.' };

export default {
  key: 'E minor',
  tempo: 152,
  reverb_seconds: 1.4,
  parts: {
    lead: { patch: LEAD_GUITAR, gate: 0.95, level: 0, reverb: 0.25, echo: 0.25 },
    guitar: { patch: OPEN_GUITAR, low: 'E2', level: -3, reverb: 0.1, duck: 0.15 },
    chug: { patch: MUTED_GUITAR, low: 'E2', level: -4.5 },
    organ: { patch: ORGAN, low: 'B3', gate: 0.97, level: -8, reverb: 0.3 },
    arpeggio: { patch: PLUCK, low: 'A3', step: 1, level: -8, pan: 0.4, echo: 0.35 },
    bass: { patch: GROWL_BASS, low: 'E1', level: -3.5, duck: 0.3 },
    riff_bass: { patch: GROWL_BASS, transpose: -12, level: -3.5, duck: 0.3 },
  },
  drums: { kit: ROCK_KIT, level: -0.5, reverb: 0.16 },
  intro: [
    {
      name: 'git init',
      chords: 'Em7 | Em7 | Em7 | Em7',
      lines: { guitar: RIFF, riff_bass: bars('.:16 | .:16', RIFF) },
      beat: { kick: 'X... X... X... X...', hat: 'x... x... x... x...' },
      fill: TOM_FILL,
      crash: true,
    },
  ],
  loop: [
    {
      name: 'verse',
      chords: 'Em | Em | C | D | Em | Em | Am | B7',
      lines: {
        lead: bars(
          MOTIF,
          '.:4 B4 D5 E5 G5:4 F#5',
          'E5:6 D5 C5:4 G4:4',
          'A4:6 B4 A4:4 F#4:4',
          MOTIF,
          '.:4 B4 D5 E5 G5:4 B5',
          'A5:6 G5 E5:4 C5:4',
          'D#5:6 E5 F#5:8',
        ),
        chug: GALLOP,
        bass: EIGHTHS,
      },
      beat: DRIVE,
      fill: SNARE_FILL,
      crash: true,
    },
    {
      name: 'chorus',
      chords: 'C | D | G | Em | C | D | Bsus4 | B',
      lines: {
        lead: bars(
          'G5:6 E5 G5:4 C6:4',
          'A5:6 F#5 D5:4 A5:4',
          hoppy_motif('G5 B5 D6 B5 G5 D5'),
          'E5:10 . E5 F#5',
          'G5:6 E5 G5:4 C6:4',
          'D6:6 C6 B5 A5:4 G5',
          'F#5:6 E5 F#5:4 B5:4',
          'B5:8 F#5:4 D#5:4',
        ),
        guitar: '1:6 1:6 1:4',
        organ: 'x:16',
        bass: EIGHTHS,
      },
      beat: CHORUS,
      fill: TOM_FILL,
      crash: true,
    },
    {
      name: 'riff',
      chords: 'Em7 | Em7 | Em7 | Em7',
      lines: { guitar: RIFF, riff_bass: RIFF, organ: '.:16 | .:8 x:3 x:3 x' },
      beat: DRIVE,
      fill: SNARE_FILL,
      crash: true,
    },
    {
      name: 'rebase',
      chords: 'Am7 | Am7 | Em | Em | Cmaj7 | D | F#m7b5 | B7',
      lines: {
        lead: bars(
          hoppy_motif('A4 C5 A5 G5 D5 E5'),
          '.:8 D5:4 C5:4',
          'B4:12 .:4',
          '.:8 G4 A4 B4:4',
          'C5:8 E5:8',
          'D5:8 F#5:8',
          'E5:8 A5:8',
          'B5:12 .:4',
        ),
        arpeggio: '1 5 8 10 12 10 8 5 1 5 8 10 12 10 8 5',
        organ: 'x:16',
        bass: '1:10 1 5:4',
      },
      beat: { kick: 'X... .... ..x. ....', snare: '.... .... X... ....', hat: 'x.o. x.o. x.o. x.o.' },
      fill: ROLL,
    },
    {
      name: 'solo',
      chords: 'Em | G | D | Am | C | D | B7 | B7',
      lines: {
        lead: bars(
          HIGH_MOTIF,
          'D6:1 B5:1 G5:1 B5:1 D6:1 B5:1 G5:1 B5:1 D6:4 B5 G5',
          'A5:1 F#5:1 D5:1 F#5:1 A5:1 F#5:1 D5:1 F#5:1 A5:4 B5 D6',
          'C6:6 B5:1 A5:1 E5:8',
          'E5:1 F#5:1 G5:1 A5:1 G5 C6 E6:4 D6 C6',
          'D6:3 A5:3 F#5 A5:1 B5:1 D6:6',
          'D#6:6 B5 A5:4 F#5:4',
          'B5:1 A5:1 F#5:1 D#5:1 A5:1 F#5:1 D#5:1 B4:1 F#4:6 .',
        ),
        guitar: '1:3 1:3 1:4 1 1 1',
        organ: 'x:16',
        bass: GALLOP,
      },
      beat: CHORUS,
      fill: TOM_FILL,
      crash: true,
    },
  ],
} satisfies Score;
