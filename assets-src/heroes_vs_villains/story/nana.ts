// Nana Hop without her coffee pot, so that a scene can put something else in her hands.
import { ALLY_POSES, type Feeling } from '../../code_city/allies/poses.ts';
import type { Figure } from '../../kit/figure.ts';
import { type Point, limb, oval } from '../../kit/geometry.ts';
import { farther } from '../../kit/palette.ts';
import { FROCK, FUR, SHAWL, draw_frock, draw_head, draw_slipper } from '../enemies/nana_hop.ts';

export interface NanaPose {
  feeling: Feeling;
  near_hand: Point;
  far_hand: Point;
  /** The feet, and how far their toes turn up. */
  feet: Point[];
  toes: number;
  /** Draws what she holds in her far hand, which is at the origin. */
  hold: () => void;
}

export function nana(figure: Figure, { feeling, near_hand, far_hand, feet, toes, hold }: NanaPose): void {
  feet.forEach(([x, y], index) => {
    figure.limb(limb([3 - index * 9, -16], [x, y - 3], 6, -1), [4.2, 3.4], FUR);
    figure.at([x, y], toes, 1, () => draw_slipper(figure, index ? SHAWL : farther(SHAWL)));
  });
  figure.limb(limb([9, -43], far_hand, 11, 1), [4.6, 4, 3.4], farther(FROCK));
  draw_frock(figure);
  figure.limb(limb([-10, -41], near_hand, 11, 1), [4.6, 4.2, 3.6], SHAWL);
  figure.part(oval(...near_hand, 4.2), FUR, { shade: 1.4 });
  figure.at([5, -60], 0, 1, () => draw_head(figure, { ...ALLY_POSES.idle[0], feeling }));
  figure.at(far_hand, 0, 1, hold);
  figure.part(oval(...far_hand, 4.2), FUR, { shade: 1.4 });
}
