// The armed sheet: which pose goes in each of its 30 cells, and the clips that play them.
import { type Point, add, poly, sub } from '../../kit/geometry.ts';
import { type Clips, type Pose, looping, once, still } from '../pose.ts';
import { RUN, RUN_FPS, WALK_DOWN, WALK_FPS, WALK_UP } from '../poses/running.ts';
import { HURT } from '../poses/standing.ts';
import { in_hand } from '../rig.ts';
import { Skeleton } from '../skeleton.ts';
import { type SwingStyle, type Weapon, outline_of } from '../weapon.ts';
import { GUARD } from './guard.ts';
import { LASH } from './lash.ts';
import { POLE } from './pole.ts';
import { SMASH } from './smash.ts';
import { type Carry, type Style, two_handed } from './style.ts';
import { SWEEP } from './sweep.ts';

export const ARMED_CELL: Point = [192, 128];
export const ARMED_PIVOT: Point = [72, 118];
export const ARMED_COLUMNS = 6;
export const STYLES: Record<SwingStyle, Style> = { sweep: SWEEP, pole: POLE, lash: LASH, smash: SMASH, guard: GUARD };

/** Room for the outline and the smear. */
const CELL_MARGIN = 5;
const SHORTEST_FORESHORTENING = 0.5;
const STEP_FPS = 10;
/** Degrees that a carried weapon nods by with each stride. */
const CARRY_NOD = 4;

export interface ArmedLayout {
  clips: Clips;
  /** In reading order: every pose that a clip plays, then the spare run cells. */
  cells: Pose[];
}

export function armed_layout(weapon: Weapon): ArmedLayout {
  const style = STYLES[weapon.style];
  const fitted = fitter(weapon);
  const run = carrying(RUN, style.run).map(fitted);
  const [step1, step2, step3] = style.steps.map((step) => once(STEP_FPS, step.map(fitted)));
  const clips: Clips = {
    run: looping(RUN_FPS, run),
    hold_idle: looping(1, [fitted(style.hold_idle)]),
    equip: still(fitted(style.equip)),
    hurt: still(fitted(carrying([HURT], style.hurt)[0])),
    step1,
    step2,
    step3,
    ...(style.block && { block: still(fitted(style.block)) }),
    walk_down: looping(WALK_FPS, carrying(WALK_DOWN, style.depth_walk).map(fitted)),
    walk_up: looping(WALK_FPS, carrying(WALK_UP, style.depth_walk).map(fitted)),
  };
  const active = new Set(Object.values(clips).flatMap((clip) => clip.poses));
  // A four-frame run of contacts and flights, which the format has room for and the game does not play.
  const spare = [0, 2, 3, 5].map((frame): Pose => ({ ...run[frame], face: 'grit' }));
  return { clips, cells: [...active, ...spare] };
}

/** Puts a weapon in an unarmed cycle. Its hand rides with the neck while a free arm keeps swinging. */
function carrying(cycle: Pose[], { hand, hold, second_hand_at }: Carry): Pose[] {
  return cycle.map((pose, frame) => {
    const ride = sub(pose.neck, cycle[0].neck);
    const phase = (frame / cycle.length) * 2 * Math.PI;
    const wrist = add(add(hand.wrist, ride), [Math.sin(phase) * 2, 0]);
    const wave = ([x, y]: Point, knot: number): Point =>
      add([x, y], [0, ride[1] + Math.sin(phase - knot) * knot * 1.4]);
    const armed = {
      ...pose,
      [`${hold.side ?? 'near'}_hand`]: { ...hand, wrist },
      hold: {
        ...hold,
        turn: hold.turn + ride[1] * (CARRY_NOD / 3),
        cord: hold.cord && poly(hold.cord).map(wave).join(' '),
      },
    };
    return second_hand_at === undefined ? armed : two_handed(second_hand_at, armed);
  });
}

/**
 * Foreshortens a weapon, as if it pointed into the picture, in each pose where it would leave the cell.
 * So one set of poses serves weapons of any length, and a blow stretches as far as the cell allows.
 */
function fitter(weapon: Weapon): (pose: Pose) => Pose {
  const outline = outline_of(weapon);
  const fitted_poses = new Map<Pose, Pose>();
  return (pose) => {
    const skeleton = new Skeleton(pose);
    const hold = { ...pose.hold!, length: pose.hold!.length ?? 1 };
    const fits = (): boolean => skeleton.from_pivot(in_hand(skeleton, weapon, hold, outline)).every(is_in_cell);
    while (hold.length > SHORTEST_FORESHORTENING && !fits()) hold.length -= 0.01;
    // A pose that two frames share must stay one cell.
    if (!fitted_poses.has(pose)) fitted_poses.set(pose, { ...pose, hold });
    return fitted_poses.get(pose)!;
  };
}

const is_in_cell = (point: Point): boolean =>
  add(point, ARMED_PIVOT).every((value, axis) => value >= CELL_MARGIN && value <= ARMED_CELL[axis] - CELL_MARGIN);
