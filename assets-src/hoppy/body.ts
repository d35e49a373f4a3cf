// Hoppy from the neck down: hoodie, scarf, shorts, limbs and tail.
import type { Figure } from '../kit/figure.ts';
import {
  type Shape,
  add,
  along,
  angle,
  blob,
  box,
  curve,
  length_of,
  oval,
  polar,
  sub,
  tube,
  whip,
} from '../kit/geometry.ts';
import { INK, type Material, farther, mix, unshaded } from '../kit/palette.ts';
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

  hoodie(): void {
    const outline = this.on_torso('0.5,-10.6! 8,-11.4 17,-10 23,-5 23,5 17,9.6 8,11.6 0.5,10.6! -1,0');
    this.figure.part(outline, this.palette.hoodie, { shade: 5, inside: () => this.hoodie_markings() });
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

  scarf_tails(): void {
    const { pose } = this.skeleton;
    const [, shade] = this.palette.scarf;
    const knot = this.skeleton.torso_point(pose.view === 'back' ? 20 : 22, pose.view === 'back' ? -2 : -6);
    const lagging = pose.scarf.map((heading, index) => heading - (index ? 26 : 16));
    const length = pose.scarf_length ?? 1;
    this.scarf_tail(whip(knot, 34 * length, lagging), [shade, mix(shade, INK, 0.3)], mix(shade, '#ffffff', 0.55));
    this.scarf_tail(whip(knot, 48 * length, pose.scarf), this.palette.scarf, '#ffffff');
    if (pose.view === 'back') this.figure.part(oval(...knot, 4, 3.4), this.palette.scarf, { shade: 1.4, cast: 1 });
  }

  private scarf_tail(spine: Shape, cloth: Material, stripe_colour: string): void {
    const bend = (points: string): Shape => along(blob(points), spine, 42);
    this.figure.part(bend('0,-2.5! 14,-3.4 28,-5 42,-6! 36,0! 42,6! 28,5 14,3.4 0,2.5!'), cloth, {
      shade: 2,
      inside: () => this.figure.flat(bend('28,-8! 31,-8! 31,8! 28,8!'), stripe_colour),
    });
  }

  private hoodie_markings(): void {
    const { figure, skeleton, palette } = this;
    const { view } = skeleton.pose;
    figure.part(this.on_torso('3.4,-14! 2,0 3.4,14! -4,14! -4,-14!'), palette.trim, { ink: 0.45, shade: 0 });
    if (view === 'back') {
      figure.part(this.on_torso('20,-9! 12,-6.4 8,0! 12,6.4 20,9!'), palette.hoodie, { cast: 1.5 });
      return;
    }
    const pocket = view ? '3.2,-7.4! 8.6,-4.6! 8.6,4.6! 3.2,7.4!' : '3.4,-3! 8.6,-0.5! 8.6,8! 3.4,11!';
    figure.part(this.on_torso(pocket), unshaded(mix(palette.hoodie[0], palette.hoodie[1], 0.4)), {
      ink: 0.4,
      shade: 0,
    });
    for (const across of view ? [-3, 3] : [1.5, 6]) {
      const drawstring = skeleton.on_torso(curve(`18,${across} 14,${across + 0.6} 11,${across}`));
      figure.stroke(drawstring, 1.3, '#ffffff', [0.8, 0.8, 1.2]);
    }
  }

  private on_torso(points: string): Shape {
    return this.skeleton.on_torso(blob(points));
  }

  private lit(material: Material, side: Side): Material {
    return side === 'far' && !this.skeleton.pose.view ? farther(material) : material;
  }
}
