// The building blocks of sound effects. Each returns a list of layers.
import {
  type Layer,
  type Patch,
  type SoundEffect,
  type Wave,
  read_note,
  struck,
  to_hz,
} from '../../tools/audio/index.ts';

export type Sounds = Record<string, SoundEffect>;

/** A blow's `seconds` are what is heard over the music; it takes this many times as long to die away. */
const RING = 1.6;

const semitones_between = (from_hz: number, end_hz: number): number => 12 * Math.log2(end_hz / from_hz);

/** `level` is in LU above or below a light punch. */
export const dry = (level: number, ...gestures: Patch[]): SoundEffect => ({ level, layers: gestures.flat() });
export const roomy = (level: number, ...gestures: Patch[]): SoundEffect => ({ ...dry(level, ...gestures), room: 0.8 });

export const after = (seconds: number, ...gestures: Patch[]): Patch =>
  gestures.flat().map((layer) => ({ ...layer, at: (layer.at ?? 0) + seconds }));

export const soft = (share: number, gesture: Patch): Patch =>
  gesture.map((layer) => ({ ...layer, level: (layer.level ?? 1) * share }));

export const changed = (changes: Partial<Layer>, gesture: Patch): Patch =>
  gesture.map((layer) => ({ ...layer, ...changes }));

export const repeated = (count: number, gap: number, gesture: (turn: number) => Patch): Patch =>
  Array.from({ length: count }, (_, turn) => after(turn * gap, gesture(turn))).flat();

/** The body of a blow. Its overdrive keeps it audible on speakers too small for its pitch. */
export const thump = (hz: number, seconds: number): Patch => [
  { wave: 'sine', hz, bend: [20, seconds * 0.6], drive: 2.5, ...struck(seconds * RING) },
];

/** The slap on top of a blow. */
export const crack = (hz: number, seconds: number): Patch => [
  {
    wave: 'noise',
    level: 2,
    filter: { kind: 'band', hz, to_hz: hz / 2, seconds, resonance: 0.9 },
    ...struck(seconds * RING),
  },
];

export const whoosh = (from_hz: number, end_hz: number, seconds: number): Patch => [
  {
    wave: 'noise',
    level: 2.5,
    filter: { kind: 'band', hz: from_hz, to_hz: end_hz, seconds, resonance: 2.2 },
    envelope: [seconds * 0.55, 1, 1, seconds],
    hold: seconds * 0.6,
  },
];

export const blast = (seconds: number): Patch => [
  ...thump(48, seconds * 0.8),
  {
    wave: 'noise',
    level: 1.8,
    drive: 3,
    filter: { kind: 'low', hz: 4500, to_hz: 160, seconds: seconds * 0.6 },
    tremolo: [0.35, 31],
    ...struck(seconds),
  },
];

/** Struck metal or, pitched high, glass. */
export const clang = (hz: number, seconds: number): Patch => [
  { wave: 'sine', hz, stack: [1, 1.59], fm: [{ ratio: 1.41, index: 2, seconds }], level: 0.7, ...struck(seconds) },
];

export const knock = (hz: number, seconds = 0.12): Patch => [
  { wave: 'sine', hz, stack: [1, 2.3], fm: [{ ratio: 1.7, index: 2.5, seconds: seconds / 3 }], ...struck(seconds) },
];

export const glide = (wave: Wave, from_hz: number, end_hz: number, seconds: number): Patch => [
  {
    wave,
    hz: from_hz,
    slide: [semitones_between(from_hz, end_hz), seconds],
    filter: { kind: 'low', hz: 5000 },
    envelope: [0.004, seconds * 4, 0.2, 0.08],
    hold: seconds,
    level: 0.6,
  },
];

/** A throat: a rough buzz through one resonance. */
export const growl = (from_hz: number, end_hz: number, seconds: number, mouth_hz = 800): Patch =>
  changed(
    {
      stack: [1, 1.02],
      vibrato: [0.8, 27, 0],
      drive: 3,
      level: 1.3,
      filter: { kind: 'band', hz: mouth_hz, to_hz: mouth_hz * 0.6, seconds, resonance: 2.5 },
    },
    glide('saw', from_hz, end_hz, seconds),
  );

export const zap = (from_hz: number, end_hz: number, seconds: number): Patch =>
  changed({ fm: [{ ratio: 0.37, index: 3 }] }, glide('sine', from_hz, end_hz, seconds));

function tune(notes: string, gap: number, voice: (hz: number, is_last: boolean) => Patch): Patch {
  const names = notes.split(' ');
  return repeated(names.length, gap, (turn) => voice(to_hz(read_note(names[turn])), turn === names.length - 1));
}

/** Square-wave notes, of which the last rings on. */
export const beeps = (notes: string, gap: number, ring = gap * 3): Patch =>
  tune(notes, gap, (hz, is_last) => [
    {
      wave: 'square',
      hz,
      level: 0.45,
      filter: { kind: 'low', hz: 4500 },
      envelope: [0.002, 0.5, 0.4, is_last ? ring : 0.02],
      hold: gap * 0.85,
    },
  ]);

export const chimes = (notes: string, gap: number, ring = 0.5): Patch =>
  tune(notes, gap, (hz) => [
    { wave: 'sine', hz, level: 0.6, fm: [{ ratio: 3, index: 1.1, seconds: ring / 2 }], ...struck(ring) },
  ]);

/** Pieces landing one after another, each quieter. The golden ratio scatters their pitch and timing. */
export const debris = (count: number, piece: (pitch_share: number) => Patch): Patch =>
  repeated(count, 0.05, (turn) => {
    const scatter = (turn * 0.618) % 1;
    return after(0.04 + scatter * 0.03, soft(0.6 * 0.8 ** turn, piece(0.7 + scatter * 0.8)));
  });
