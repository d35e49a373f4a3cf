// Turns poses into the frames that the sheet builders bake.
import type { Clip, Frame } from '../../tools/assets/index.ts';
import { Figure } from '../kit/figure.ts';
import type { Clips, Pose } from './pose.ts';
import { type HoppyOptions, draw_hoppy, landmarks_of } from './rig.ts';

export const frame_of =
  (pose: Pose, options: HoppyOptions = {}): Frame =>
  () => {
    const { paw, tip, torso } = landmarks_of(pose, options.weapon);
    return { svg: draw_hoppy(new Figure(), pose, options).svg(), anchors: { paw, tip, torso } };
  };

export const drawn_clips = (clips: Clips, options: HoppyOptions = {}): Record<string, Clip> =>
  Object.fromEntries(
    Object.entries(clips).map(([name, { poses, fps, loop }]) => [
      name,
      { fps, loop, frames: poses.map((pose) => frame_of(pose, options)) },
    ]),
  );
