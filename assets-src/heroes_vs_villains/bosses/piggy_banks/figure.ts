// Piggy Banks: a robber shaped like a money box, with a vault door for a shield.
import { FLUSH } from '../../../code_city/bosses/flourishes.ts';
import { Figure } from '../../../kit/figure.ts';
import {
  type Point,
  add,
  along,
  blob,
  box,
  curve,
  limb,
  move,
  oval,
  polar,
  poly,
  star,
  times,
  tube,
} from '../../../kit/geometry.ts';
import {
  BONE,
  GOLD,
  GUNMETAL,
  INK,
  type Material,
  STEEL,
  farther,
  material_of,
  unshaded,
} from '../../../kit/palette.ts';
import { type Svg, inked } from '../../../kit/svg.ts';
import { type EyeLook, eye, mouth } from '../faces.ts';
import { add_marks, coin } from '../marks.ts';
import { LINE_WEIGHT, type Placement, type Reach, SUNLIT_RIM, at_wrist, hand, on_torso, with_torso } from '../rig.ts';
import type { PiggyPose } from './poses.ts';

const HIDE: Material = ['#ff9db4', '#dd5b93', '#ffd6d2'];
const SNOUT: Material = ['#ff7a9f', '#cf4484', '#ffc0c4'];
const JERSEY: Material = ['#fffbef', '#c3b5dd'];
const STRIPE = '#2c2358';
const TROUSERS: Material = ['#27b56b', '#14745c', '#8ff0a0'];
const LEATHER: Material = ['#4b3f8a', '#2c2358', '#8479cf'];
const SACK = material_of('#e8b772');
const EYE: EyeLook = { white: '#ffffff', iris: '#27b56b', line: '#b9aef5' };

function leg(figure: Figure, hip: Point, [x, y, turn]: Placement, cloth: Material): void {
  figure.limb(limb(hip, add([x, y], polar(turn - 90, 14)), 17, -1), [21, 15, 10], cloth, { shade: 5 });
  figure.at([x, y], turn, 1, () => {
    figure.part(blob('-13,0! -14,-10 -9,-17! 8,-17! 20,-12 26,-4 25,0!'), LEATHER, { shade: 3 });
    figure.part(blob('-14,-5! -12,-19! 9,-19! 13,-9! 0,-8'), BONE, {
      cast: 1,
      inside: () => [-15, -11].forEach((down) => figure.flat(oval(-4, down, 1.4), INK)),
    });
  });
}

function arm(figure: Figure, shoulder: Point, { hand: wrist, elbow, grip }: Reach, is_far: boolean): void {
  const spine = limb(shoulder, wrist, 31, elbow);
  const tone = (material: Material): Material => (is_far ? farther(material) : material);
  figure.limb(spine, [15, 14, 16, 11], tone(HIDE), { shade: 5 });
  figure.part(tube(spine.slice(0, 11), [18, 20, 17]), tone(JERSEY), {
    shade: 5,
    inside: () =>
      [-3, 3, 9, 15].forEach((x) =>
        figure.flat(along(tube(curve(`${x},-24 ${x + 1},0 ${x},24`), [1.5, 1.5]), spine, 30), STRIPE),
      ),
  });
  at_wrist(figure, spine, 1.3, () => {
    hand(figure, grip, tone(LEATHER));
    figure.part(box(-5, -10.5, 6, 21, 2), GOLD, { shade: 2, cast: 1 });
  });
}

function torso(figure: Figure, beat: number): void {
  const curl =
    beat % 2
      ? '-46,-10 -64,-10 -73,-22 -65,-29 -61,-20 -72,-13 -82,-18'
      : '-46,-10 -64,-13 -71,-26 -62,-31 -60,-22 -72,-17 -80,-26';
  figure.part(tube(curve(curl), [4.4, 3.4, 3, 1.6]), HIDE, { shade: 1.6 });
  figure.part(blob('-38,6 -53,-22 -58,-62 -42,-96 -6,-110 30,-100 50,-70 57,-32 40,4 0,14'), JERSEY, {
    shade: 11,
    inside() {
      for (const y of [-100, -80, -60, -40])
        figure.stroke(`-64,${y - 6} -26,${y + 6} 20,${y + 8} 62,${y - 3}`, 10, STRIPE, [0.7, 1, 1, 0.7]);
      figure.part(blob('-62,-26! -20,-13 24,-11 64,-22! 60,24! -60,24!'), TROUSERS, { shade: 0 });
      figure.flat(blob('-62,-20! -36,-12! -24,4 10,10 50,2! 40,24! -60,24!'), TROUSERS[1]);
      figure.part(tube(curve('-62,-27 -20,-14 24,-12 64,-23'), [4.6, 4.6]), LEATHER, { shade: 2 });
      figure.part(oval(24, -12, 10, 9), GOLD, {
        inside: () => figure.flat(blob('24,-17 27,-14 25.4,-12! 27,-7! 21,-7! 22.6,-12! 21,-14'), INK),
      });
    },
  });
}

function cap(figure: Figure): void {
  figure.part(blob('-27,4! -31,-8 -16,-20 10,-21 28,-11 30,1! 0,-1'), TROUSERS, {
    shade: 5,
    inside: () => figure.stroke('-14,-13 -2,-15.4 12,-14', 4, INK, [0.8, 1, 0.8]),
  });
  figure.part(blob('-11,-14! -11,-24 -1,-32 9,-25 9,-14.6! -1,-15.4'), GOLD, {
    cast: 0,
    inside: () => figure.flat(star(-1, -21, 6, 2.7, 5), GOLD[1]),
  });
  figure.part(blob('-4,-1! 18,-6 36,-4 45,3! 22,4'), farther(TROUSERS), { shade: 2 });
}

function head(figure: Figure, { mood, beat, cap_lift }: PiggyPose): void {
  const flap = beat % 2 ? 4 : 0;
  for (const tail of [`-34,-6! -48,${-8 + flap} -62,${2 + flap}! -46,2`, `-34,-4! -48,6 -52,${20 - flap}! -38,10`])
    figure.part(blob(tail), LEATHER, { shade: 2 });
  figure.part(blob('16,-26! 32,-44 52,-42! 44,-26 30,-14!'), farther(HIDE));
  const chin = mood === 'roar' ? 50 : 40;
  figure.part(blob(`-32,-14 -18,-30 8,-33 28,-23 36,-2 39,20 26,${chin - 4} -2,${chin} -28,29 -39,8`), HIDE, {
    shade: 6,
    cast: 4,
    inside() {
      figure.part(
        blob('-42,-13! -12,-24 13,-19! 28,-24 42,-20! 42,0! 14,-1! -4,5 -20,1 -42,-1!'),
        unshaded(STRIPE),
        FLUSH,
      );
      figure.stroke('-27,12 -24,22 -16,28', 1.6, HIDE[1]);
      for (const [x, y] of poly('-4,35 3,37 10,35 17,36 23,32')) figure.flat(oval(x, y + chin - 40, 0.9), '#a63d7a');
    },
  });
  figure.at([-3, -8], 0, 1.05, () => eye(figure, mood, EYE, 1));
  figure.at([25, -10], 0, [-0.8, 0.95], () => eye(figure, mood, EYE, -1));
  figure.at([-14, 19], 0, [1.08, 1], () => mouth(figure, mood));
  figure.part(blob('30,24! 44,25 54,20 60,10! 60,24 50,32 34,32!'), BONE, { shade: 2 });
  figure.part(blob('10,9 18,-1 38,-5 48,6 42,19 20,19'), HIDE, {
    shade: 4,
    inside: () => [19, 24].forEach((x) => figure.stroke(`${x + 2},-2 ${x - 1},3 ${x - 1},8`, 1.3)),
  });
  figure.part(blob('40,-6 50,-1 52,11 43,19 32,16 29,3'), SNOUT, {
    shade: 3,
    cast: 1,
    inside: () => [37, 46].forEach((x) => figure.flat(oval(x, 6, 2.3, 4.6), '#5c0f3a')),
  });
  figure.part(blob('-7,29! -13,20 -13,5! -6,15 0,21 1,30!'), BONE, { shade: 2.4, cast: 1.4 });
  figure.at([2 - cap_lift * 0.2, -26 - cap_lift], -6 - cap_lift * 0.6, 1, () => cap(figure));
  figure.part(blob(`-18,-22! -30,-40 -54,${-42 + flap}! -50,-24 -33,-10!`), HIDE, {
    shade: 3,
    inside: () => figure.flat(blob(`-26,-19! -33,-32 -47,${-36 + flap}! -43,-24`), SNOUT[1]),
  });
}

/** The vault door, 54 in radius, with its thickness showing on the left. */
function vault_door(figure: Figure, spin: number): void {
  for (const y of [-34, -8, 18]) figure.part(box(-74 + Math.abs(y + 4) * 0.32, y, 26, 13, 4), GOLD, { shade: 3 });
  figure.part(oval(-10, 0, 54), GUNMETAL, { shade: 5, cast: 4 });
  figure.part(oval(0, 0, 54), STEEL, {
    shade: 5,
    cast: 0,
    inside() {
      times(12, (bolt) => figure.part(oval(...polar(bolt * 30 + 15, 46), 3.2), GOLD, { shade: 0, ink: 0.6 }));
      figure.part(oval(0, 0, 38), ['#7fa3e8', '#4c5cb8'], {
        shade: -5,
        inside: () => figure.flat(poly('6,-44 22,-44 -22,44 -38,44'), '#a9c6fa'),
      });
    },
  });
  figure.at([4, 0], spin, 1, () => {
    times(3, (bar) =>
      figure.part(tube(curve([polar(bar * 60, -29), polar(bar * 60, 29)]), [4.6, 2.4, 2.4, 4.6]), GOLD, { shade: 2 }),
    );
    figure.part(oval(0, 0, 12), GOLD, {
      shade: 3,
      inside: () => figure.part(oval(0, 0, 6), material_of('#ff3d55'), { shade: 2 }),
    });
  });
}

/** The money bag, hanging along +y from its neck. */
function sack(figure: Figure): void {
  figure.part(blob('-4,2! -14,-16! -4,-13! 2,-20! 7,-12! 15,-15! 5,2!'), SACK);
  figure.part(blob('-5,2! 5,2! 20,18 28,38 18,53 -14,54 -27,40 -20,18'), SACK, {
    shade: 7,
    inside() {
      for (const path of ['-3,6 -9,14 -12,22', '3,6 8,13 10,19']) figure.stroke(path, 1.4);
      figure.part(oval(2, 36, 11), GOLD, { shade: 2, inside: () => figure.flat(star(2, 36, 7.4, 3.3, 5), GOLD[1]) });
    },
  });
}

export function piggy_banks(pose: PiggyPose, line_weight = LINE_WEIGHT): Svg {
  const figure = new Figure(line_weight);
  const face = add(on_torso(pose, [16, -108]), [0, pose.duck]);
  const draw_door = (layer: PiggyPose['door_layer']): void => {
    if (!pose.door || layer !== pose.door_layer) return;
    const [x, y, turn] = pose.door;
    figure.at([x, y], turn, [pose.door_width, 1], () => vault_door(figure, pose.beat * 20 + 10));
  };

  draw_door('behind');
  arm(figure, on_torso(pose, [34, -78]), pose.far, true);
  leg(figure, on_torso(pose, [20, -6]), pose.far_foot, farther(TROUSERS));
  leg(figure, on_torso(pose, [-20, -6]), pose.near_foot, TROUSERS);
  with_torso(figure, pose, () => torso(figure, pose.beat));
  const draw_near_arm = (): void => {
    if (pose.sack !== undefined)
      figure.at(add(pose.near.hand, polar(pose.sack + 90, 22)), pose.sack, 0.9, () => sack(figure));
    arm(figure, on_torso(pose, [-38, -76]), pose.near, false);
  };
  draw_near_arm();
  figure.at(face, pose.nod, 1.08, () => head(figure, pose));
  draw_door('front');

  add_marks(figure, pose, face, pose.door?.[0] ?? 0);
  figure.front += pose.coins.map((place, index) => coin(place, 8, (index + pose.beat) % 3 ? 1 : 0.3)).join('');
  if (pose.glint) figure.front += inked(move(star(0, 0, 20, 4, 4), ...pose.glint), '#ffffff', 1.2);
  return figure.svg(SUNLIT_RIM, 1.6);
}
