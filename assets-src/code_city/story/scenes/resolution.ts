// The Grand Merge Conflict resolves: Hoppy's blow lands, and two histories wind into one green line.
import { streaks } from '../../bosses/flourishes.ts';
import { grand_merge_conflict } from '../../bosses/grand_merge_conflict/figure.ts';
import { CONFLICT_POSES, type ConflictPose, RESOLVED_POSES } from '../../bosses/grand_merge_conflict/poses.ts';
import { LINE, layers, random_at, veil } from '../../districts/scenery/brush.ts';
import { type Pose, fist, shoe } from '../../../hoppy/pose.ts';
import {
  type Point,
  add,
  box,
  curve,
  move,
  oval,
  polar,
  poly,
  rotate,
  star,
  stretch,
  times,
  tube,
} from '../../../kit/geometry.ts';
import { between, pick } from '../../../kit/random.ts';
import { type Svg, at, blur, clip, fill, glow, inked, radial } from '../../../kit/svg.ts';
import { FRAME, backlit, bloom, rays, sparks, vignette } from '../atmosphere.ts';
import { Camera } from '../camera.ts';
import { STORY_LINE, hoppy } from '../cast.ts';
import { type Lighting, city_grid, towers } from '../towers.ts';

const TILT = 9;
const CAMERA = new Camera({ eye: [0, 20, 0], pitch: 27, yaw: 0, roll: TILT, focal_length: 760, centre: [980, 450] });
const CORE: Point = [990, 590];
const BOSS_SCALE = 2.9;
const GREEN = '#5df0a4';

const GIT_HQ: Lighting = {
  front: '#240c3a',
  side: '#3e1444',
  roof: '#4a2547',
  rim: '#ffd98a',
  street: '#b03a4a',
  haze: '#a83a5a',
  visibility: 1100,
  windows: ['#ffd98a', GREEN],
  occupancy: 0.6,
};

const FORCE_MERGE: Pose = {
  hip: [-19, -54],
  neck: [3, -54],
  arch: 2,
  face: 'shout',
  head_tilt: 6,
  near_hand: fist(36, -36, 14, 1.75),
  far_hand: fist(-24, -66, -170, 0.9),
  near_foot: shoe(-52, -56, 112),
  far_foot: shoe(-26, -34, 70, 0.95),
  ears: { near: [-150, -166, -150], far: [-116, -138, -156] },
  scarf: [204, 190, 216, 186],
  scarf_length: 1.6,
};

const [THROWN_OPEN] = CONFLICT_POSES.defeat;
const RELEASED: Partial<ConflictPose['ours']> = { splay: 27, hand: [126, -134], nod: -14, gaze: 1 };
const posed = (mood: 'wince' | 'calm'): ConflictPose => ({
  ...RESOLVED_POSES[0],
  hip: THROWN_OPEN.hip,
  marks: undefined,
  ours: { ...THROWN_OPEN.ours, ...RELEASED, mood, hand: [122, -62], elbow: -1 },
  theirs: { ...THROWN_OPEN.theirs, ...RELEASED, mood },
});

/** The merge spreads from the core a square at a time: inside it the boss is resolved, outside still in conflict. */
function boss(): Svg {
  const random = random_at(...CORE);
  const cell = 20;
  const cells = times(30, (row) =>
    times(30, (column) => {
      const [x, y] = [(column - 15) * cell, (row - 15) * cell];
      const depth = between(random, 170, 235) - Math.hypot(x * 0.86, y > 0 ? y * 0.8 : y * 1.9);
      return { depth, square: box(CORE[0] + x, CORE[1] + y, cell, cell) };
    }),
  ).flat();
  const merged = cells.filter(({ depth }) => depth > 0).map(({ square }) => square);
  const front = cells
    .filter(({ depth }) => Math.abs(depth) < 5)
    .map(({ square }) => fill(square, pick(random, ['#ffffff', GREEN]), 0.9));
  const feet = add(CORE, polar(90 + TILT, 95 * BOSS_SCALE));
  const drawn = (phase: 1 | 3, mood: 'wince' | 'calm'): Svg =>
    at(...feet, grand_merge_conflict(phase, posed(mood), STORY_LINE), BOSS_SCALE, TILT);
  return (
    backlit(
      { from: -90, colour: '#fffbd0', rim: 4, shadow: '#a890d8' },
      drawn(3, 'wince') + clip(merged, drawn(1, 'calm')),
    ) + layers(front)
  );
}

/** A branch of history, with its commits, that turns green as it joins the other. */
function branch(path: string, colour: string): Svg {
  const spine = curve(path);
  const tint = (index: number): string => (index < spine.length * 0.62 ? colour : GREEN);
  const girth = (index: number): number => 20 - (index / spine.length) * 11;
  const lengths = spine
    .slice(1)
    .map((point, index) => fill(tube([spine[index], point], [girth(index), girth(index + 1)]), tint(index)));
  const commits = spine.map((point, index) =>
    index % 6 === 4 ? inked(oval(...point, girth(index) * 1.2), '#ffffff', girth(index) * 0.6, tint(index)) : '',
  );
  return layers(blur(16, layers(lengths)), lengths, fill(tube(spine, [6, 3]), '#ffffff', 0.85), commits);
}

function pixels(): Svg {
  const random = random_at(BOSS_SCALE);
  return layers(
    times(120, () => {
      const [x, y] = add(CORE, polar(between(random, -200, 30), between(random, 380, 680)));
      const size = between(random, 2.2, 4.6) ** 2;
      return fill(
        box(x, y, size, size),
        pick(random, [x < CORE[0] ? '#35e6ff' : '#ff4252', GREEN, '#ffffff']),
        between(random, 0.6, 1),
      );
    }),
  );
}

function rubble(): Svg {
  const slabs = [
    [120, 850, 190, -14],
    [430, 900, 150, 12],
    [1480, 840, 200, -24],
    [1230, 910, 130, 8],
    [960, 925, 170, -4],
  ];
  return layers(
    slabs.map(([x, y, size, turn]) => {
      const slab = move(
        rotate(stretch(poly('-1,0.5 -0.9,-0.2 -0.3,-0.3 -0.1,-0.5 0.8,-0.36 1,0.1 0.7,0.6'), size), turn),
        x,
        y,
      );
      return (
        inked(slab, '#ffd98a', 3, LINE) +
        clip([slab], fill(move(slab, 0, 6), '#5c2a5a') + fill(move(slab, 0, size * 0.2), '#1d0f29'))
      );
    }),
  );
}

export function resolution(): Svg {
  const skyline = city_grid([-700, 600], [210, 650], 110, (x, z, random) =>
    Math.abs(x) < 130 && z < 450
      ? null
      : { height: between(random, 50, 110) + Math.abs(x) * 0.17, lighting: GIT_HQ, crown: 'spire' },
  );
  return layers(
    fill(FRAME, '#1f0a2e'),
    radial(CORE[0], 420, 1150, 900, [
      [0.12, '#fffbe0'],
      [0.3, '#ffc46a'],
      [0.52, '#d8484a'],
      [0.75, '#5c1648'],
      [1, '#1f0a2e'],
    ]),
    rays(CORE, 1300, 30, '#ffd98a', 0.6),
    at(...CORE, veil(box(-130, -700, 260, 700), '#ffffff', [0, 0.9, 0], true), 1, TILT),
    towers(CAMERA, skyline),
    veil(box(0, 680, 1600, 220), '#3a1040', [0, 0.8, 1]),
    branch('-40,420 130,230 380,140 660,190 900,200 1064,140! 1088,-40', '#35e6ff'),
    branch('1680,420 1560,270 1430,200 1280,215 1150,200 1064,140! 1088,-40', '#ff4252'),
    boss(),
    bloom(CORE, 240, '#ffd52e', 0.5),
    pixels(),
    blur(2.5, rubble()),
    sparks(CORE, [170, 1000], 150, ['#ffffff', '#ffe97a', GREEN]),
    at(800, 610, streaks(poly('-60,-26 -20,-22 -70,16 -16,20 -100,30 -130,-44 -140,4'), 180, 96, '#35e6ff'), 3.4, 12),
    glow(860, 600, 130, 130, '#ffffff', 0.8) + inked(star(850, 600, 108, 40, 7, 25), '#ffffff', 5, '#35e6ff'),
    backlit(
      { from: 5, colour: '#fff3b0', rim: 5, shadow: '#9a88e0' },
      at(535, 742, hoppy(FORCE_MERGE, '#7df3ff'), 4.6, 2),
    ),
    vignette('#14061f', 0.6),
  );
}
