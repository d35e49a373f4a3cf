// The road to the castle: a skipping march for pipe and lute, with the brass joining as the towers come in sight.
import type { Beat, Score } from '../../tools/audio/index.ts';
import { ROCK_KIT, SNARE_FILL, TOM_FILL } from './drums.ts';
import { BELL, BRASS, GLASS_LEAD, MARIMBA, PLUCK, ROUND_BASS, STRINGS } from './instruments.ts';
import { bars, hoppy_motif } from './motif.ts';

const ROAD_CHORDS = 'G | C | G | D | Em | C | Am7 D | G';
const TUNE = bars(
  hoppy_motif('G4 B4 G5 F#5 B4 D5'),
  'E5:3 G5:1 E5 C5 G5:4 E5:4',
  'D5 B4 D5 G5 B5:3 A5:1 G5:4',
  'F#5:3 E5:1 D5 E5 A4:6 .',
  hoppy_motif('E5 G5 E6 D6 G5 B5'),
  'C6:3 B5:1 A5 G5 E5:4 G5:4',
  'A5:3 G5:1 E5 C5 D5 F#5 A5 F#5',
  'G5:4 D5 B4 G4:4 .:4',
);
const OOM_PAH = '1:3 .:1 5:3 .:1 8:3 .:1 5:2 3:2';
const OFFBEATS = '. x:1 .:1 . x:1 .:1 . x:1 .:1 . x:1 x:1';
const MARCH: Beat = { kick: 'X... .... X... ..x.', snare: '.... X..o ..o. X.oo', hat: 'x.x. x.x. x.x. x.x.' };

export const MEADOW_MARCH: Score = {
  key: 'G major',
  tempo: 112,
  swing: 0.14,
  reverb_seconds: 1.5,
  parts: {
    pipe: { patch: GLASS_LEAD, gate: 0.85, level: 0, reverb: 0.3, echo: 0.15 },
    brass: { patch: BRASS, gate: 0.9, level: -1, reverb: 0.3 },
    lute: { patch: PLUCK, low: 'G3', level: -5, pan: -0.35, reverb: 0.2 },
    marimba: { patch: MARIMBA, low: 'G4', step: 1, level: -8, pan: 0.4, reverb: 0.25 },
    bell: { patch: BELL, low: 'G4', level: -8, pan: 0.3, reverb: 0.4, echo: 0.3 },
    strings: { patch: STRINGS, low: 'B3', gate: 1, level: -8, reverb: 0.4, duck: 0.2 },
    bass: { patch: ROUND_BASS, low: 'G1', level: -2.5, duck: 0.15 },
  },
  drums: { kit: ROCK_KIT, level: -4, reverb: 0.15 },
  intro: [
    {
      name: 'setting out',
      chords: 'G | D | C | D',
      lines: {
        brass: 'D4:3 D4:1 G4:4 B4:4 G4:4 | A4:3 A4:1 D5:12 | E5:3 D5:1 C5:4 G4:4 E5:4 | D5:12 .:4',
        strings: 'x:16',
        bass: '1:8 1:4 5:4',
      },
      fill: SNARE_FILL,
    },
  ],
  loop: [
    {
      name: 'the road',
      chords: ROAD_CHORDS,
      lines: { pipe: TUNE, lute: OFFBEATS, bass: OOM_PAH },
      beat: MARCH,
      fill: SNARE_FILL,
      crash: true,
    },
    {
      name: 'under the trees',
      chords: 'Em | Bm | C | G | Am | Em | A7 | D',
      lines: {
        pipe: bars(
          'B4:6 E5 G5:4 E5:4',
          'F#5:6 D5 B4:8',
          'C5 E5 G5 C6 B5 A5 G5:4',
          'D5:3 E5:1 D5 B4 D5:6 .',
          'C5:6 E5 A5:4 C6:4',
          'B5:6 G5 E5:8',
          'C#5 E5 G5 A5 C#6:4 A5:4',
          'D6:6 A5 F#5:4 D5:4',
        ),
        marimba: '1 . 5 8 . 5 3 5 1 . 5 8 . 10 8 5',
        strings: 'x:16',
        bass: '1:6 5 8:4 5:4',
      },
      beat: { kick: 'X... .... ..x. ....', rim: '.... X... .... X.x.', hat: 'x.o. x.o. x.o. x.o.' },
      fill: TOM_FILL,
    },
    {
      name: 'towers in sight',
      chords: ROAD_CHORDS,
      lines: { brass: TUNE, bell: '8:4 5:4 10:4 5:4', lute: OFFBEATS, strings: 'x:8 x:8', bass: OOM_PAH },
      beat: { ...MARCH, open_hat: '.... .... .... ..x.' },
      fill: SNARE_FILL,
      crash: true,
    },
  ],
};
