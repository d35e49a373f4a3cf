// The instruments that the tracks share.
import type { Layer, Patch } from '../../tools/audio/index.ts';

/** The same layer on both sides, tuned slightly apart. */
const wide = (layer: Layer, detune = 0.003, width = 0.7): Patch =>
  [-1, 1].map((side) => ({
    ...layer,
    pan: side * width,
    stack: (layer.stack ?? [1]).map((ratio) => ratio * (1 + side * detune)),
  }));

const SUB: Layer = { wave: 'sine', envelope: [0.004, 1, 0.8, 0.06], level: 0.7 };

export const SLAP_BASS: Patch = [
  SUB,
  {
    wave: 'sine',
    envelope: [0.002, 0.9, 0.5, 0.06],
    fm: [
      { ratio: 1, index: 4.2, seconds: 0.6, rest: 1.7 },
      { ratio: 7, index: 1.3, seconds: 0.14 },
    ],
  },
];

export const ROUND_BASS: Patch = [
  SUB,
  { wave: 'sine', envelope: [0.003, 1.2, 0.4, 0.08], fm: [{ ratio: 1, index: 2.8, seconds: 0.7, rest: 1.4 }] },
];

export const ACID_BASS: Patch = [
  SUB,
  {
    wave: 'saw',
    envelope: [0.002, 0.6, 0.6, 0.05],
    filter: { kind: 'low', hz: 2600, to_hz: 320, seconds: 0.13, resonance: 4 },
  },
];

export const GROWL_BASS: Patch = [
  SUB,
  {
    wave: 'saw',
    stack: [0.997, 1.003],
    drive: 2.5,
    envelope: [0.002, 0.5, 0.65, 0.05],
    filter: { kind: 'low', hz: 2600, to_hz: 750, seconds: 0.12, resonance: 1.3 },
    level: 0.8,
  },
];

export const ELECTRIC_PIANO: Patch = wide(
  {
    wave: 'sine',
    envelope: [0.002, 3, 0.1, 0.2],
    fm: [
      { ratio: 1, index: 2, seconds: 1.6, rest: 0.5 },
      { ratio: 14, index: 0.3, seconds: 0.25 },
    ],
  },
  0.0015,
);

export const ORGAN: Patch = wide(
  { wave: 'sine', stack: [0.5, 1, 2, 3, 4, 6], envelope: [0.008, 0.4, 0.8, 0.15], tremolo: [0.15, 6] },
  0.001,
);

export const STRINGS: Patch = wide({
  wave: 'saw',
  stack: [0.9965, 1.0035],
  envelope: [0.18, 1, 0.9, 0.9],
  filter: { kind: 'low', hz: 2400 },
});

export const COLD_PAD: Patch = wide({
  wave: 'pulse',
  envelope: [0.5, 1, 0.9, 1.2],
  filter: { kind: 'low', hz: 500, to_hz: 2400, seconds: 2, resonance: 2 },
});

export const BRASS: Patch = wide(
  {
    wave: 'saw',
    bend: [-0.5, 0.1],
    vibrato: [0.12, 5.5, 0.4],
    envelope: [0.012, 0.7, 0.7, 0.14],
    filter: { kind: 'low', hz: 5200, to_hz: 2600, seconds: 0.25, resonance: 1.1 },
  },
  0.003,
  0.5,
);

/** A power chord on each note, double-tracked. */
const guitar = (envelope: Layer['envelope'], to_hz: number): Patch =>
  wide(
    {
      wave: 'saw',
      stack: [1, 1.4983, 2.002],
      drive: 6,
      envelope,
      filter: { kind: 'low', hz: 3800, to_hz, seconds: 0.1, resonance: 1.1 },
    },
    0.002,
    0.9,
  );

export const OPEN_GUITAR: Patch = guitar([0.003, 2.5, 0.55, 0.1], 3000);
export const MUTED_GUITAR: Patch = guitar([0.002, 0.45, 0.15, 0.05], 900);

export const LEAD_GUITAR: Patch = [
  {
    wave: 'pulse',
    stack: [0.998, 1.002],
    bend: [-1, 0.12],
    vibrato: [0.3, 6, 0.35],
    drive: 1.5,
    envelope: [0.005, 1.5, 0.75, 0.12],
    filter: { kind: 'low', hz: 3400, resonance: 1.4 },
  },
];

export const FM_LEAD: Patch = [
  {
    wave: 'sine',
    bend: [-0.6, 0.08],
    vibrato: [0.2, 5.6, 0.35],
    envelope: [0.006, 0.8, 0.7, 0.14],
    fm: [
      { ratio: 1, index: 2.4, seconds: 0.8, rest: 1.5 },
      { ratio: 3, index: 0.7, seconds: 0.4, rest: 0.25 },
    ],
  },
  { wave: 'triangle', stack: [0.501], envelope: [0.006, 0.8, 0.7, 0.14], level: 0.35 },
];

export const SQUARE: Patch = [
  { wave: 'square', vibrato: [0.16, 6, 0.35], envelope: [0.003, 0.5, 0.65, 0.1], filter: { kind: 'low', hz: 5500 } },
];

export const GLASS_LEAD: Patch = [
  {
    wave: 'sine',
    vibrato: [0.1, 5, 0.6],
    envelope: [0.004, 1.4, 0.5, 0.25],
    fm: [{ ratio: 2, index: 2.2, seconds: 1.2, rest: 0.9 }],
  },
];

export const BELL: Patch = [
  { wave: 'sine', envelope: [0.001, 1.6, 0, 0.7], fm: [{ ratio: 3.5, index: 1.3, seconds: 0.9 }] },
  { wave: 'sine', stack: [2.002], envelope: [0.001, 0.8, 0, 0.4], level: 0.3 },
];

export const MARIMBA: Patch = [
  { wave: 'sine', envelope: [0.001, 0.9, 0, 0.4], fm: [{ ratio: 3, index: 1.8, seconds: 0.22, rest: 0.15 }] },
];

export const PLUCK: Patch = [
  {
    wave: 'pulse',
    envelope: [0.001, 0.4, 0.1, 0.08],
    filter: { kind: 'low', hz: 6000, to_hz: 1100, seconds: 0.11, resonance: 1.8 },
  },
];

/** Noise that climbs for a bar, into the next section. */
export const RISER: Patch = [-0.7, 0.7].map((pan) => ({
  wave: 'noise',
  pan,
  envelope: [1.8, 1, 1, 0.15],
  filter: { kind: 'band', hz: 400, to_hz: 7000, seconds: 1.8, resonance: 2.5 },
}));
