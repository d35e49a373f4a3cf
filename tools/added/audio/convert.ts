// Brings a recording to the game's channels and sample rate.
import libsamplerate from '@alexanderolsen/libsamplerate-js';
import type { Recording } from '../../audio/decode/recording.ts';
import { peak } from '../../audio/measure.ts';
import { SAMPLE_RATE, type Signal } from '../../audio/signal.ts';

/** The speaker of each channel, by the number of channels. `l` and `r` are surrounds, and `-` is the subwoofer. */
const WAV_LAYOUTS = ['C', 'LR', 'LRC', 'LRlr', 'LRClr', 'LRC-lr', 'LRC-Clr', 'LRC-lrlr'];
const VORBIS_LAYOUTS = ['C', 'LR', 'LCR', 'LRlr', 'LCRlr', 'LCRlr-', 'LCRlrC-', 'LCRlrlr-'];
/** ITU-R BS.775's downmix. */
const SPEAKER_GAINS: Record<string, [left: number, right: number]> = {
  L: [1, 0],
  R: [0, 1],
  C: [Math.SQRT1_2, Math.SQRT1_2],
  l: [Math.SQRT1_2, 0],
  r: [0, Math.SQRT1_2],
  '-': [0, 0],
};

function weighted_sum(channels: Signal, gains: number[]): Float32Array {
  const sum = new Float32Array(channels[0].length);
  for (const [index, channel] of channels.entries()) {
    for (let frame = 0; frame < sum.length; frame++) sum[frame] += channel[frame] * gains[index];
  }
  return sum;
}

export function to_stereo({ channels, format }: Recording): Signal {
  const speakers = [...(format === 'ogg' ? VORBIS_LAYOUTS : WAV_LAYOUTS)[channels.length - 1]];
  const gains_of = (side: number): number[] => speakers.map((speaker) => SPEAKER_GAINS[speaker][side]);
  return [0, 1].map((side) => weighted_sum(channels, gains_of(side)));
}

/** Sides of opposite polarity cancel in a sum, so their difference is taken if it is far louder. */
export function to_mono(recording: Recording): Float32Array {
  const sides = to_stereo(recording);
  const [sum, difference] = [0.5, -0.5].map((gain) => weighted_sum(sides, [0.5, gain]));
  return peak([difference]) > peak([sum]) + 12 ? difference : sum;
}

/**
 * The first `frames` of `samples` at the game's rate. The filter reads past both ends, so `beyond` gives the sample at
 * any index out there.
 */
export async function resample(
  samples: Float32Array,
  sample_rate: number,
  frames: number,
  beyond: (index: number) => number = () => 0,
): Promise<Float32Array> {
  // One second is a whole number of samples at both rates, so nothing shifts.
  const padded = new Float32Array(samples.length + 2 * sample_rate);
  padded.set(samples, sample_rate);
  for (let index = 0; index < sample_rate; index++) {
    padded[index] = beyond(index - sample_rate);
    padded[sample_rate + samples.length + index] = beyond(samples.length + index);
  }
  const converterType = libsamplerate.ConverterType.SRC_SINC_MEDIUM_QUALITY;
  const converter = await libsamplerate.create(1, sample_rate, SAMPLE_RATE, { converterType });
  try {
    return converter.simple(padded).slice(SAMPLE_RATE, SAMPLE_RATE + frames);
  } finally {
    converter.destroy();
  }
}
