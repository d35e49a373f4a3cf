// Effects on whole signals: reverb, delay, ducking and limiting.
import { SAMPLE_RATE, type Signal, silence, to_frames, to_gain } from './signal.ts';
import { filter_signal } from './synth/filter.ts';

/** Primes, so that the lines' echoes never pile up on one another. */
const REVERB_LINE_FRAMES = [1117, 1361, 1637, 1949, 2269, 2647, 3001, 3433];
const DIFFUSER_FRAMES = [142, 379, 107, 277];
const DIFFUSION = 0.65;
/** The share of its treble that an echo keeps on each trip. */
const BRIGHTNESS = 0.55;
const ECHO_FEEDBACK = 0.4;
const DUCK_ATTACK_SECONDS = 0.004;
const LIMITER_ATTACK_SECONDS = 0.004;
const LIMITER_RELEASE_SECONDS = 0.08;

/** The input's middle without its bass, which would only muddy an echo. */
function thin_mono([left, right]: Signal): Float32Array {
  const mono = new Float32Array(left.length);
  for (let frame = 0; frame < mono.length; frame++) mono[frame] = (left[frame] + right[frame]) / 2;
  filter_signal([mono], 'high', 260);
  return mono;
}

function diffuse(samples: Float32Array, delay_frames: number): void {
  const line = new Float32Array(delay_frames);
  for (let frame = 0, place = 0; frame < samples.length; frame++, place = place + 1 === delay_frames ? 0 : place + 1) {
    const delayed = line[place];
    line[place] = samples[frame] + DIFFUSION * delayed;
    samples[frame] = delayed - DIFFUSION * line[place];
  }
}

/** The wet signal of a feedback delay network that falls by 60 dB in `seconds`. */
export function reverb(input: Signal, seconds: number): Signal {
  const source = thin_mono(input);
  for (const frames of DIFFUSER_FRAMES) diffuse(source, frames);
  const count = REVERB_LINE_FRAMES.length;
  const lines = REVERB_LINE_FRAMES.map((frames) => new Float32Array(frames));
  const gains = Float64Array.from(REVERB_LINE_FRAMES, (frames) => to_gain((-60 * frames) / to_frames(seconds)));
  const [places, dulled] = [new Int32Array(count), new Float64Array(count)];
  const wet = silence(source.length);
  for (let frame = 0; frame < source.length; frame++) {
    let sum = 0;
    for (let line = 0; line < count; line++) {
      dulled[line] += BRIGHTNESS * (lines[line][places[line]] * gains[line] - dulled[line]);
      sum += dulled[line];
      wet[line & 1][frame] += dulled[line] * (line & 2 ? -0.4 : 0.4);
    }
    // A Householder reflection feeds every line into every other without gaining or losing energy.
    const shared = source[frame] - (2 * sum) / count + 1e-18;
    for (let line = 0; line < count; line++) {
      lines[line][places[line]] = dulled[(line + 1) % count] + shared;
      if (++places[line] === lines[line].length) places[line] = 0;
    }
  }
  return wet;
}

/** The wet signal of a delay that bounces from left to right, duller each time. */
export function echo(input: Signal, seconds: number): Signal {
  const source = thin_mono(input);
  const delay = to_frames(seconds);
  const [left, right] = silence(source.length);
  let dulled = 0;
  for (let frame = delay; frame < source.length; frame++) {
    dulled += BRIGHTNESS * (source[frame - delay] + right[frame - delay] * ECHO_FEEDBACK - dulled) + 1e-18;
    left[frame] = dulled;
    right[frame] = left[frame - delay] * Math.sqrt(ECHO_FEEDBACK);
  }
  return [left, right];
}

/** Side-chain: pushes the signal down by `depth` at each trigger, and lets it swell back over `seconds`. */
export function duck(signal: Signal, triggers: number[], depth: number, seconds: number): void {
  const [attack, recovery] = [to_frames(DUCK_ATTACK_SECONDS), to_frames(seconds)];
  for (const trigger of triggers) {
    for (const channel of signal) {
      const end = Math.min(recovery, channel.length - trigger);
      for (let offset = Math.max(-attack, -trigger); offset < end; offset++) {
        const share = offset < 0 ? 1 + offset / attack : (1 - offset / recovery) ** 2;
        channel[trigger + offset] *= 1 - depth * share;
      }
    }
  }
}

/** A look-ahead limiter: the gain is already down when a peak arrives, so nothing is clipped. */
export function limit(signal: Signal, ceiling_decibels: number): void {
  const ceiling = to_gain(ceiling_decibels);
  const gains = new Float32Array(signal[0].length).fill(1);
  for (const channel of signal) {
    for (let frame = 0; frame < gains.length; frame++) {
      const size = Math.abs(channel[frame]);
      if (size * gains[frame] > ceiling) gains[frame] = ceiling / size;
    }
  }
  const attack_step = 1 / (LIMITER_ATTACK_SECONDS * SAMPLE_RATE);
  const release_share = 1 / (LIMITER_RELEASE_SECONDS * SAMPLE_RATE);
  for (let frame = gains.length - 2; frame >= 0; frame--) {
    gains[frame] = Math.min(gains[frame], gains[frame + 1] + attack_step);
  }
  for (let frame = 1; frame < gains.length; frame++) {
    gains[frame] = Math.min(gains[frame], gains[frame - 1] + (1 - gains[frame - 1]) * release_share);
  }
  for (const channel of signal) for (let frame = 0; frame < gains.length; frame++) channel[frame] *= gains[frame];
}
