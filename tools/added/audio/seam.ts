// Removes the click where a track's end jumps back to its loop point.
import { type Signal, to_frames } from '../../audio/signal.ts';

/** An MP3 rings for this long at its first and last samples. */
const EDGE_FRAMES = 48;
const NEARBY_FRAMES = to_frames(0.01);
/** A seam clicks if it bends this many times as sharply as the music near it. */
const MOST_BEND = 1.5;
const BLEND_FRAMES = to_frames(0.006);
const PREDICTOR_ORDER = 32;
const PREDICTOR_FRAMES = 2048;

function clicks(channel: Float32Array, loop_frame: number): boolean {
  const joined = [...channel.subarray(-NEARBY_FRAMES), ...channel.subarray(loop_frame, loop_frame + NEARBY_FRAMES)];
  const bends = joined.slice(2).map((next, index) => Math.abs(next - 2 * joined[index + 1] + joined[index]));
  const at_seam = bends.splice(NEARBY_FRAMES - EDGE_FRAMES, 2 * EDGE_FRAMES);
  return Math.max(...at_seam) > MOST_BEND * Math.max(...bends);
}

/** The coefficients of a stable linear predictor, by Burg's method. The first is 1. */
function fit_predictor(samples: Float32Array): number[] {
  let [forward, backward, coefficients] = [[...samples], [...samples], [1]];
  for (let order = 1; order <= PREDICTOR_ORDER; order++) {
    const [ahead, behind] = [forward.slice(1), backward.slice(0, -1)];
    const energy = ahead.reduce((sum, value, index) => sum + value ** 2 + behind[index] ** 2, 1e-12);
    const reflection = (-2 * ahead.reduce((sum, value, index) => sum + value * behind[index], 0)) / energy;
    forward = ahead.map((value, index) => value + reflection * behind[index]);
    backward = behind.map((value, index) => value + reflection * ahead[index]);
    coefficients = [...coefficients, 0].map((value, index, all) => value + reflection * all[order - index]);
  }
  return coefficients;
}

/** The `count` samples that would most likely have come before `samples`. */
function predict_before(samples: Float32Array, count: number): Float32Array {
  const weights = fit_predictor(samples).slice(1);
  const known = [...samples.subarray(0, PREDICTOR_ORDER)];
  for (let made = 0; made < count; made++) {
    known.unshift(-weights.reduce((sum, weight, index) => sum + weight * known[index], 0));
  }
  return Float32Array.from(known.slice(0, count));
}

/** A track with no intro has nothing before its loop point, so that is predicted, along with its ringing first samples. */
function make_lead_in(channel: Float32Array, loop_frame: number): Float32Array {
  const sound_from = loop_frame + EDGE_FRAMES;
  const predicted = predict_before(
    channel.subarray(sound_from, sound_from + PREDICTOR_FRAMES),
    BLEND_FRAMES + EDGE_FRAMES,
  );
  channel.set(predicted.subarray(BLEND_FRAMES), loop_frame);
  return predicted.subarray(0, BLEND_FRAMES);
}

/** Eases the end into the samples that lead up to `loop_frame`. A clean seam is left as it is. */
export function mend_seam(track: Signal, loop_frame: number): void {
  const has_intro = loop_frame >= BLEND_FRAMES;
  for (const channel of track.filter((samples) => clicks(samples, loop_frame))) {
    const lead_in = has_intro
      ? channel.subarray(loop_frame - BLEND_FRAMES, loop_frame)
      : make_lead_in(channel, loop_frame);
    const end = channel.subarray(-BLEND_FRAMES);
    for (let frame = 0; frame < BLEND_FRAMES; frame++) {
      const share = Math.sin((Math.PI / 2) * Math.min(1, frame / (BLEND_FRAMES - EDGE_FRAMES))) ** 2;
      end[frame] += (lead_in[frame] - end[frame]) * share;
    }
  }
}
