// Plays one note of a patch.
import { SAMPLE_RATE, type Signal, mix_into, silence, to_frames } from '../signal.ts';
import { Filter } from './filter.ts';
import { noise_source, oscillate } from './oscillator.ts';
import type { Envelope, Layer, Modulator, Patch, Sweep } from './patch.ts';

/** Pitch, FM depth and cut-off are worked out this often. */
const CONTROL_FRAMES = 8;
const SIXTY_DECIBELS = Math.log(1000);
/** Stacked oscillators start this far apart, so that they do not begin with one spike. */
const STACK_PHASE_GAP = 0.37;

const fall = (time: number, seconds: number): number => Math.exp((-SIXTY_DECIBELS * time) / seconds);
const wobble = (time: number, hz: number): number => Math.sin(2 * Math.PI * hz * time);

function semitones_off({ bend, slide, vibrato }: Layer, time: number): number {
  let semitones = 0;
  if (bend) semitones += bend[0] * fall(time, bend[1]);
  if (slide) semitones += slide[0] * Math.min(1, time / slide[1]);
  if (vibrato) semitones += vibrato[0] * wobble(time, vibrato[1]) * Math.min(1, (time / (vibrato[2] || 1e-6)) ** 2);
  return semitones;
}

const depth_at = ({ index, seconds, rest = 0 }: Modulator, time: number): number =>
  (seconds ? rest + (index - rest) * fall(time, seconds) : index) / (2 * Math.PI);

const cutoff_at = ({ hz, to_hz = hz, seconds = 1 }: Sweep, time: number): number =>
  hz * (to_hz / hz) ** Math.min(1, time / seconds);

function generate(layer: Layer, hz: number, frames: number, seed: number): Float32Array {
  const { wave, stack = [1], fm = [] } = layer;
  const samples = new Float32Array(frames);
  if (wave === 'noise') return samples.map(noise_source(seed));
  const depths = new Float64Array(fm.length);
  for (const [place, ratio] of stack.entries()) {
    let cycles = place * STACK_PHASE_GAP;
    let step = 0;
    for (let frame = 0; frame < frames; frame++) {
      if (frame % CONTROL_FRAMES === 0) {
        const time = frame / SAMPLE_RATE;
        step = (hz * ratio * 2 ** (semitones_off(layer, time) / 12)) / SAMPLE_RATE;
        for (let index = 0; index < fm.length; index++) depths[index] = depth_at(fm[index], time);
      }
      let bent = cycles;
      for (let index = 0; index < fm.length; index++) bent += depths[index] * wobble(cycles, fm[index].ratio);
      samples[frame] += oscillate(wave, bent, step) / Math.sqrt(stack.length);
      cycles += step;
    }
  }
  return samples;
}

function colour(samples: Float32Array, { drive, filter: sweep, tremolo }: Layer): void {
  const filter = sweep && new Filter(sweep.kind, sweep.hz, sweep.resonance);
  for (let frame = 0; frame < samples.length; frame++) {
    const time = frame / SAMPLE_RATE;
    let sample = drive ? Math.tanh(samples[frame] * drive) : samples[frame];
    if (sweep?.to_hz && frame % CONTROL_FRAMES === 0) filter?.tune(cutoff_at(sweep, time));
    if (filter) sample = filter.pass(sample);
    samples[frame] = tremolo ? sample * (1 - tremolo[0] * (0.5 - 0.5 * wobble(time, tremolo[1]))) : sample;
  }
}

function shape(samples: Float32Array, [attack, decay, sustain, release]: Envelope, held_frames: number): void {
  const attack_frames = Math.max(1, to_frames(attack));
  const [decay_share, release_share] = [fall(1 / SAMPLE_RATE, decay), fall(1 / SAMPLE_RATE, release)];
  let level = 0;
  for (let frame = 0; frame < samples.length; frame++) {
    if (frame >= held_frames) level *= release_share;
    else if (frame <= attack_frames) level = frame / attack_frames;
    else level = sustain + (level - sustain) * decay_share;
    samples[frame] *= level;
  }
}

export function play_note(patch: Patch, hz: number, seconds: number): Signal {
  const length_of = (layer: Layer): number => to_frames((layer.hold ?? seconds) + layer.envelope[3]);
  const note = silence(Math.max(...patch.map((layer) => to_frames(layer.at ?? 0) + length_of(layer))));
  for (const [index, layer] of patch.entries()) {
    const samples = generate(layer, layer.hz ?? hz, length_of(layer), index);
    colour(samples, layer);
    shape(samples, layer.envelope, to_frames(layer.hold ?? seconds));
    mix_into(note, [samples], layer.level, to_frames(layer.at ?? 0), layer.pan);
  }
  return note;
}
