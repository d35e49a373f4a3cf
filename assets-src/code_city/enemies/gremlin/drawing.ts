// The CLI Gremlin: a green imp with a terminal for a head, a mains lead for a tail and a keyboard for a club.
import type { Figure } from '../../../kit/figure.ts';
import {
  type Point,
  add,
  along,
  blob,
  box,
  curve,
  lerp,
  limb,
  oval,
  polar,
  poly,
  times,
  tube,
  whip,
} from '../../../kit/geometry.ts';
import { BONE, GUNMETAL, HIT_YELLOW, type Material, RED, farther, unshaded } from '../../../kit/palette.ts';
import { type Svg, glow } from '../../../kit/svg.ts';
import { type BipedPose, type Side, arm_spine, end_heading, foot_turn, lean_of, on_torso } from '../biped.ts';
import { EVEN, FLUSH, MOUTHS, draw_lit_eye, zigzag } from '../faces.ts';
import { draw_glint, draw_smear, draw_sweat } from '../flourishes.ts';
import { PINK_RIM, stage } from '../rig.ts';

export interface GremlinPose extends BipedPose {
  /** How far the ears are raised. */
  ears: number;
  tail: number[];
  /** The keyboard's heading from the fist. */
  keyboard: number;
  has_glint?: boolean;
  /** The screen has gone blue. */
  has_crashed?: boolean;
}

const SKIN: Material = ['#7be036', '#2c9a52', '#d2ff70'];
const CASING: Material = ['#eadbb8', '#a98b96', '#fffbe8'];
const CREST: Material = ['#b44dff', '#7028c4', '#e0a8ff'];
const SCREEN = '#0b2a2c';
const [OK, WARNING, ERROR] = ['#8dff5a', '#ffd93b', '#ff5470'];
const PHOSPHOR = { sly: OK, dizzy: OK, fierce: WARNING, roar: WARNING, hurt: ERROR, panic: ERROR, out: ERROR };
const skin_of = (side: Side): Material => (side === 'far' ? farther(SKIN) : SKIN);

function draw_tail(figure: Figure, pose: GremlinPose): void {
  const lead = whip(pose.hip, 44, pose.tail);
  figure.part(tube(lead, [2.2, 1.5, 1.4]), GUNMETAL, { shade: 1 });
  figure.at(lead[24], end_heading(lead), 1, () => {
    for (const y of [-3, 1.2]) figure.part(box(5, y, 7, 1.8), unshaded(HIT_YELLOW), FLUSH);
    figure.part(poly('-2,-2.4 7,-5 7,5 -2,2.4', 1.6), CASING, { shade: 1.6 });
  });
}

function draw_keyboard(figure: Figure): void {
  figure.part(box(-3, -9, 44, 18, 2.5), CASING, {
    inside() {
      figure.flat(box(4, -7, 35, 14, 1), GUNMETAL[1]);
      figure.flat(box(13, -6.2, 17, 3.4, 0.8), BONE[0]);
      times(12, (key) => {
        const [x, y] = key < 6 ? [5 + key * 5.3, 2.6] : [7 + (key - 6) * 5.3, -1.8];
        figure.flat(box(x, y, 4.3, 3.5, 0.8), key === 5 ? RED[0] : BONE[0]);
      });
    },
  });
}

function draw_claw(figure: Figure, skin: Material): void {
  for (const spread of [-48, 44, -2]) {
    figure.at(polar(spread, 3.5), spread, 1, () =>
      figure.part(blob('-2,-2.6! 5,-3.2 10,-1.6 14.5,3! 8,1.8 4,2 -2,2.8!'), skin, {
        shade: 1.2,
        cast: 0,
        ink: 0.5,
        inside: () => figure.part(oval(13, 1, 5.4), BONE, { shade: 0, ink: 0.5 }),
      }),
    );
  }
  figure.part(oval(1.4, 0, 5, 4.6), [skin[0], skin[1]], { shade: 1.4, cast: 0, ink: 0 });
}

function draw_arm(figure: Figure, pose: GremlinPose, side: Side): void {
  const arm = arm_spine(pose, side, on_torso(pose, pose.neck, [side === 'far' ? 4 : -4, 4]), 13);
  const hand = pose.hands[side];
  figure.limb(arm, [4, 2.8, 3.1, 4.6], skin_of(side), { shade: 2 });
  if (side === 'far' || pose.dropped_weapon)
    return figure.at(hand, end_heading(arm), 1, () => draw_claw(figure, skin_of(side)));
  figure.at(hand, pose.keyboard, pose.is_contact ? 1.1 : 0.92, () => {
    draw_keyboard(figure);
    if (pose.has_glint) draw_glint(figure, [40, 8], 12);
    const fist = blob('-4,-3.6 1,-6 6,-5.6 7.6,-2.6 6.4,-1.6! 8,0.6 6.4,2.2! 6.8,4.6 2,6 -4,3.6');
    figure.part(fist, SKIN, { shade: 1.8, cast: 1 });
  });
}

function draw_leg(figure: Figure, pose: GremlinPose, side: Side): void {
  const leg = limb(add(pose.hip, [side === 'far' ? 3 : -2, 1]), pose.feet[side], 11, -1);
  figure.limb(leg, [5.4, 3.8, 2.4, 2.4], skin_of(side));
  figure.at(pose.feet[side], foot_turn(leg, 4), 1, () =>
    figure.part(blob('-4,-2 3,-3 10,-1 16,4! -4,4!'), skin_of(side), {
      shade: 1.6,
      cast: 0,
      inside: () => figure.part(poly('10,-3 18,5 8.6,5'), BONE, { ...FLUSH, ink: 0.5 }),
    }),
  );
}

function draw_screen(figure: Figure, { mood, has_crashed }: GremlinPose): void {
  if (has_crashed) {
    figure.flat(box(-10, -15, 30, 27), '#2f7bff');
    for (const x of [1, 10]) figure.flat(oval(x, -6, 1.9), '#ffffff');
    return figure.stroke('-1.5,5 5.5,1 12.5,5', 2.2, '#ffffff', EVEN);
  }
  const is_grinning = mood === 'sly' || mood === 'fierce' || mood === 'roar';
  const phosphor = PHOSPHOR[mood];
  figure.raw(glow(6, 0, 17, 14, phosphor, mood === 'fierce' ? 0.75 : 0.4));
  figure.at([-0.6, -5.4], 0, 0.95, () => draw_lit_eye(figure, mood, '#f4ffe0'));
  figure.at([12, -5.4], 0, [-0.82, 0.95], () => draw_lit_eye(figure, mood, '#f4ffe0'));
  figure.at([5.5, 3.2], 0, [1, mood === 'roar' ? 0.75 : 0.95], () => {
    figure.flat(MOUTHS[mood], phosphor);
    if (!is_grinning) return;
    const bite = zigzag(-10.5, 10.5, -1.2, 4, 9).map((point) => `${point}!`);
    figure.stroke(bite.join(' '), mood === 'roar' ? 2.8 : 1.2, SCREEN, EVEN);
  });
}

function draw_ear(figure: Figure, root: Point, turn: number, scale: Point): void {
  figure.at(root, turn, scale, () =>
    figure.part(blob('0,-6! 13,-12 32,-15! 26,-6! 21,-5! 23,-1! 13,6 0,6!'), SKIN, {
      shade: 2,
      inside: () =>
        figure.part(blob('0,-2! 12,-7 25,-11.5! 13,1 0,3.4!'), ['#c05cff', CREST[1]], { ink: 0, shade: -1.5 }),
    }),
  );
}

function draw_head(figure: Figure, pose: GremlinPose): void {
  // Lying down, the near ear folds along the ground instead of going through it.
  const is_lying = pose.tilt < -60;
  draw_ear(figure, [12, -3], -8 - pose.ears, [0.85, 0.9]);
  figure.part(blob('-12,-13! -14,-24! -6,-18! -2,-28! 2,-18! 9,-22! 7,-13!'), CREST, { shade: 1.6 });
  figure.part(poly('-22,-9 -11,-16 20,-17 21,14 -11,15 -21,8', 4.5), CASING, {
    cast: 2.6,
    inside() {
      figure.flat(box(-24, -18, 13, 36), CASING[1]);
      figure.stroke('-11,-15 -11.4,14', 0.9);
      const glass = blob('-7,-11.5 5,-13.4 17,-12.4 18.4,-2 17.6,8.6 5,10 -7,9 -8.2,-1');
      figure.part(glass, unshaded(SCREEN), { ...FLUSH, inside: () => draw_screen(figure, pose) });
      figure.flat(oval(15.6, 12, 1.1), RED[0]);
      figure.stroke('-5,12.4 5,12.4', 1, CASING[1], EVEN);
    },
  });
  draw_ear(figure, [-16, -1], is_lying ? 62 : 4 + pose.ears, [-1, 1]);
  if (pose.mood === 'panic') draw_sweat(figure, [-8, -18]);
}

export function draw_gremlin(pose: GremlinPose, faces_left = false): Svg {
  return stage({ middle: 36, rim: PINK_RIM }, pose, faces_left, (figure) => {
    const spine = curve([pose.hip, add(lerp(pose.hip, pose.neck, 0.5), polar(lean_of(pose), -2)), pose.neck]);
    if (pose.is_contact) draw_smear(figure, [14, -40], [66, 54], [-150, 14], SKIN[0]);
    if (pose.dropped_weapon) figure.at(pose.dropped_weapon, pose.keyboard, 0.92, () => draw_keyboard(figure));
    draw_tail(figure, pose);
    draw_arm(figure, pose, 'far');
    draw_leg(figure, pose, 'far');
    for (const x of [3, 10])
      figure.part(along(poly(`${x},-7 ${x + 2},-16 ${x + 7},-7`), spine, 20), CREST, { shade: 1 });
    figure.part(tube(spine, [8.5, 10, 7]), SKIN, {
      shade: 3.6,
      inside: () => figure.flat(along(oval(6, 7, 10, 6), spine, 20), '#e6ff9e'),
    });
    draw_leg(figure, pose, 'near');
    figure.at(add(pose.neck, polar(pose.tilt - 65, 13)), pose.tilt, 1, () => draw_head(figure, pose));
    draw_arm(figure, pose, 'near');
  });
}
