// A piece of music, as data. docs/make/sound.md explains the notation.
import type { Patch } from '../synth/patch.ts';

/** Where a part sits in the mix. */
export interface Channel {
  /** Its loudness while it plays, in LU above or below the other parts. The mixer measures it and sets the fader. */
  level: number;
  pan?: number;
  /** Shares of it that are sent to the reverb and to the delay. */
  reverb?: number;
  echo?: number;
  /** How far each kick drum pushes it down, from 0 to 1. */
  duck?: number;
}

export interface Part extends Channel {
  patch: Patch;
  /** The bottom of the octave in which chords and their roots are played. */
  low?: string;
  /** Sixteenths in a note that gives no length. The default is 2. */
  step?: number;
  /** The share of its length for which a note is held. */
  gate?: number;
  transpose?: number;
}

export interface Drum {
  patch: Patch;
  /** In LU above or below the other drums. */
  level: number;
  pan?: number;
}

/** A grid for each drum: `X` is an accent, `x` a stroke, `o` a ghost note and `.` a rest. */
export type Beat = Record<string, string>;

export interface Section {
  name: string;
  /** One or two chords a bar. These set the section's length; lines and beats repeat to fill it. */
  chords: string;
  lines: Record<string, string>;
  beat?: Beat;
  /** Replaces the beat in the last bar. */
  fill?: Beat;
  /** Opens on a crash cymbal. */
  crash?: boolean;
}

export interface Score {
  /** Such as `A minor`. */
  key: string;
  /** Beats a minute. */
  tempo: number;
  /** The default is 4. A beat is four sixteenths. */
  beats_per_bar?: 3 | 4;
  /** How late every second sixteenth is, as a share of one. */
  swing?: number;
  reverb_seconds: number;
  parts: Record<string, Part>;
  drums?: Channel & { kit: Record<string, Drum> };
  /** Plays once. */
  intro: Section[];
  loop: Section[];
}

export const steps_per_bar = (score: Score): number => 4 * (score.beats_per_bar ?? 4);
