// Characters as the story draws them: close up, so with a finer line than in the game.
import type { Pose } from '../../hoppy/pose.ts';
import { draw_hoppy } from '../../hoppy/rig.ts';
import type { Weapon } from '../../hoppy/weapon.ts';
import { Figure } from '../../kit/figure.ts';
import type { Svg } from '../../kit/svg.ts';

export const STORY_LINE = 0.66;

export const hoppy = (pose: Pose, rim: string, weapon?: Weapon): Svg =>
  draw_hoppy(new Figure(STORY_LINE), pose, { weapon }).svg(rim, 0.7);

/** A prop in the actors' ink. */
export function inked_prop(rim: string, draw: (figure: Figure) => unknown): Svg {
  const figure = new Figure(STORY_LINE);
  draw(figure);
  return figure.svg(rim, 0.7);
}
