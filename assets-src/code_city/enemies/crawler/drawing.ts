// The CVE Crawler: a broken padlock that scuttles on lock picks.
import type { Figure } from '../../../kit/figure.ts';
import { type Point, add, angle, blob, curve, lerp, oval, polar, poly, rotate, tube } from '../../../kit/geometry.ts';
import { BONE, GOLD, INK, type Material, STEEL, farther, unshaded } from '../../../kit/palette.ts';
import { type Svg, glow } from '../../../kit/svg.ts';
import { FLUSH, MAW, draw_eye, zigzag } from '../faces.ts';
import { draw_glint, draw_smear, draw_streaks, draw_sweat } from '../flourishes.ts';
import { ICE_RIM, type Pose, stage } from '../rig.ts';

export interface CrawlerPose extends Pose {
  /** Where the head joins the padlock. */
  thorax: Point;
  /** Below 0 rears up. */
  pitch: number;
  /** The padlock's turn about the thorax; above 0 lifts it. */
  rump: number;
  /** How far the shackle has sprung, from 0 to 1. */
  shackle: number;
  /** How far the jaws are open, in degrees. */
  gape: number;
  /** The tips of the legs from back to front. */
  near_feet: Point[];
  far_feet: Point[];
  has_glint?: boolean;
  is_darting?: boolean;
}

const SHELL: Material = ['#f5344f', '#a3164e', '#ff9a8a'];
const JOINT: Material = ['#b81f55', '#701249', '#f5566a'];

function draw_leg(figure: Figure, root: Point, foot: Point, order: number, is_far: boolean): void {
  // The knee juts up and away from the body, the more so the farther the leg reaches out.
  const reach = foot[0] - root[0];
  const knee = add(lerp(root, foot, 0.55), [reach * 0.16, -10 - Math.min(20, Math.abs(reach) * 0.46)]);
  const shade = (material: Material): Material => (is_far ? farther(material) : material);
  const length = Math.hypot(foot[0] - knee[0], foot[1] - knee[1]);
  figure.limb(curve([root, knee]), [3.4, 2.2, 2.8], shade(JOINT), { shade: 1.6 });
  // Each shin is a different pick: a rake, a diamond, a hook.
  const bit = ['0,-1.4 3,-4 5,-1.2 7.6,-3.6 12,0.6', '0,-1.4 4,-1.4 7,-4.6 12,0.6', '0,-1.4 7,-1 12,-4.6 10.6,1'][
    order
  ];
  figure.at(knee, angle(knee, foot), [1, order === 2 ? -1 : 1], () => {
    const tip = poly(bit).map((point) => add(point, [length - 12, 0]));
    figure.part([[0, -3.2], ...tip, [length - 8, 1.8], [0, 3.2]], shade(STEEL), { shade: 1.4, cast: 1 });
    figure.part(blob('-9,0! -1,-4 9,-3.2! 9,3.2! -1,4'), shade(SHELL), { shade: 1.6, cast: 0 });
  });
}

function draw_padlock(figure: Figure, pose: CrawlerPose): void {
  const keyhole_light = pose.mood === 'out' ? MAW : '#ffe14d';
  figure.at([-11, -11 - pose.shackle * 9], -pose.shackle * 34, 1, () =>
    figure.part(tube(curve('0,12 0,-8 4,-17 12,-20 20,-17 24,-8 24,0'), [3.8, 3.8]), STEEL, {
      shade: 2.2,
      inside: () => figure.flat(poly('19,-5 24,-3 19,-1'), INK),
    }),
  );
  figure.part(blob('-22,-16! 0,-18 22,-16! 24,2 16,16 0,20 -17,16 -24,2'), SHELL, {
    shade: 5,
    inside() {
      figure.part(poly('-26,-22 26,-22 26,-10 0,-12 -26,-10'), GOLD, { shade: 0, ink: 0.6 });
      for (const x of [-17, 17]) figure.flat(oval(x, -13.6, 1.3), GOLD[1]);
      if (pose.mood !== 'out') figure.raw(glow(-1, 1, 15, 15, '#ffb23d', 0.7));
      figure.part(poly('-3,-2 -12,-6 -13,-13 -17,-19 -15,-11 -15,-3 -23,0 -14,-1 -3,1'), unshaded(INK), {
        ...FLUSH,
        ink: 0,
      });
      figure.part(blob('-1,-7 3.6,-3 1.6,1.6! 3.6,10! -5.6,10! -3.6,1.6! -5.6,-3'), unshaded(keyhole_light), {
        ...FLUSH,
        ink: 1,
      });
    },
  });
}

function draw_fang(figure: Figure, root: Point, gape: number, side: number): void {
  figure.at(root, side * gape, [side, 1], () =>
    figure.part(blob('-3,-2 3,-2 3.4,6 8,15! -2,11 -5.6,4'), BONE, { shade: 1.6, cast: 1 }),
  );
}

function draw_head(figure: Figure, pose: CrawlerPose): void {
  const drop = Math.max(0, pose.gape) / 4;
  const horns = '-15,0 -13,-11 -17,-22! -6,-15 6,-16 15,-23! 15,-13 20,-2';
  const chin = `17,${8 + drop} 5,${13 + drop} -10,${9 + drop / 2}`;
  figure.part(blob(`${horns} ${chin}`), SHELL, {
    shade: 3.6,
    inside() {
      figure.at([-2, -4], 0, 1.1, () => draw_eye(figure, pose.mood, 1, '#ff7a1f', '#fff7b0'));
      figure.at([13, -4.4], 0, [0.8, 1.05], () => draw_eye(figure, pose.mood, -1, '#ff7a1f', '#fff7b0'));
      for (const spot of poly('2.6,-11.6 8,-12'))
        figure.part(oval(...spot, 1.4), unshaded('#fff7b0'), { ...FLUSH, ink: 0.5 });
      figure.part(blob(`-5,4! 7,5 18,3! 14,${8 + drop} 6,${10 + drop} -2,${8 + drop}`), unshaded(MAW), {
        ...FLUSH,
        inside() {
          figure.flat(oval(6, 11 + drop, 6, drop * 0.5), '#ff6f8f');
          figure.flat([[-4, 2], ...zigzag(-3, 17, 4.6, 3.2, 11), [18, 2]], '#ffffff');
        },
      });
    },
  });
  draw_fang(figure, [18, 5], pose.gape + 8, -1);
  draw_fang(figure, [-5, 6], pose.gape * 0.7 - 10, 1);
  if (pose.has_glint) draw_glint(figure, [31, 15], 10);
  if (pose.mood === 'panic') draw_sweat(figure, [-2, -16]);
}

export function draw_crawler(pose: CrawlerPose, faces_left = false): Svg {
  return stage({ middle: 28, rim: ICE_RIM, scale: 0.94 }, pose, faces_left, (figure) => {
    const on_body = (offset: Point): Point => add(pose.thorax, rotate([offset], pose.pitch)[0]);
    if (pose.is_darting) draw_streaks(figure, '-36,-58 -48,-42 -42,-24', 30, SHELL[0]);
    if (pose.is_contact) {
      draw_smear(figure, on_body([24, 4]), [38, 40], [-130, -2], SHELL[0]);
      draw_smear(figure, on_body([24, 4]), [38, 32], [130, 4], SHELL[0]);
    }
    pose.far_feet.forEach((foot, order) => draw_leg(figure, on_body([order * 18 - 20, 4]), foot, order, true));
    const padlock_turn = pose.pitch + pose.rump;
    figure.at(add(pose.thorax, polar(padlock_turn + 188, 22)), padlock_turn - 20, 1, () => draw_padlock(figure, pose));
    pose.near_feet.forEach((foot, order) => draw_leg(figure, on_body([order * 12 - 26, 11]), foot, order, false));
    figure.at(on_body([12, 0]), pose.pitch, pose.is_contact ? 1.2 : 1.05, () => draw_head(figure, pose));
  });
}
