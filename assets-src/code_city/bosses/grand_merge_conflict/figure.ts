// The Grand Merge Conflict: two torsos, Ours and Theirs, on one waist with a gold core between them.
import { Figure } from '../../../kit/figure.ts';
import {
  type Point,
  type Shape,
  add,
  blob,
  curve,
  oval,
  polar,
  poly,
  rotate,
  star,
  times,
  tube,
  whip,
} from '../../../kit/geometry.ts';
import { BONE, GOLD, INK, mix, unshaded } from '../../../kit/palette.ts';
import { type Svg, clip, fill, glow, inked, radial } from '../../../kit/svg.ts';
import { FLUSH, dizzy_stars, glitches, ground_burst, lightning, streaks } from '../flourishes.ts';
import { arm, inner_arm, leg, pauldron, torso } from './body.ts';
import { head } from './head.ts';
import { type Look, look_of } from './looks.ts';
import type { ConflictPose, HalfPose, Phase } from './poses.ts';

const EXTRA_SPLAY = [0, 14, 7];
const CORE_HEIGHT = 38;

interface Half {
  look: Look;
  pose: HalfPose;
  hip: Point;
  turn: number;
  /** From the torso's own space to the half's. */
  on_torso: (offset: Point) => Point;
}

export const core_of = (pose: ConflictPose): Point => add(pose.hip, polar(pose.lean - 90, CORE_HEIGHT));

function half_of(body: ConflictPose, look: Look): Half {
  const side = look.is_ours ? -1 : 1;
  const own = look.is_ours ? body.ours : body.theirs;
  const extra = EXTRA_SPLAY[look.phase - 1] * (body.ribs ? 0.4 : 1);
  const hip: Point = [body.hip[0] * side, body.hip[1]];
  const root = add(hip, rotate([[15 + extra * 0.3, -30]], body.lean * side)[0]);
  const turn = own.splay + extra + body.lean * side;
  const pose = {
    ...own,
    hand: add(own.hand, [extra * 1.2, own.hand[1] < -60 ? extra * 0.6 : 0]),
    gaze: look.phase === 2 ? 1 : own.gaze,
  };
  return { look, pose, hip, turn, on_torso: (offset) => add(root, rotate([offset], turn)[0]) };
}

/** The mantle is a torn diff: added lines on one side, removed lines on the other. */
function mantle(figure: Figure, { look, on_torso, hip }: Half, flare: number): void {
  const [x, y] = on_torso([34, -62]);
  const hem = (across: number, down: number): string =>
    `${across * (1 + flare / 110)},${Math.min(-3, hip[1] + down - (Math.min(flare, -hip[1] / 4) * across) / 90)}!`;
  const tatters = poly('112,46 92,36 84,52 64,36 44,50 22,36 0,46').map((corner) => hem(...corner));
  const outline = `0,${hip[1] - 50}! ${x},${y}! ${x + 12 + flare * 0.4},${y + 56} ${tatters.join(' ')}`;
  figure.part(blob(outline), [mix(look.hide[1], INK, 0.35), mix(look.hide[1], INK, 0.62)], { shade: 12 });
}

/** In the third phase it has wings, drawn as branches with commits for joints. */
function branches(figure: Figure, { look, on_torso }: Half, flare: number): void {
  const root = on_torso([10, -50]);
  // The wings beat down as the arms go up, so that a raised fist stands clear of them.
  const downstroke = Math.min(34, Math.abs(flare) * 1.7);
  const ribs = [
    [-70, 132],
    [-42, 146],
    [-12, 134],
    [20, 116],
  ].map(([heading, length]) =>
    whip(root, length, [heading - 24 + downstroke, heading + downstroke, heading + 26 + downstroke]),
  );
  const scallops = ribs.map(
    (rib, index) => `${rib[22]}! ${index < 3 ? add(rib[19], ribs[index + 1][19]).map((sum) => sum / 2) : root}`,
  );
  figure.part(
    blob(`${ribs[0][0]}! ${ribs[0][12]} ${scallops.join(' ')}!`),
    [mix(look.hide[1], INK, 0.3), mix(look.hide[1], INK, 0.6)],
    { shade: 9 },
  );
  for (const rib of ribs) {
    figure.part(tube(rib, [6, 4.6, 4, 0.2]), look.armour, {
      shade: 0,
      inside: () => figure.stroke(rib, 2.6, look.heart),
    });
    figure.part(oval(...rib[17], 5.6), unshaded(look.fire), {
      ...FLUSH,
      inside: () => figure.flat(oval(...rib[17], 2.8), '#ffffff'),
    });
  }
}

function waist(figure: Figure, [ours, theirs]: Half[], sway: number): void {
  figure.part(poly(`-15,0 15,0 ${17 + sway},40 ${8 + sway},33 ${sway},47 ${-8 + sway},33 ${-17 + sway},40`, 1), BONE, {
    shade: 3,
    inside: () =>
      times(4, (row) =>
        figure.stroke(
          `${-9 + (row % 2) * 4},${14 + row * 5.4} ${10 - (row % 3) * 3},${14 + row * 5.4}`,
          2.6,
          (row < 2 ? ours : theirs).look.hide[1],
          [1, 1],
        ),
      ),
  });
  for (const side of [-1, 1])
    figure.at([0, 0], 0, [side, 1], () =>
      figure.part(poly('6,-8 29,-14 40,3 18,10', 2), ours.look.armour, {
        shade: 4,
        inside: () => figure.stroke('17,9 40,2', 4.4, GOLD[0], [1, 1]),
      }),
    );
  figure.part(poly('-31,-14 0,-9 31,-14 29,-3 0,9 -29,-3', 2), GOLD, { shade: 3 });
}

function core(figure: Figure, pose: ConflictPose, look: Look, is_resolved: boolean): void {
  const is_open = pose.ribs > 0;
  const cage = '0,-36! 30,-31! 37,-6 25,22 0,36! -25,22 -37,-6 -30,-31!';
  figure.part(blob(cage), look.armour, { shade: 4, cast: 3 });
  figure.at([0, -1], 0, 0.82, () =>
    figure.part(blob(cage), unshaded('#2a0a2c'), {
      ...FLUSH,
      inside: () => figure.raw(glow(0, 0, 44, 44, '#ff8a1f', is_open ? 1 : 0.5) + fill(oval(0, 0, 19), '#ffab1f')),
    }),
  );
  for (const side of [-1, 1])
    times(4, (row) => {
      const [hinge, y] = [[30, 33, 30, 22][row], -21 + row * 12.5];
      figure.at([side * hinge, y], 0, [side, 1], () => {
        const curl = row < 2 ? -1 : 1;
        const heading = [-44, -12, 12, 44][row] + (1 - pose.ribs) * 90 * curl;
        const bend = 60 * curl;
        const rib = is_open
          ? whip([0, 0], hinge + 2, [heading, heading, heading + bend])
          : whip([0, -2], hinge - 1.5, [194, 174, 160]);
        figure.part(tube(rib, is_open ? [4.6, 4.2, 0.4] : [4, 4.6, 3.8, 1.2]), BONE, { shade: 2.4, cast: 1 });
      });
    });
  if (!is_open) return;
  const radius = 24 - (pose.beat % 2) * 2;
  const reach = pose.marks === 'rays' ? 84 : 62;
  const mark = is_resolved
    ? fill(tube(curve('-12,0 -4,9! 13,-10'), [3.4, 4.4, 3]), '#12a06a')
    : fill(star(0, 0, 17, 4.6, 4), '#ffffff');
  const shafts = times(4, (index): Shape => [
    [0, 0],
    ...[-5, 5].map((edge) => polar(-120 + index * 20 + edge, reach * 3)),
  ]);
  figure.behind += figure.local(
    clip(
      shafts,
      radial(0, 0, reach * 2.2, reach * 2.2, [
        [0.45, '#ffe97a'],
        [1, '#ffb21e', 0],
      ]),
    ),
  );
  figure.front += figure.local(
    glow(0, 0, 46, 46, '#ffb21e') +
      fill(star(0, 0, reach * 0.8, 12, 4, pose.beat * 45), '#fffbd0') +
      inked(oval(0, 0, radius), GOLD[0], 2.2) +
      radial(0, 0, radius, radius, [
        [0.35, '#ffffff'],
        [0.7, '#ffe94d'],
        [1, '#ff9f1c'],
      ]) +
      mark,
  );
}

function marks(figure: Figure, { look, pose, on_torso }: Half, body: ConflictPose): void {
  if (body.marks === 'impact') figure.behind += figure.local(ground_burst(pose.hand[0] + 8, 60, look.hide[0]));
  if (body.marks === 'rise')
    figure.behind += figure.local(streaks(poly('74,-52 96,-84 116,-110'), 92, 52, look.hide[0]));
  if (body.marks === 'stars')
    figure.front += figure.local(dizzy_stars(add(on_torso([2, -90]), [14, -52]), 30, body.beat));
}

export function grand_merge_conflict(phase: Phase, pose: ConflictPose, line_weight = 1.3): Svg {
  const figure = new Figure(line_weight);
  const is_resolved = pose.ours.mood === 'calm';
  const halves = [true, false].map((is_ours) => half_of(pose, look_of(is_ours, phase, is_resolved)));
  const on_both = (draw: (half: Half) => unknown): void =>
    halves.forEach((half) => figure.at([0, 0], 0, [half.look.is_ours ? -1 : 1, 1], () => draw(half)));
  const shown = halves[0].look.phase;
  const centre = core_of(pose);

  if (shown === 1 && !is_resolved) on_both((half) => mantle(figure, half, pose.flare));
  if (shown === 3) on_both((half) => branches(figure, half, pose.flare));
  if (shown === 2 && !pose.ribs) {
    const top = add(centre, polar(pose.lean - 90, 150));
    figure.behind +=
      glow(centre[0], centre[1] - 76, 44, 80, '#c88aff', 0.8) + lightning(centre, top, 6.5, '#d9a0ff', 7 + pose.beat);
    on_both(({ look, on_torso }) => inner_arm(figure, look, on_torso([-20, -56]), on_torso([-52, -76])));
  }
  on_both(({ look, hip, pose: half }) => leg(figure, look, hip, half.foot));
  on_both(({ look, turn, on_torso }) => figure.at(on_torso([0, 0]), turn, 1, () => torso(figure, look)));
  figure.at(pose.hip, pose.lean * 0.5, [1, Math.min(1, -pose.hip[1] / 48)], () =>
    waist(figure, halves, [0, 2, 3, 1][pose.beat]),
  );
  on_both(({ look, pose: half, turn, on_torso }) => {
    arm(figure, look, on_torso([38, -56]), half, pose.beat);
    figure.at(on_torso([38, -64]), turn - 22 - (half.hand[1] < -130 ? 22 : 0), 1, () =>
      pauldron(figure, look, pose.beat),
    );
    figure.at(on_torso([0, -88]), turn * 0.25 + half.nod * half.gaze, [half.gaze, 1], () =>
      head(figure, look, half.mood, pose.beat),
    );
  });
  figure.at(centre, pose.lean, 1, () => core(figure, pose, halves[0].look, is_resolved));
  on_both((half) => marks(figure, half, pose));
  if (shown === 3)
    figure.behind += glitches(add(centre, [0, -30]), [156, 110], 14, ['#22d3f5', '#ff4252', '#ffffff'], 11 + pose.beat);
  return figure.svg('#ffd98a', 1.4);
}
