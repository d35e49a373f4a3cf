// What every enemy's drawing has in common: its moods, its clips, and how a pose is inked.
import { Figure } from '../../kit/figure.ts';
import { type Point, mul } from '../../kit/geometry.ts';
import type { Svg } from '../../kit/svg.ts';
import type { Timing } from './timing.ts';

/** `fierce` lights sirens and screens, so it is used only in wind-ups. */
export type Mood = 'sly' | 'fierce' | 'roar' | 'hurt' | 'dizzy' | 'panic' | 'out';

export interface Pose {
  mood: Mood;
  /** Turns the whole figure about its middle; below 0 tips it backward. */
  spin?: number;
  /** Flattens (below 1) or stretches the whole figure toward the ground, keeping its bulk. */
  squash?: number;
  /** The frame on which the attack lands, which carries the smear. */
  is_contact?: boolean;
}

export type ClipName =
  | 'idle'
  | 'move'
  | 'windup'
  | 'attack'
  | 'hurt'
  | 'stunned'
  | 'grabbed'
  | 'airborne'
  | 'downed'
  | 'rising'
  | 'defeat';

/** An attack starts on its contact frame, because the windup is a clip of its own. */
export type Clips<EnemyPose extends Pose> = Record<ClipName, EnemyPose[]>;

export interface EnemySheet<EnemyPose extends Pose> {
  poses: Clips<EnemyPose>;
  /** Draws one pose, standing on 0,0 and facing right. */
  draw(pose: EnemyPose, faces_left: boolean): Svg;
  /** Mirrored lettering would read backward, so the sheet also gets left-facing clips. */
  has_lettering?: boolean;
  /** For the clips that differ from `USUAL_TIMING`. */
  timing?: Record<string, Timing>;
}

/** By the sheet's name. The bake finds every export named `SHEETS` in a campaign's enemies/ folder. */
export type EnemySheets<EnemyPose extends Pose> = Record<string, EnemySheet<EnemyPose>>;

export interface Build {
  /** How far above the ground the figure's middle is. */
  middle: number;
  rim: string;
  line_weight?: number;
  scale?: number;
}

export const PINK_RIM = '#ff8ad8';
export const ICE_RIM = '#8ff0e0';
export const EMBER_RIM = '#ffd98a';

/** Inks whatever `draw` draws, spun and squashed as the pose asks, with the origin on the ground. */
export function stage(build: Build, pose: Pose, faces_left: boolean, draw: (figure: Figure) => void): Svg {
  const figure = new Figure(build.line_weight, faces_left);
  const { spin = 0, squash = 1 } = pose;
  const middle: Point = [0, -build.middle];
  figure.at([0, 0], 0, mul([1 / Math.sqrt(squash), squash], build.scale ?? 1), () =>
    figure.at(middle, spin, 1, () => figure.at(mul(middle, -1), 0, 1, () => draw(figure))),
  );
  return figure.svg(build.rim);
}
