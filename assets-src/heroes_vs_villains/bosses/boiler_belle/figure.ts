// Boiler Belle: a badger who drives the Noon Express, and wears a boiler as a jet pack.
import { FLUSH, flame } from '../../../code_city/bosses/flourishes.ts';
import { Figure } from '../../../kit/figure.ts';
import { type Point, add, angle, blob, box, curve, limb, oval, polar, poly, tube } from '../../../kit/geometry.ts';
import { GOLD, INK, type Material, RED, STEEL, farther, unshaded } from '../../../kit/palette.ts';
import type { Svg } from '../../../kit/svg.ts';
import { type EyeLook, eye, mouth } from '../faces.ts';
import { SOOT, STEAM, add_marks, puff } from '../marks.ts';
import { LINE_WEIGHT, type Placement, type Reach, SUNLIT_RIM, at_wrist, hand, on_torso, with_torso } from '../rig.ts';
import { COPPER, FUNNEL_TOP, jet_pack } from './jet_pack.ts';
import type { BellePose } from './poses.ts';

const FUR: Material = ['#8f8ab8', '#5a5190', '#c4c0e6'];
const BLAZE: Material = ['#fffbef', '#cdbfdf'];
const STRIPE = '#2c2358';
const DENIM: Material = ['#17b3c4', '#14679c', '#8ff0e6'];
const GAUNTLET: Material = ['#ffc93b', '#d9791e', '#fff1a8'];
const BOOT: Material = ['#9c4a35', '#5e2640', '#d98a5c'];
const EYE: EyeLook = { white: '#ffffff', iris: '#ff8a1f', line: '#b9aef5', has_lashes: true };

function leg(figure: Figure, hip: Point, [x, y, turn]: Placement, cloth: Material): void {
  figure.limb(limb(hip, add([x, y], polar(turn - 90, 22)), 20, -1), [19, 15, 12], cloth, { shade: 5 });
  figure.at([x, y], turn, 1, () => {
    figure.part(blob('-14,0! -13,-22! 10,-22! 13,-16! 26,-15 32,-6 31,0!'), BOOT, {
      shade: 3,
      inside() {
        figure.part(oval(30, -5, 13, 14), STEEL, { shade: 3 });
        figure.flat(box(-16, -4, 52, 6), STRIPE);
      },
    });
    figure.part(box(-16, -29, 30, 9, 3.4), [DENIM[2]!, DENIM[0]], { cast: 1.4 });
  });
}

/** The spanner, along +x from the hand that holds it. */
function spanner(figure: Figure): void {
  figure.part(tube(curve('-22,0 30,0 66,0'), [6.4, 5, 7.4]), RED, {
    shade: 3,
    inside: () => figure.flat(oval(-21, 0, 2.4), INK),
  });
  figure.part(
    blob('56,-8! 66,-21 86,-25 106,-14! 104,-9! 84,-10! 78,0! 84,10! 104,9! 106,14! 86,25 66,21 56,8!'),
    STEEL,
    {
      shade: 5,
      inside: () => figure.part(oval(68, 0, 4), GOLD, { shade: 1.4 }),
    },
  );
}

function arm(
  figure: Figure,
  shoulder: Point,
  { hand: wrist, elbow, grip }: Reach,
  fur: Material,
  hold?: () => void,
): void {
  const spine = limb(shoulder, wrist, 28, elbow);
  figure.limb(spine, [14, 15, 11, 11], fur, { shade: 5 });
  if (hold) figure.at(add(wrist, polar(angle(spine[15], wrist), 16)), 0, 1, hold);
  at_wrist(figure, spine, 1.2, () => {
    hand(figure, grip, GAUNTLET);
    figure.part(blob('-15,-14! 1,-9! 2,0 1,9! -15,14! -13,0'), GAUNTLET, { shade: 3, cast: 1 });
  });
}

function torso(figure: Figure): void {
  figure.part(blob('-26,0! -44,-4 -58,4! -48,6! -52,14! -36,12 -24,10!'), FUR);
  figure.part(blob('-30,8 -36,-14 -30,-38 -37,-64 -22,-84 8,-88 32,-76 40,-54 32,-34 36,-12 26,8 0,14'), FUR, {
    shade: 8,
    inside() {
      figure.part(blob('-44,-36! -16,-38 -10,-62! 34,-62! 44,-40! 44,20! -44,20!'), DENIM, { shade: 0 });
      figure.flat(blob('-44,-36! -22,-37! -22,-8 -6,6 40,6! 40,20! -44,20!'), DENIM[1]);
      figure.part(blob('2,-54! 26,-54! 25,-41 14,-37 3,-41'), DENIM, { shade: 2 });
      for (const [x, top] of [
        [-5, -16],
        [30, 22],
      ]) {
        figure.part(tube(curve(`${top},-90 ${x - 2},-74 ${x},-61`), [4, 4]), DENIM, { shade: 2 });
        figure.part(oval(x, -60, 3.8), GOLD, { shade: 1.4 });
      }
      figure.part(tube(curve('-42,-28 0,-22 42,-27'), [5, 5]), BOOT, { shade: 2 });
      figure.part(box(8, -30, 16, 15, 3), GOLD, { inside: () => figure.flat(box(12.5, -26, 7, 7, 1), BOOT[1]) });
    },
  });
}

function neckerchief(figure: Figure, beat: number): void {
  figure.part(blob(`-22,-84! -4,-78 28,-82! 24,-70 ${12 - (beat % 2) * 3},-56! -10,-68`), RED, {
    shade: 3,
    inside: () => poly('-8,-74 4,-70 16,-73 11,-63').forEach(([x, y]) => figure.flat(oval(x, y, 1.8), '#ffffff')),
  });
}

function cap(figure: Figure): void {
  figure.part(blob('-25,3! -33,-12 -22,-26 6,-29 25,-20 24,-1! 0,-2'), DENIM, {
    shade: 5,
    inside() {
      for (const x of [-22, -12, -2, 8, 18]) figure.stroke(`${x * 0.8},-30 ${x * 1.1 - 2},-16 ${x},2`, 2.6, '#e6fffb');
      figure.flat(poly('-34,-4 30,-10 30,2 -34,6'), BOOT[1]);
    },
  });
  figure.part(blob('2,-2! 24,-5 42,1! 22,5'), farther(DENIM), { shade: 2 });
  for (const [x, radius] of [
    [19, 7.4],
    [3, 9],
  ])
    figure.part(oval(x, -11, radius), GOLD, {
      shade: 2,
      inside() {
        figure.part(oval(x + 0.5, -11, radius - 3), ['#b8f6ff', '#4fb4e8'], { shade: 2.4 });
      },
    });
}

function head(figure: Figure, { mood, cap_lift }: BellePose): void {
  for (const [x, y] of [
    [22, -25],
    [-35, -15],
  ])
    figure.part(oval(x, y, 10, 11), BLAZE, { inside: () => figure.flat(oval(x + 1, y + 2, 6, 7), STRIPE) });
  const chin = mood === 'roar' ? 39 : 29;
  figure.part(
    blob(
      `-26,-16 -8,-28 16,-26 30,-12 42,0 54,6 50,16 38,${chin - 6} 14,${chin} -12,27 -34,24! -29,17! -43,12! -33,5! -40,-2! -30,-5!`,
    ),
    BLAZE,
    {
      shade: 5,
      cast: 3,
      inside() {
        figure.flat(blob('-34,-24! -8,-26 8,-15 20,0 38,8! 14,9 -8,7 -32,-6!'), STRIPE);
        figure.flat(blob('18,-30! 36,-22 50,4! 34,-1 21,-12'), STRIPE);
      },
    },
  );
  figure.at([0, -5], 4, 1, () => eye(figure, mood, EYE, 1));
  figure.at([29, -9], 0, [-0.6, 0.84], () => eye(figure, mood, { ...EYE, has_lashes: false }, -1));
  figure.at([4, 15], 0, [0.86, 0.8], () => mouth(figure, mood));
  figure.part(blob('43,3 52,-1 60,3 57,12 49,13'), ['#4b3f8a', STRIPE], {
    inside: () => figure.flat(oval(53, 2.6, 3.4, 1.6), '#ffffff'),
  });
  figure.at([2 - cap_lift * 0.3, -23 - cap_lift], -8 - cap_lift * 0.7, 1, () => cap(figure));
}

function hot_coal(figure: Figure, beat: number): void {
  figure.at([0, -4], 0, 0.66, () => flame(figure, beat, '#ff6a2a', '#fff06a'));
  figure.part(poly('-14,-4 -7,-14 8,-14 15,-3 9,8 -8,8', 2), unshaded(STRIPE), {
    ...FLUSH,
    inside: () => ['-10,-8 -2,-2! -4,8', '-2,-2 6,-5! 13,0'].forEach((path) => figure.stroke(path, 2.4, COPPER[0])),
  });
}

export function boiler_belle(pose: BellePose, line_weight = LINE_WEIGHT): Svg {
  const figure = new Figure(line_weight);
  const face = on_torso(pose, [12, -104]);
  const { spanner: heading, coal } = pose;
  const hold_spanner = heading === undefined ? undefined : () => figure.at([0, 0], heading, 1, () => spanner(figure));

  with_torso(figure, pose, () => jet_pack(figure, pose.thrust, pose.beat));
  if (pose.dropped_spanner) figure.at(pose.dropped_spanner, -8, 1, () => spanner(figure));
  arm(figure, on_torso(pose, [26, -68]), pose.far, farther(FUR), hold_spanner);
  leg(figure, on_torso(pose, [15, -4]), pose.far_foot, farther(DENIM));
  leg(figure, on_torso(pose, [-14, -4]), pose.near_foot, DENIM);
  with_torso(figure, pose, () => {
    torso(figure);
    neckerchief(figure, pose.beat);
  });
  arm(figure, on_torso(pose, [-25, -66]), pose.near, FUR);
  figure.at(face, pose.nod, 1.08, () => head(figure, pose));
  if (coal) figure.at(coal, 0, 1, () => hot_coal(figure, pose.beat));

  const funnel = on_torso(pose, FUNNEL_TOP);
  const drift = pose.beat % 2;
  const smoke = pose.mood === 'dazed' || pose.mood === 'wince' ? SOOT : STEAM;
  if (pose.steam)
    figure.behind +=
      puff(add(funnel, [-20 - drift * 8, -18 - drift * 3]), pose.steam * (1 - drift * 0.25), smoke) +
      puff(add(funnel, [-2, -7]), pose.steam * (0.6 + drift * 0.2), smoke);
  add_marks(figure, pose, face, 112);
  return figure.svg(SUNLIT_RIM, 1.6);
}
