// Measures loudness, peaks and the seam of a loop.
import { SAMPLE_RATE, type Signal, to_decibels, to_frames } from './signal.ts';

type Biquad = [b0: number, b1: number, b2: number, a1: number, a2: number];

/** The two stages of ITU-R BS.1770's K-weighting, worked out for our sample rate from their analogue prototypes. */
function k_weighting(): Biquad[] {
  const stage = (hz: number, quality: number, zeros: (slope: number, scale: number) => number[]): Biquad => {
    const slope = Math.tan((Math.PI * hz) / SAMPLE_RATE);
    const scale = 1 / (1 + slope / quality + slope ** 2);
    return [...zeros(slope, scale), 2 * (slope ** 2 - 1) * scale, (1 - slope / quality + slope ** 2) * scale] as Biquad;
  };
  const [high_gain, band_gain, quality] = [1.584864701, 1.25872093, 0.707175237];
  const shelf = stage(1681.974451, quality, (slope, scale) => [
    (high_gain + (band_gain * slope) / quality + slope ** 2) * scale,
    2 * (slope ** 2 - high_gain) * scale,
    (high_gain - (band_gain * slope) / quality + slope ** 2) * scale,
  ]);
  return [shelf, stage(38.13547088, 0.500327037, () => [1, -2, 1])];
}

const K_WEIGHTING = k_weighting();
const HOP_FRAMES = to_frames(0.025);
const ABSOLUTE_GATE_LUFS = -70;
const RELATIVE_GATE_LU = -10;

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const to_lufs = (power: number): number => -0.691 + 10 * Math.log10(power);

/** Adds each hop's K-weighted energy to `energies`. Both filters run in one pass, as every part of a mix is metered. */
function add_energies(samples: Float32Array, energies: Float64Array): void {
  const [[b0, b1, b2, a1, a2], [c0, c1, c2, d1, d2]] = K_WEIGHTING;
  let shelf_first = 0;
  let shelf_second = 0;
  let first = 0;
  let second = 0;
  for (let hop = 0, frame = 0; frame < samples.length; hop++) {
    let energy = energies[hop];
    for (const end = Math.min(frame + HOP_FRAMES, samples.length); frame < end; frame++) {
      const input = samples[frame];
      const shelved = b0 * input + shelf_first;
      shelf_first = b1 * input - a1 * shelved + shelf_second + 1e-20;
      shelf_second = b2 * input - a2 * shelved;
      const middle = Math.fround(shelved);
      const output = c0 * middle + first;
      first = c1 * middle - d1 * output + second + 1e-20;
      second = c2 * middle - d2 * output;
      energy += Math.fround(output) * Math.fround(output);
    }
    energies[hop] = energy;
  }
}

/** K-weighted power, summed over the channels, in blocks of `hops` that overlap by three quarters. */
function block_powers(signal: Signal, hops: number): number[] {
  const energies = new Float64Array(Math.max(hops, Math.ceil(signal[0].length / HOP_FRAMES)));
  for (const channel of signal) add_energies(channel, energies);
  const powers: number[] = [];
  for (let start = 0; start + hops <= energies.length; start += hops / 4) {
    powers.push(mean([...energies.subarray(start, start + hops)]) / HOP_FRAMES);
  }
  return powers;
}

/** Integrated loudness in LUFS, after BS.1770: 400 ms blocks, gated so that rests do not count. */
export function loudness(signal: Signal): number {
  const audible = block_powers(signal, 16).filter((power) => to_lufs(power) > ABSOLUTE_GATE_LUFS);
  if (audible.length === 0) return -Infinity;
  const gate = to_lufs(mean(audible)) + RELATIVE_GATE_LU;
  return to_lufs(mean(audible.filter((power) => to_lufs(power) > gate)));
}

/** The loudest tenth of a second in LUFS, for sounds too short to integrate. */
export const burst_loudness = (signal: Signal): number => to_lufs(Math.max(...block_powers(signal, 4)));

/** In decibels below full scale. */
export function peak(signal: Signal): number {
  let largest = 0;
  for (const channel of signal) {
    for (let frame = 0; frame < channel.length; frame++) largest = Math.max(largest, Math.abs(channel[frame]));
  }
  return to_decibels(largest);
}

function mean_sample(samples: Float32Array): number {
  let sum = 0;
  for (let frame = 0; frame < samples.length; frame++) sum += samples[frame];
  return sum / samples.length;
}

export const dc_offset = (signal: Signal): number => Math.max(...signal.map(mean_sample).map(Math.abs));

/**
 * How sharply the wave kinks where its end jumps back to `loop_frame`, as a multiple of the sharpest kink in the 10 ms
 * on either side. Up to about 1, the seam is no different from the music round it.
 */
export function seam_kink(signal: Signal, loop_frame: number): number {
  const reach = to_frames(0.01);
  const kinks = signal.map((channel) => {
    const joined = [...channel.subarray(-reach), ...channel.subarray(loop_frame, loop_frame + reach)];
    const bends = joined.slice(2).map((next, index) => Math.abs(next - 2 * joined[index + 1] + joined[index]));
    const at_seam = bends.splice(reach - 2, 2);
    return Math.max(...at_seam) / Math.max(...bends);
  });
  return Math.max(...kinks);
}
