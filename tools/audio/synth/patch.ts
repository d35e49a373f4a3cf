// An instrument or a sound effect, as data. Times are in seconds.
import type { FilterKind } from './filter.ts';

export type Wave = 'sine' | 'triangle' | 'saw' | 'square' | 'pulse' | 'noise';

/** `decay` and `release` are how long a fall of 60 dB takes. */
export type Envelope = [attack: number, decay: number, sustain: number, release: number];

/** Bends a layer's phase. Its depth falls from `index` to `rest`, which is what makes FM sound plucked or struck. */
export interface Modulator {
  ratio: number;
  index: number;
  seconds?: number;
  rest?: number;
}

export interface Sweep {
  kind: FilterKind;
  hz: number;
  /** Where the cut-off has moved to after `seconds`. */
  to_hz?: number;
  seconds?: number;
  resonance?: number;
}

/** One oscillator and what shapes it, in the order pitch, FM, drive, filter, envelope. */
export interface Layer {
  wave: Wave;
  envelope: Envelope;
  level?: number;
  pan?: number;
  /** A pitch of its own, instead of the note's. */
  hz?: number;
  /** Multiples of the pitch that sound together: `[0.996, 1.004]` is a chorus, `[1, 1.5]` a power chord. */
  stack?: number[];
  /** Starts this far from the pitch, and settles on it. */
  bend?: [semitones: number, seconds: number];
  /** Moves steadily away from the pitch. */
  slide?: [semitones: number, seconds: number];
  vibrato?: [semitones: number, hz: number, onset: number];
  tremolo?: [depth: number, hz: number];
  fm?: Modulator[];
  drive?: number;
  filter?: Sweep;
  /** When it starts, and how long it is held, if not for the length of the note. */
  at?: number;
  hold?: number;
}

export type Patch = Layer[];

/** An envelope that dies away by itself, however long the note is. */
export const struck = (decay: number, attack = 0.001): Pick<Layer, 'envelope' | 'hold'> => ({
  envelope: [attack, decay, 0, 0.005],
  hold: attack + decay,
});
