// Candy Survival: a fairground ska, with marimba and bells over an off-beat organ.
import type { Beat, Score } from '../../tools/audio/index.ts';
import { MACHINE_KIT, SNARE_FILL, TOM_FILL } from './drums.ts';
import { BELL, BRASS, MARIMBA, ORGAN, PLUCK, ROUND_BASS, SQUARE } from './instruments.ts';
import { bars, hoppy_motif } from './motif.ts';

const WALK_CHORDS = 'G | Em | C | D | G | Em | Am D | G';
const TUNE = bars(
  hoppy_motif('G4 B4 G5 D5 B4 D5'),
  'E5 G5 E5 B4 E5:3 G5:3 B5',
  hoppy_motif('C5 E5 C6 G5 E5 G5'),
  'A5 F#5 D5 F#5 A5:4 .:4',
  hoppy_motif('G5 B5 D6 B5 G5 D5'),
  'E5 G5 B5 G5 E6:3 D6:3 B5',
  'C6:3 A5:3 E5 F#5:3 A5:3 D6',
  'B5 A5 G5:6 .:6',
);
const CHORUS_CHORDS = 'C | D | Bm | Em | C | D | G | D7';
const CHORUS = bars(
  'E5:3 G5:3 C6:6 G5:4',
  'F#5:3 A5:3 D6:6 A5:4',
  'B5 . B5 A5 F#5:4 D5:4',
  'E5:3 G5:3 B5:6 .:4',
  'C6:3 G5:3 E5 G5 A5 C6:4',
  'D6:3 A5:3 F#5 A5 B5 D6:4',
  'B5:4 G5 B5 D6:6 .',
  'C6 A5 F#5 D5 A5:4 .:4',
);
const OFFBEATS = '. x:1 .:1 . x:1 .:1 . x:1 .:1 . x:1 .:1';
const OOMPAH = '1:3 .:1 5:3 .:1 8:3 .:1 5 3';

const SKANK: Beat = { kick: 'X... x... X... x...', clap: '.... X... .... X...', hat: '..x. ..x. ..x. ..xo' };
const GALLOP: Beat = { ...SKANK, hat: 'x..o x..o x..o x..o', open_hat: '..x. ..x. ..x. ..x.' };

export const CANDY_SURVIVAL: Score = {
  key: 'G major',
  tempo: 144,
  reverb_seconds: 1.2,
  parts: {
    marimba: { patch: MARIMBA, low: 'E4', level: 0, pan: -0.1, reverb: 0.25, echo: 0.15 },
    chip: { patch: SQUARE, gate: 0.75, level: -1.5, pan: 0.1, reverb: 0.2, echo: 0.2 },
    brass: { patch: BRASS, gate: 0.85, level: -1, reverb: 0.25 },
    bell: { patch: BELL, low: 'G4', level: -7, pan: 0.35, reverb: 0.4, echo: 0.3 },
    organ: { patch: ORGAN, low: 'A3', level: -5, pan: -0.25, reverb: 0.15 },
    sprinkles: { patch: PLUCK, low: 'G4', step: 1, level: -11, pan: 0.5, echo: 0.3 },
    bass: { patch: ROUND_BASS, low: 'G1', level: -2, duck: 0.2 },
  },
  drums: { kit: MACHINE_KIT, level: -2, reverb: 0.1 },
  intro: [
    {
      name: 'unwrapping',
      chords: 'C | D7',
      lines: { bell: '1 3 5 8 5 8 10:4', organ: OFFBEATS, bass: '1:8 1:4 5:4' },
      fill: SNARE_FILL,
    },
  ],
  loop: [
    {
      name: 'pick and mix',
      chords: WALK_CHORDS,
      lines: { marimba: TUNE, organ: OFFBEATS, bass: OOMPAH },
      beat: SKANK,
      fill: SNARE_FILL,
      crash: true,
    },
    {
      name: 'tall order',
      chords: CHORUS_CHORDS,
      lines: { brass: CHORUS, organ: OFFBEATS, bell: '8:8 5:8', bass: OOMPAH },
      beat: GALLOP,
      fill: TOM_FILL,
      crash: true,
    },
    {
      name: 'sticky fingers',
      chords: 'Em | Em | Am | D',
      lines: { marimba: '1 . 3 . 5:1 5:1 . 3 .', bell: '.:12 8:4', bass: '1 . . 1 . 5 8 5' },
      beat: { kick: 'X... ..x. .... x...', rim: '.... X... ..x. X..x' },
      fill: SNARE_FILL,
    },
    {
      name: 'seconds',
      chords: WALK_CHORDS,
      lines: { chip: TUNE, organ: OFFBEATS, sprinkles: '1 3 5 8 5 3 5 8 1 3 5 8 10 8 5 3', bass: OOMPAH },
      beat: SKANK,
      fill: SNARE_FILL,
      crash: true,
    },
    {
      name: 'sugar high',
      chords: CHORUS_CHORDS,
      lines: { brass: CHORUS, marimba: '. 5 8 5 . 3 5:1 8:1 5', organ: OFFBEATS, bass: '1 8 1 8 1 8 5 8' },
      beat: GALLOP,
      fill: TOM_FILL,
      crash: true,
    },
  ],
};
