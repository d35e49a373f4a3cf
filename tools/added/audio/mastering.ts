// Turns a recording into the samples of a track or an effect, at the loudness of the game's own.
import { BadAudio, type Recording } from '../../audio/decode/recording.ts';
import { limit } from '../../audio/effects.ts';
import { burst_loudness, loudness, peak } from '../../audio/measure.ts';
import { TRACK_LUFS } from '../../audio/mixer.ts';
import { type Signal, amplify, excerpt, fade_out, to_frames, to_gain } from '../../audio/signal.ts';
import { PUNCH_LUFS } from '../../audio/sound_effect.ts';
import { filter_signal } from '../../audio/synth/filter.ts';
import { resample, to_mono, to_stereo } from './convert.ts';
import { type LoopSettings, find_loop } from './loop.ts';
import { mend_seam } from './seam.ts';

/** Leaves room for the encoder, whose peaks overshoot. */
const CEILING_DECIBELS = -3;
const SILENCE_LUFS = -65;
const TOLERANCE_LU = 0.2;
/** Limiting costs loudness, which the next pass makes up. Past this much gain, it would crush the recording. */
const MOST_MAKE_UP_DECIBELS = 18;
const LEVELLING_PASSES = 8;
const RUMBLE_HZ = 20;
/** Below an effect's peak. What is quieter at either end is dropped, so that it starts when it is played. */
const TRIM_DECIBELS = -48;
const FADE_SECONDS = 0.003;

function level_to(signal: Signal, lufs: number, measure: (signal: Signal) => number): Signal {
  const measured = measure(signal);
  if (measured < SILENCE_LUFS) throw new BadAudio('it is silent');
  for (let pass = 1, make_up = 0; ; pass++) {
    const result = excerpt(signal, 0);
    amplify(result, to_gain(lufs - measured + make_up));
    limit(result, CEILING_DECIBELS);
    const shortfall = lufs - measure(result);
    const is_last = pass === LEVELLING_PASSES || make_up === MOST_MAKE_UP_DECIBELS;
    if (Math.abs(shortfall) < TOLERANCE_LU || is_last) return result;
    // A limited signal gains far less than it is given.
    make_up = Math.min(make_up + (shortfall > 0 ? 1.5 : 1) * shortfall, MOST_MAKE_UP_DECIBELS);
  }
}

/** A filter would do this too, but would start from rest and so leave a step at the seam. */
function remove_dc(samples: Float32Array): void {
  let sum = 0;
  for (let frame = 0; frame < samples.length; frame++) sum += samples[frame];
  for (let frame = 0; frame < samples.length; frame++) samples[frame] -= sum / samples.length;
}

/** Stereo, and cut at the loop's end, since Godot loops from the end of a file. */
export async function master_track(recording: Recording, settings: LoopSettings): Promise<Signal> {
  const { sample_rate } = recording;
  const [start, end] = find_loop(recording, settings);
  const [from, to] = [start, end].map((seconds) => Math.round(seconds * sample_rate));
  const frames = to_frames(start) + to_frames(end - start);
  const sides: Signal = [];
  for (const side of to_stereo(recording).map((samples) => samples.subarray(0, to))) {
    remove_dc(side);
    const looped = (index: number): number =>
      index < 0 && from > 0 ? 0 : side[from + ((((index - from) % (to - from)) + to - from) % (to - from))];
    sides.push(await resample(side, sample_rate, frames, looped));
  }
  const track = level_to(sides, TRACK_LUFS, loudness);
  mend_seam(track, to_frames(start));
  return track;
}

function trim_silence(samples: Float32Array): Float32Array {
  const floor = to_gain(peak([samples]) + TRIM_DECIBELS);
  const is_heard = (sample: number): boolean => Math.abs(sample) >= floor;
  const end = samples.findLastIndex(is_heard) + 1 + to_frames(FADE_SECONDS);
  return samples.subarray(Math.max(0, samples.findIndex(is_heard) - 1), end);
}

/** Mono, because the game pans it. `level` is in LU above or below a light punch. */
export async function master_sound(recording: Recording, level: number): Promise<Signal> {
  const mono = to_mono(recording);
  remove_dc(mono);
  const samples = await resample(mono, recording.sample_rate, to_frames(mono.length / recording.sample_rate));
  filter_signal([samples], 'high', RUMBLE_HZ);
  const sound = [trim_silence(samples)];
  fade_out(sound, FADE_SECONDS);
  return level_to(sound, PUNCH_LUFS + level, burst_loudness);
}
