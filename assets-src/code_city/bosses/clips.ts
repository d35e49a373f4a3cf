import type { Clip, Frame } from '../../../tools/assets/index.ts';

/** Frames a second for the clips that loop. Any other clip plays once. */
export type LoopRates = Record<string, number>;

const ONE_SHOT_FPS = 4;

/** Turns a character's poses, listed by clip, into the clips of its sheet. */
export function clips_of<Pose>(
  poses: Record<string, Pose[]>,
  rates: LoopRates,
  frame_of: (pose: Pose) => Frame,
): Record<string, Clip> {
  return Object.fromEntries(
    Object.entries(poses).map(([name, list]) => [
      name,
      { fps: rates[name] ?? ONE_SHOT_FPS, loop: name in rates, frames: list.map(frame_of) },
    ]),
  );
}
