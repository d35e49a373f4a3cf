// Two drum kits, and the fills that the tracks share.
import { type Beat, type Drum, type Layer, struck } from '../../tools/audio/index.ts';

const hiss = (kind: 'band' | 'high', hz: number, decay: number, level = 1): Layer => ({
  wave: 'noise',
  filter: { kind, hz },
  level,
  ...struck(decay),
});

/** Squares at unrelated pitches, of which only the clashing overtones are kept. */
const metal = (hz: number, decay: number): Layer => ({
  wave: 'square',
  hz: 317,
  stack: [1, 1.447, 1.617, 1.927, 2.503, 2.664],
  filter: { kind: 'high', hz, resonance: 1.2 },
  ...struck(decay),
});

const skin = (hz: number, semitones: number, settle: number, decay: number): Layer => ({
  wave: 'sine',
  hz,
  bend: [semitones, settle],
  drive: 1.4,
  ...struck(decay),
});

const tom = (hz: number, pan: number): Drum => ({
  patch: [skin(hz, 9, 0.3, 0.5), hiss('band', 1800, 0.06, 0.5)],
  level: -3,
  pan,
});

export const MACHINE_KIT: Record<string, Drum> = {
  kick: { patch: [skin(52, 26, 0.13, 0.45), hiss('band', 3200, 0.02, 0.5)], level: 0 },
  snare: { patch: [{ ...skin(190, 7, 0.08, 0.17), level: 0.6 }, hiss('band', 3800, 0.28, 1.3)], level: -1.5 },
  clap: {
    patch: [0, 0.011, 0.023].map((at, slap) => ({ ...hiss('band', 1500, slap === 2 ? 0.3 : 0.04), at })),
    level: -2.5,
  },
  rim: { patch: [skin(820, 4, 0.02, 0.05), hiss('band', 2600, 0.03)], level: -10, pan: -0.3 },
  hat: { patch: [metal(7500, 0.08), hiss('band', 9000, 0.07, 0.4)], level: -12, pan: 0.3 },
  open_hat: { patch: [metal(7000, 0.4), hiss('band', 8500, 0.35, 0.4)], level: -9.5, pan: 0.3 },
  high_tom: tom(175, -0.45),
  low_tom: tom(110, 0.45),
  crash: {
    patch: [metal(4500, 2.2), ...[-0.7, 0.7].map((pan) => ({ ...hiss('band', 6500, 2.6, 0.7), pan }))],
    level: -5,
  },
};

export const ROCK_KIT: Record<string, Drum> = {
  ...MACHINE_KIT,
  kick: { patch: [skin(60, 22, 0.09, 0.3), hiss('band', 2600, 0.035, 0.8)], level: -0.5 },
  snare: {
    patch: [skin(175, 9, 0.07, 0.24), hiss('band', 2200, 0.4, 1.5), hiss('high', 5000, 0.2, 0.3)],
    level: 0,
  },
};

export const SNARE_FILL: Beat = {
  kick: 'X... X... X... X...',
  snare: '.... X..o x.xo xxXX',
  hat: 'x.x. x.x. .... ....',
};

export const TOM_FILL: Beat = {
  kick: 'X... ..X. X... X...',
  snare: '.... X... Xx.. ....',
  hat: 'x.x. x.x. .... ....',
  high_tom: '.... .... ..Xx x...',
  low_tom: '.... .... .... .xXX',
};

export const ROLL: Beat = {
  kick: 'X... X... X... X...',
  snare: 'o.o. oooo xxxx XXXX',
};
