// The celebration: a fanfare on square waves alone, and the loop that follows it. Both are cut to an exact length.
import type { Score } from '../../tools/audio/index.ts';
import { MACHINE_KIT, SNARE_FILL } from './drums.ts';
import { BELL, BRASS, ELECTRIC_PIANO, ROUND_BASS, SQUARE, STRINGS } from './instruments.ts';
import { bars, hoppy_motif } from './motif.ts';

const MOTIF = hoppy_motif('F4 A4 F5 E5 A4 C5');

const tempo_to_fit = (bar_count: number, seconds: number): number => (bar_count * 4 * 60) / seconds;

export const VICTORY_JINGLE: Score = {
  key: 'F major',
  tempo: tempo_to_fit(2, 3.5),
  reverb_seconds: 0.9,
  parts: {
    lead: { patch: SQUARE, transpose: 12, level: 0, reverb: 0.2 },
    second: { patch: SQUARE, level: -4, pan: -0.4, reverb: 0.2 },
    ripple: { patch: SQUARE, low: 'F3', step: 1, gate: 0.6, level: -8, pan: 0.4, reverb: 0.2 },
    bass: { patch: SQUARE, low: 'F2', level: -4 },
  },
  intro: [
    {
      name: 'merge successful',
      chords: 'F | Bb C7 F F',
      lines: {
        lead: bars(MOTIF, 'Bb4:1 C5:1 D5 C5:1 D5:1 E5 F5:7 .:1'),
        second: bars(hoppy_motif('C5 F5 A5 G5 F5 A5'), 'F5:4 G5 Bb5 A5:7 .:1'),
        ripple: '1 3 5 8 1 3 5 8 1 3 5 8 1 3 5 8 | 1 3 5 8 1 3 5 7 5 8 10 12 15:3 .',
        bass: '1 1 1:3 5:3 3 5:4 | 1:4 1:4 1:7 .:1',
      },
    },
  ],
  loop: [],
};

export const VICTORY_LOOP: Score = {
  key: 'F major',
  tempo: tempo_to_fit(8, 16.552),
  swing: 0.1,
  reverb_seconds: 1.6,
  parts: {
    lead: { patch: BRASS, level: 0, reverb: 0.3, echo: 0.2 },
    bell: { patch: BELL, low: 'C5', level: -10, pan: 0.4, reverb: 0.4, echo: 0.3 },
    piano: { patch: ELECTRIC_PIANO, low: 'F3', level: -4, reverb: 0.2, duck: 0.2 },
    strings: { patch: STRINGS, low: 'A3', gate: 1, level: -9, reverb: 0.4, duck: 0.5 },
    bass: { patch: ROUND_BASS, low: 'F1', level: -2.5, duck: 0.25 },
  },
  drums: { kit: MACHINE_KIT, level: -2, reverb: 0.12 },
  intro: [],
  loop: [
    {
      name: 'shipped',
      chords: 'F | Am7 | Bbmaj7 | C | Dm7 | Bbmaj7 | Gm7 | C7sus4 C7',
      lines: {
        lead: bars(
          MOTIF,
          '. C5 E5 G5 A5:4 G5 E5',
          hoppy_motif('Bb4 D5 Bb5 A5 D5 F5'),
          'G5:8 . E5 F5 G5',
          'A5:6 F5 D5:4 F5 A5',
          'Bb5:6 A5 F5:4 D5:4',
          'G5:3 A5:3 Bb5 D5:4 F5:4',
          'G5:8 E5:4 C5 .',
        ),
        bell: '. 5 8 5 . 3 5 8',
        piano: 'x:3 x:3 x . x:3 x:3',
        strings: 'x:8 x:8',
        bass: '1:3 1:1 . 8 1 5 8 5',
      },
      beat: {
        kick: 'X... X... X... X...',
        clap: '.... X... .... X...',
        hat: 'xo.o xo.o xo.o xo.o',
        open_hat: '..x. ..x. ..x. ..x.',
      },
      fill: SNARE_FILL,
      crash: true,
    },
  ],
};
