import { reverb } from './effects.ts';
import { burst_loudness } from './measure.ts';
import { type Signal, amplify, fade_out, mix_into, silence, to_frames, to_gain } from './signal.ts';
import { filter_signal } from './synth/filter.ts';
import type { Patch } from './synth/patch.ts';
import { play_note } from './synth/voice.ts';

export interface SoundEffect {
  /** Each layer gives its own `hz` and `hold`. */
  layers: Patch;
  /** In LU above or below a light punch. */
  level: number;
  /** How long its reverb rings, in seconds. */
  room?: number;
}

export const PUNCH_LUFS = -15;
const CEILING = to_gain(-4);
/** Rounding a peak off costs loudness, which the next pass makes up. */
const LEVELLING_PASSES = 4;
const RUMBLE_HZ = 35;
const REVERB_SHARE = 0.25;
const FADE_SECONDS = 0.02;
const DEFAULT_HZ = 440;
const DEFAULT_HOLD_SECONDS = 0.1;

/** Peaks are rounded off rather than limited: that makes a blow denser, and leaves a quiet tone as it is. */
function saturate_to(signal: Signal, lufs: number): Signal {
  let result = signal;
  for (let pass = 0; pass < LEVELLING_PASSES; pass++) {
    amplify(signal, to_gain(lufs - burst_loudness(result)));
    result = signal.map((channel) => channel.map((sample) => CEILING * Math.tanh(sample / CEILING)));
  }
  return result;
}

/** Mono, because the game pans it. */
export function render_effect({ layers, level, room = 0 }: SoundEffect): Signal {
  if (layers.length === 0) throw new Error('The sound has no layers');
  const dry = play_note(layers, DEFAULT_HZ, DEFAULT_HOLD_SECONDS);
  const mixed = silence(dry[0].length + to_frames(room / 2 + FADE_SECONDS));
  mix_into(mixed, dry);
  if (room > 0) mix_into(mixed, reverb(mixed, room), REVERB_SHARE);
  const sound = saturate_to([mixed[0]], PUNCH_LUFS + level);
  filter_signal(sound, 'high', RUMBLE_HZ);
  fade_out(sound, FADE_SECONDS);
  return sound;
}
