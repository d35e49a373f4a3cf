// Puts Hoppy together in a pose, back to front, and says where his paw and weapon end up.
import { Figure } from '../kit/figure.ts';
import { type Point, type Shape, add, curve, lerp, move, mul, poly, rotate, stretch } from '../kit/geometry.ts';
import { Body } from './body.ts';
import type { Costume } from './costume.ts';
import { HEAD_SCALE, draw_head } from './head.ts';
import type { HoppyPalette } from './palette.ts';
import type { Hold, Pose, Side } from './pose.ts';
import { Skeleton } from './skeleton.ts';
import { STREET_CLOTHES } from './street_clothes.ts';
import type { Weapon } from './weapon.ts';

export interface HoppyOptions {
  /** Drawn only in a pose that has a `hold`. */
  weapon?: Weapon;
  costume?: Costume;
  /** By default, the costume's own. */
  palette?: HoppyPalette;
}

export type Landmarks = Record<'head' | 'neck' | 'torso' | 'hip' | 'paw' | 'tip', Point>;

/** Draws Hoppy on a figure and returns it: `draw_hoppy(new Figure(), pose).svg()`. */
export function draw_hoppy(figure: Figure, pose: Pose, options: HoppyOptions = {}): Figure {
  const { weapon, costume = STREET_CLOTHES, palette = costume.palette } = options;
  const skeleton = new Skeleton(pose);
  const body = new Body(figure, skeleton, palette);
  const { hold, view } = pose;

  const weapon_on = (layer: Hold['layer'] | Side): void => {
    if (weapon && hold && layer === (hold.layer ?? hold.side ?? 'near')) draw_held(figure, skeleton, weapon, hold);
  };
  const arm = (side: Side): void => {
    body.sleeve(side);
    weapon_on(side);
    if (side === 'near' && hold?.is_two_handed) body.hand('far');
    if (side === 'near' || !hold?.is_two_handed) body.hand(side);
  };

  skeleton.posed(figure, () => {
    for (const flourish of pose.flourishes ?? []) flourish(figure, tip_of(skeleton, weapon));
    if (view !== 'back') costume.draw_trailing(figure, skeleton, palette);
    weapon_on('behind');
    if (view === 'back') weapon_on('front');
    if (view !== 'front') arm('far');
    if (view === 'back') arm('near');
    if (!view) body.tail();
    body.leg('far');
    body.seat();
    body.leg('near');
    body.hoodie(() => costume.draw_markings(figure, skeleton, palette));
    body.collar();
    weapon_on('shoulder');
    draw_posed_head(figure, skeleton, costume, palette);
    if (view === 'back') {
      body.tail();
      costume.draw_trailing(figure, skeleton, palette);
    }
    if (view === 'front') arm('far');
    if (view !== 'back') arm('near');
    if (view !== 'back') weapon_on('front');
  });
  return figure;
}

/** In rules pixels from the pivot. `paw` is the hand that holds, or would hold, a weapon. */
export function landmarks_of(pose: Pose, weapon?: Weapon): Landmarks {
  const skeleton = new Skeleton(pose);
  const [head, neck, hip, paw, tip] = skeleton.from_pivot([
    skeleton.head,
    pose.neck,
    pose.hip,
    skeleton.arms[holding_side(pose)].grip,
    tip_of(skeleton, weapon),
  ]);
  return { head, neck, torso: lerp(hip, neck, 0.5), hip, paw, tip };
}

/** Carries points of a weapon's drawing into the pose. */
export function in_hand(skeleton: Skeleton, weapon: Weapon, hold: Hold, shape: Shape): Shape {
  const from_grip = stretch(move(shape, ...mul(weapon.grip, -1)), hold.length ?? 1, 1);
  return move(rotate(from_grip, hold.turn), ...skeleton.arms[hold.side ?? 'near'].grip);
}

const holding_side = ({ hold, paw = 'far' }: Pose): Side => (hold ? (hold.side ?? 'near') : paw);

function draw_posed_head(figure: Figure, skeleton: Skeleton, costume: Costume, palette: HoppyPalette): void {
  const { face, ears, view, head_angle = view, head_tilt = 0 } = skeleton.pose;
  // A pose aims the ears in the world, so they keep their line however the head tilts.
  const untilt = (ear: number[]): number[] => ear.map((heading) => heading - head_tilt);
  const options = {
    face,
    ears: { near: untilt(ears.near), far: untilt(ears.far) },
    angle: head_angle,
    costume,
    palette,
  };
  figure.at(skeleton.head, head_tilt, HEAD_SCALE, () => draw_head(figure, options));
}

function draw_held(figure: Figure, skeleton: Skeleton, weapon: Weapon, hold: Hold): void {
  weapon.cord?.draw(figure, cord_of(skeleton, weapon, hold));
  const [origin] = in_hand(skeleton, weapon, hold, [[0, 0]]);
  figure.at(origin, hold.turn, [hold.length ?? 1, 1], () => weapon.draw(figure));
}

function cord_of(skeleton: Skeleton, weapon: Weapon, hold: Hold): Shape {
  if (!hold.cord) return in_hand(skeleton, weapon, hold, curve(weapon.cord!.at_rest));
  const leaving = in_hand(skeleton, weapon, hold, [weapon.tip, add(weapon.tip, [4, 0])]);
  return curve([...leaving, ...poly(hold.cord)]);
}

function tip_of(skeleton: Skeleton, weapon?: Weapon): Point {
  const { hold, strikes_with } = skeleton.pose;
  if (weapon && hold && !strikes_with) {
    return (weapon.cord ? cord_of(skeleton, weapon, hold) : in_hand(skeleton, weapon, hold, [weapon.tip])).at(-1)!;
  }
  const side = strikes_with?.startsWith('far') ? 'far' : 'near';
  if (strikes_with?.endsWith('foot')) {
    const { ankle, turn, size } = skeleton.legs[side].foot;
    return add(ankle, rotate([[6 * size, 8 * size]], turn)[0]);
  }
  const { hand, grip } = skeleton.arms[side];
  return lerp(hand.wrist, grip, 2);
}
