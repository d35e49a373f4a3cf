// Where a maker's track loops.
import { BadAudio, type Recording, seconds_of } from '../../audio/decode/recording.ts';

/** In seconds. The defaults are the file's start and end. */
export interface LoopSettings {
  loop_start?: number;
  loop_end?: number;
}

const SHORTEST_LOOP_SECONDS = 0.25;
/** An end that was rounded up, or that counts one sample too many, still means the file's end. */
const END_TOLERANCE_SECONDS = 0.001;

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
