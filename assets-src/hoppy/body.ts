// Hoppy from the neck down: hoodie, collar, shorts, limbs and tail.
import type { Figure } from '../kit/figure.ts';
import { type Shape, add, along, angle, blob, box, curve, length_of, oval, polar, sub, tube } from '../kit/geometry.ts';
import { INK, type Material, farther, mix } from '../kit/palette.ts';
import { HAND_SHAPES } from './hands.ts';
import type { HoppyPalette } from './palette.ts';
import type { Side } from './pose.ts';
import { SHOE_SHAPES } from './shoes.ts';
import type { Skeleton } from './skeleton.ts';

/** With the wrist closer to the shoulder than this, the forearm overlaps the upper arm and needs its own line. */
const FOLDED_ARM_SPAN = 17;

export class Body {
  constructor(
    private readonly figure: Figure,
    private readonly skeleton: Skeleton,
    private readonly palette: HoppyPalette,
  ) {}

  sleeve(side: Side): void {
    const { figure, palette } = this;
    const { spine, hand, hand_turn } = this.skeleton.arms[side];
    const cloth = this.lit(palette.hoodie, side);
    if (length_of(sub(hand.wrist, spine[0])) < FOLDED_ARM_SPAN) {
      figure.limb(curve([spine[0], spine[10]]), [4.4, 4.5, 4.2], cloth, { shade: 2.6 });
      figure.limb(curve([spine[10], spine[18]]), [4.2, 4.6, 5.2, 4.8], cloth, { shade: 2.6 });
    } else {
      const crease = along(curve('9,-5 11,-2 10.5,1'), spine, 20);
      const inside = (): void => figure.stroke(crease, 0.9, mix(cloth[1], INK, 0.45));
      // A fist that grows toward the viewer takes its sleeve with it.
      const swell = 1 + (hand.size - 1) * 0.55;
      figure.limb(spine.slice(0, 19), [4.3, 4, 4.4, 5.6 * swell, 5 * swell], cloth, { shade: 3.4, inside });
    }
    figure.at(hand.wrist, hand_turn, hand.size, () =>
      figure.part(box(-2.6, -4.9, 4, 9.8, 1.6), palette.trim, { shade: 1.4, cast: 0.6 }),
    );
  }

  hand(side: Side): void {
    const { hand, hand_turn } = this.skeleton.arms[side];
    // The thumb stays on top when the hand points backward.
    const thumb_side = polar(hand_turn)[0] < -0.2 ? -1 : 1;
    this.figure.at(add(hand.wrist, polar(hand_turn)), hand_turn, [hand.size, hand.size * thumb_side], () =>
      HAND_SHAPES[hand.shape](this.figure, this.palette),
    );
  }

  leg(side: Side): void {
    const { figure, palette } = this;
    const { spine, foot } = this.skeleton.legs[side];
    const draw_shoe = (): void =>
      figure.at(foot.ankle, foot.turn, foot.size, () => SHOE_SHAPES[foot.shape](figure, palette.gloves_and_shoes));

    figure.limb(spine.slice(8), [4, 3.1, 2.6 * foot.size, 3 * foot.size], palette.fur, { shade: 1.6 });
    if (foot.shape !== 'sole') draw_shoe();
    figure.part(tube(spine.slice(0, 13), [5, 6.4, 6.2, 4.6], false), this.lit(palette.shorts, side), {
      shade: 3.6,
      cast: 1.2,
    });
    figure.at(spine[12], angle(spine[11], spine[13]), 1, () =>
      figure.part(box(-1.4, -5.3, 3.2, 10.6, 1.5), palette.turn_ups, { shade: 1.4, cast: 0.8 }),
    );
    if (foot.shape === 'sole') draw_shoe();
  }

  seat(): void {
    this.figure.part(this.skeleton.on_torso(oval(0.5, 0, 6.5, 9.6)), this.palette.shorts, { ink: 0 });
  }

  tail(): void {
    const { figure, skeleton, palette } = this;
    const is_from_behind = skeleton.pose.view === 'back';
    const puff = is_from_behind
      ? '0,-6 3,-6.8! 3.6,-4.6! 6,-2.6 7.2,0.6! 5.2,1.4! 3.6,5 0,6.8! -1,5! -4.6,4.4 -7,1.4! -5.4,0! -5,-3.6 -2.6,-6.6!'
      : '5,-3 2,-6 -3,-8.4! -2.4,-5.4! -6,-4.4 -8,-2! -6,-0.6! -6.6,3 -3.6,4! -1,6.4 4,4';
    const root = skeleton.torso_point(-1, is_from_behind ? 0 : -12);
    figure.at(root, skeleton.up + 80, 0.95, () => figure.part(blob(puff), palette.fur, { shade: 1.8 }));
  }

  hoodie(markings: () => void): void {
    const outline = this.on_torso('0.5,-10.6! 8,-11.4 17,-10 23,-5 23,5 17,9.6 8,11.6 0.5,10.6! -1,0');
    this.figure.part(outline, this.palette.hoodie, { shade: 5, inside: markings });
  }

  collar(): void {
    const { figure, skeleton, palette } = this;
    const { view } = skeleton.pose;
    const outline = view
      ? '21,-12.6 27,-11 27,11 21,12.6 18,7 16.8,0 18,-7'
      : '21,-13 27,-11 27,10 22,12.5 18,8.5 16.6,2 17.8,-7';
    const fold = skeleton.on_torso(curve('22,-10 19.8,-2 20,7'));
    const inside = (): void => figure.stroke(fold, 0.9, mix(palette.scarf[1], INK, 0.3));
    figure.part(this.on_torso(outline), palette.scarf, { shade: 1.8, cast: 1.4, inside });
  }

  private on_torso(points: string): Shape {
    return this.skeleton.on_torso(blob(points));
  }

  private lit(material: Material, side: Side): Material {
    return side === 'far' && !this.skeleton.pose.view ? farther(material) : material;
  }
}
