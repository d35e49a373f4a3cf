// A studio orchestra for a Saturday-morning cartoon.
import { type Beat, type Drum, type Layer, type Patch, struck } from '../../../tools/audio/index.ts';
import { ROCK_KIT } from '../drums.ts';

/** Brass brightens as the lips take hold, so its filter opens after the attack. */
const lips = (attack: number, hz: number, to_hz: number): Layer => ({
  wave: 'saw',
  stack: [0.998, 1.002],
  bend: [-0.7, 0.07],
  vibrato: [0.14, 5.6, 0.35],
  envelope: [attack, 0.6, 0.75, 0.13],
  filter: { kind: 'low', hz, to_hz, seconds: attack * 3, resonance: 1.3 },
});

export const TRUMPETS: Patch = [lips(0.014, 1600, 5200)];
export const HORNS: Patch = [lips(0.035, 600, 1700)];
export const TROMBONES: Patch = [{ ...lips(0.02, 500, 2400), drive: 1.6 }];

export const MUTED_TRUMPET: Patch = [
  { ...lips(0.01, 0, 0), filter: { kind: 'band', hz: 800, to_hz: 2300, seconds: 0.16, resonance: 2.4 } },
];

export const TUBA: Patch = [
  { wave: 'sine', envelope: [0.01, 0.6, 0.7, 0.08], level: 0.7 },
  {
    wave: 'saw',
    bend: [-0.6, 0.06],
    envelope: [0.012, 0.5, 0.6, 0.08],
    filter: { kind: 'low', hz: 1100, to_hz: 480, seconds: 0.15 },
  },
];

export const PICCOLO: Patch = [{ wave: 'triangle', vibrato: [0.18, 6, 0.2], envelope: [0.015, 0.5, 0.8, 0.08] }];

/** Short bows, for running figures. */
export const FIDDLES: Patch = [
  { wave: 'saw', stack: [0.996, 1.004], envelope: [0.012, 0.3, 0.5, 0.09], filter: { kind: 'low', hz: 3200 } },
];

export const TIMPANI: Patch = [
  { wave: 'sine', bend: [2, 0.08], drive: 1.3, ...struck(1.1) },
  { wave: 'sine', stack: [1.5, 1.99], level: 0.4, ...struck(0.6) },
  { wave: 'noise', filter: { kind: 'low', hz: 700 }, level: 0.6, ...struck(0.09) },
];

/** Played as a chord, it is a steam whistle. */
export const WHISTLE: Patch = [
  { wave: 'triangle', bend: [-2, 0.22], tremolo: [0.15, 11], envelope: [0.05, 1, 0.9, 0.2] },
  { wave: 'noise', filter: { kind: 'band', hz: 2400, resonance: 3 }, envelope: [0.04, 1, 0.8, 0.15], level: 0.2 },
];

export const BAND_KIT: Record<string, Drum> = {
  ...ROCK_KIT,
  chuff: {
    patch: [{ wave: 'noise', filter: { kind: 'band', hz: 1700, to_hz: 700, seconds: 0.1 }, ...struck(0.2, 0.008) }],
    level: -2,
    pan: -0.2,
  },
  thunder: {
    patch: [
      {
        wave: 'noise',
        tremolo: [0.5, 9],
        filter: { kind: 'low', hz: 1800, to_hz: 110, seconds: 0.9 },
        ...struck(3.2, 0.01),
      },
    ],
    level: 3,
  },
};

export const MARCH: Beat = { kick: 'X... .... X... ....', snare: 'X.oo X.o. X.oo xoxo' };
