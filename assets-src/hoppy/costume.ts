// What Hoppy wears in one campaign. The rig, the poses and the anchors are the same in every costume.
import type { Figure } from '../kit/figure.ts';
import type { Ears } from './ears.ts';
import type { EyeSocket } from './eyes.ts';
import type { HeadAngle } from './head.ts';
import type { HoppyPalette } from './palette.ts';
import type { Skeleton } from './skeleton.ts';

/** Behind the ears; on the fur and under the eyes (from behind, clipped to the skull); over everything. */
export type HeadLayer = 'behind' | 'on_fur' | 'on_top';

interface Head {
  angle: HeadAngle;
  ears: Ears;
  /** A shut eye is only a line, so a mask must leave a hole for it. */
  shut_eyes: EyeSocket[];
  palette: HoppyPalette;
}

/** Draws in the head's own units. */
export type DrawHeadwear = (figure: Figure, head: Head) => void;

export interface Costume {
  palette: HoppyPalette;
  /** Whatever flies from his neck, along the pose's `scarf`. */
  draw_trailing(figure: Figure, skeleton: Skeleton, palette: HoppyPalette): void;
  /** Clipped to his torso. */
  draw_markings(figure: Figure, skeleton: Skeleton, palette: HoppyPalette): void;
  headwear: Partial<Record<HeadLayer, DrawHeadwear>>;
}
