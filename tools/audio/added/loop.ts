// Where a maker's track loops, and the seam that this makes.
import { BadAudio, type Recording, seconds_of } from '../decode/recording.ts';
import { seam_kink } from '../measure.ts';
import { type Signal, to_frames } from '../signal.ts';

/** In seconds. The defaults are the file's start and end. */
export interface LoopSettings {
  loop_start?: number;
  loop_end?: number;
}

const SHORTEST_LOOP_SECONDS = 0.25;
/** An end that was rounded up, or that counts one sample too many, still means the file's end. */
const END_TOLERANCE_SECONDS = 0.001;
/** A seam with a sharper kink clicks. */
const MOST_KINK = 1.5;
const MEND_FRAMES = to_frames(0.005);

export const show_seconds = (seconds: number): string => `${Number(seconds.toFixed(3))} s`;

/** The loop's start and end in seconds. */
export function find_loop(recording: Recording, { loop_start = 0, loop_end }: LoopSettings): [number, number] {
  const length = seconds_of(recording);
  const past_end = (point: string, seconds: number): BadAudio =>
    new BadAudio(`the loop ${point} at ${show_seconds(seconds)}, past the track's end at ${show_seconds(length)}`);
  const end = loop_end ?? (recording.estimated_end ?? recording.channels[0].length) / recording.sample_rate;
  if (loop_start >= length) throw past_end('starts', loop_start);
  if (end > length + END_TOLERANCE_SECONDS) throw past_end('ends', end);
  if (end - loop_start < SHORTEST_LOOP_SECONDS) {
    const span = `from ${show_seconds(loop_start)} to ${show_seconds(end)}`;
    throw new BadAudio(`the loop runs ${span}, and must last ${SHORTEST_LOOP_SECONDS} s or more`);
  }
  return [loop_start, Math.min(end, length)];
}

/** Eases the end into the samples before `loop_frame`, if the jump would click. A clean seam is left as it is. */
export function mend_seam(track: Signal, loop_frame: number): void {
  for (const channel of track.filter((samples) => seam_kink([samples], loop_frame) > MOST_KINK)) {
    // With no intro, the loop's start is mirrored through its first sample, which keeps both value and slope.
    const lead_in = (back: number): number =>
      loop_frame >= MEND_FRAMES ? channel[loop_frame - back] : 2 * channel[loop_frame] - channel[loop_frame + back];
    for (let back = 1; back <= MEND_FRAMES; back++) {
      const share = (1 + Math.cos((Math.PI * back) / MEND_FRAMES)) / 2;
      channel[channel.length - back] += (lead_in(back) - channel[channel.length - back]) * share;
    }
  }
}
