// The poses that the three allies share. Each ally's drawing interprets them.
import type { Point } from '../../kit/geometry.ts';

export type Feeling = 'content' | 'keen' | 'delighted' | 'startled' | 'dismayed';

export interface AllyPose {
  feeling: Feeling;
  /** How far it is above its resting height. */
  bob: number;
  lean: number;
  /** Above 1 is tall and thin. */
  stretch: number;
  /** The offset of the tool that it carries, and the tool's tilt. */
  reach: Point;
  swing: number;
  /** -1 to 1 through a step or a wingbeat. */
  stride: number;
}

const REST: AllyPose = { feeling: 'content', bob: 0, lean: 0, stretch: 1, reach: [0, 0], swing: 0, stride: 0 };
const pose = (changes: Partial<AllyPose>): AllyPose => ({ ...REST, ...changes });

export const ALLY_POSES = {
  idle: [
    pose({ stride: 0.3 }),
    pose({ bob: 1.5, reach: [0, 0.6], swing: 2, stride: -0.3, stretch: 1.01 }),
    pose({ bob: 3, reach: [0, 0.6], swing: 3, stride: 0.3, stretch: 1.025 }),
    pose({ bob: 1.5, reach: [0, -1], swing: 1, stride: -0.3, stretch: 1.01 }),
  ],
  move: [
    pose({ lean: 9, swing: -8, stride: 1, stretch: 0.98 }),
    pose({ lean: 11, swing: -12, bob: 3, reach: [0, 1], stretch: 1.03 }),
    pose({ lean: 9, swing: -9, stride: -1, stretch: 0.98 }),
    pose({ lean: 7, swing: -5, bob: 3, reach: [0, 1], stretch: 1.03 }),
  ],
  windup: [
    pose({ feeling: 'keen', lean: -9, reach: [-2, -22], swing: -22, stretch: 1.04, bob: 2, stride: 0.4 }),
    pose({ feeling: 'keen', lean: -13, reach: [-3, -28], swing: -32, stretch: 1.07, bob: 4, stride: -0.4 }),
  ],
  attack: [
    pose({ feeling: 'delighted', lean: 13, reach: [13, 2], swing: 34, stretch: 0.93, stride: 0.8 }),
    pose({ feeling: 'delighted', lean: 8, reach: [10, -2], swing: 22, bob: 2, stride: 0.5 }),
  ],
  hurt: [pose({ feeling: 'startled', lean: -17, reach: [4, -16], swing: 30, stretch: 1.12, bob: 7, stride: 1 })],
  defeat: [
    pose({ feeling: 'dismayed', lean: 8, reach: [-2, 9], swing: 48, stretch: 0.92, bob: -8 }),
    pose({ feeling: 'dismayed', lean: 11, reach: [-2, 10], swing: 54, stretch: 0.89, bob: -10, stride: -0.3 }),
  ],
} satisfies Record<string, AllyPose[]>;

/** Frames a second for the clips that loop. */
export const ALLY_RATES = { idle: 6, move: 8, windup: 6, defeat: 2 };
