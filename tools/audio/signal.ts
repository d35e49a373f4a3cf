export const SAMPLE_RATE = 44_100;

/** One array of samples for each channel. */
export type Signal = Float32Array[];

export const to_frames = (seconds: number): number => Math.round(seconds * SAMPLE_RATE);
export const to_gain = (decibels: number): number => 10 ** (decibels / 20);
export const to_decibels = (gain: number): number => 20 * Math.log10(gain);

export const silence = (frames: number): Signal => [new Float32Array(frames), new Float32Array(frames)];
export const excerpt = (signal: Signal, from: number, to?: number): Signal =>
  signal.map((channel) => channel.slice(from, to));

/** Left and right gains of equal power, for a place from -1 (left) to 1 (right). */
export function pan_gains(pan: number): number[] {
  const angle = ((pan + 1) * Math.PI) / 4;
  return [Math.SQRT2 * Math.cos(angle), Math.SQRT2 * Math.sin(angle)];
}

function add_scaled(into: Float32Array, from: Float32Array, scale: number): void {
  const frames = Math.min(from.length, into.length);
  for (let frame = 0; frame < frames; frame++) into[frame] += from[frame] * scale;
}

/** Whatever would fall past the target's end is dropped. */
export function mix_into(target: Signal, source: Signal, gain = 1, start = 0, pan = 0): void {
  for (const [side, side_gain] of pan_gains(pan).entries()) {
    add_scaled(target[side].subarray(start), source[side % source.length], gain * side_gain);
  }
}

export function amplify(signal: Signal, gain: number): void {
  for (const channel of signal) for (let frame = 0; frame < channel.length; frame++) channel[frame] *= gain;
}

export function fade_out(signal: Signal, seconds: number): void {
  for (const channel of signal) {
    const frames = Math.min(to_frames(seconds), channel.length);
    for (let left = 0; left < frames; left++) channel[channel.length - 1 - left] *= left / frames;
  }
}
