// Code City under siege: from the gutter of Main Street, the Grand Merge Conflict fills the sky.
import { flame, lightning } from '../../bosses/flourishes.ts';
import { grand_merge_conflict } from '../../bosses/grand_merge_conflict/figure.ts';
import { CONFLICT_POSES, type ConflictPose } from '../../bosses/grand_merge_conflict/poses.ts';
import { LINE, layers, veil, wash } from '../../districts/scenery/brush.ts';
import { neon_text } from '../../districts/scenery/lighting.ts';
import { draw_drone } from '../../enemies/drone/drawing.ts';
import { DRONE_POSES } from '../../enemies/drone/poses.ts';
import { draw_enforcer } from '../../enemies/enforcer/drawing.ts';
import { ENFORCER_POSES } from '../../enemies/enforcer/poses.ts';
import { draw_gremlin } from '../../enemies/gremlin/drawing.ts';
import { GREMLIN_POSES } from '../../enemies/gremlin/poses.ts';
import { draw_soldier } from '../../enemies/soldier/drawing.ts';
import { SOLDIER_POSES } from '../../enemies/soldier/poses.ts';
import { type Point, box, move, oval, poly, times } from '../../../kit/geometry.ts';
import { text } from '../../../kit/lettering.ts';
import { type Svg, at, clip, fill, glow, inked, line, ramp } from '../../../kit/svg.ts';
import { type Backlight, FRAME, backlit, billows, bloom, sparks, vignette } from '../atmosphere.ts';
import { far_avenue, near_avenue } from '../avenue.ts';
import { Camera } from '../camera.ts';
import { STORY_LINE, inked_prop } from '../cast.ts';
import type { Lighting } from '../towers.ts';

const TILT = -6;
const CAMERA = new Camera({ eye: [6, 15, 0], pitch: 18, yaw: 0, roll: TILT, focal_length: 880 });
const MOON: Point = [795, 320];
const OURS = '#35e6ff';
const THEIRS = '#ff4252';

const BURNING: Lighting = {
  front: '#130c3c',
  side: '#2a1256',
  roof: '#24124f',
  rim: '#ff6a8a',
  street: '#c8305a',
  haze: '#a82c74',
  visibility: 1500,
  windows: ['#ff4d6a', '#ffb347', '#8f7aff'],
  occupancy: 0.5,
};
const FIRELIGHT: Backlight = { from: -60, colour: '#ffb07a', rim: 4, shadow: '#8a68c8', ambient: '#e6ccf0' };

const [CASTING] = CONFLICT_POSES.cast;
const LOOMING: ConflictPose = {
  ...CASTING,
  ours: { ...CASTING.ours, splay: 23, gaze: -1, nod: 8, mood: 'glare', hand: [130, -150] },
  theirs: { ...CASTING.theirs, splay: 25, gaze: -1, nod: 4, hand: [124, -154] },
};

/** The moon is cracked in two. */
function sky(): Svg {
  const moon = oval(...MOON, 290);
  const their_half = poly('760,-40 830,700 1300,700 1300,-40');
  return layers(
    ramp(
      FRAME,
      [
        [0, '#0f1a66'],
        [0.5, '#4a1a80'],
        [1, '#6a0e48'],
      ],
      true,
    ),
    veil(FRAME, '#ff5a5a', [0, 0.15, 0.9]),
    glow(560, 300, 620, 560, OURS, 0.55),
    glow(1020, 300, 620, 560, THEIRS, 0.7),
    wash(moon, '#d8ffff', '#4ab8f5'),
    clip(
      [moon],
      wash(their_half, '#ffe0c0', '#ff4a6a') +
        [
          [600, 120, 40],
          [960, 110, 30],
          [520, 300, 26],
          [1050, 240, 36],
        ]
          .map(([x, y, radius]) => fill(oval(x, y, radius), '#7a3aa8', 0.14))
          .join(''),
    ),
    lightning([752, -90], [812, 520], 13, '#b06aff', 4),
    billows('620,-40 380,20 200,170 120,380', [60, 110, 120, 90], ['#161252', '#3fc0f0'], 25),
    billows('960,-60 1220,-10 1400,130 1500,340', [60, 110, 120, 90], ['#2c0c48', '#ff5a7a'], 150),
  );
}

function army(): Svg {
  const ranks = [300, 215, 150].map((z, rank) => {
    const soldiers = times(8 - rank, (file, share) => {
      const spot: [number, number, number] = [(share - 0.42) * 92, 0, z + (file % 2) * 14];
      const pose = SOLDIER_POSES.move[(file + rank) % SOLDIER_POSES.move.length];
      const shadow = fill(oval(0, 2, 36, 8), LINE, 0.6);
      return at(
        ...CAMERA.point(spot),
        shadow + draw_soldier(pose, share < 0.5, share < 0.5 ? 'ours' : 'theirs'),
        CAMERA.scale_at(spot) * 0.19,
        TILT,
      );
    });
    return backlit(
      { from: -90, colour: '#ffd0a0', rim: 1.4, shadow: '#8a68c8', haze: ['#3a1058', 0.78 - rank * 0.16] },
      layers(soldiers),
    );
  });
  return layers(ranks);
}

const fires = (): Svg =>
  layers(
    [
      [330, 478, 1.7],
      [410, 470, 1.1],
      [565, 580, 1.2],
      [1180, 490, 1.5],
      [1255, 480, 1],
      [1030, 560, 1.1],
    ].map(
      ([x, y, size], beat) =>
        glow(x, y - 20, 56 * size, 44 * size, '#ff8a3d', 0.8) +
        at(
          x,
          y,
          inked_prop('#ffe75a', (figure) => flame(figure, beat, '#ff6a2a', '#ffe75a')),
          size,
          TILT,
        ),
    ),
  );

function swarm(): Svg {
  const far = [
    [1090, 150, 0.7, -20],
    [470, 170, 0.7, 14],
    [380, 190, 0.45, 6],
    [1010, 100, 0.45, -8],
  ];
  const drones = far.map(([x, y, size, turn]) => at(x, y, draw_drone(DRONE_POSES.move[0], x < 800), size, -turn));
  return backlit({ ...FIRELIGHT, rim: 1.4, haze: ['#3a1058', 0.4] }, layers(drones));
}

/** The city's own welcome sign, torn off its post. */
function fallen_sign(): Svg {
  const board = poly('-250,-92 205,-92 222,-50 204,-34 250,6 250,110 -250,110', 8);
  return layers(
    line('M-170 100V300M150 100V300', LINE, 26),
    inked(move(board, 8, -9), '#ff8a6a', 4, LINE),
    inked(board, '#1d1250', 4, LINE),
    clip([board], glow(-20, 10, 300, 110, OURS, 0.4)),
    text('Welcome to', -110, -44, 34, '#ff8ad0', { font: 'script' }),
    neon_text('CODE', -112, 34, 72, OURS),
    neon_text('C', 32, 34, 72, OURS),
    text('I', 78, 34, 72, '#5a58b8', { font: 'sign' }),
    neon_text('T', 122, 34, 72, OURS),
    at(176, 40, neon_text('Y', 0, 0, 72, OURS), 1, 22),
    line('M204 -34l-46 14l-12 -22l-40 8', LINE, 4),
  );
}

export const siege = (): Svg =>
  layers(
    sky(),
    bloom([420, 280], 240, OURS, 1),
    bloom([1150, 220], 240, '#ff8a3d', 1),
    backlit(
      { from: -90, colour: '#ffe9f0', rim: 5, shadow: '#6a48a8', ambient: '#ecdcff' },
      at(846, 790, grand_merge_conflict(1, LOOMING, STORY_LINE), 2.8, TILT),
    ),
    bloom([815, 500], 110, '#ffb21e', 0.7),
    at(800, 450, veil(box(-900, 60, 1800, 290), '#ff5a6a', [0, 0.75, 1, 1, 1]), 1, TILT),
    far_avenue(CAMERA, BURNING),
    billows('620,720 560,630 450,570 280,500', [22, 40, 62, 80], ['#3a1458', '#ff7a5a'], -30),
    billows('1040,690 1120,590 1230,530 1380,440', [22, 40, 62, 80], ['#3a1458', '#ff7a5a'], -150),
    fires(),
    near_avenue(CAMERA, BURNING, [
      { lines: ['BUILD', 'FAILED'], colour: THEIRS },
      { lines: ['ERROR', '500'], colour: '#ffb347' },
      { lines: ['FOO BAR'], colour: '#ff4fb0' },
      { lines: ['PANIC'], colour: THEIRS },
    ]),
    bloom([830, 735], 300, '#ff9a3d', 0.8),
    army(),
    swarm(),
    at(350, 655, fallen_sign(), 0.92, 9),
    backlit(FIRELIGHT, at(290, 556, draw_gremlin(GREMLIN_POSES.windup[0]), 2.5, 9)),
    backlit({ ...FIRELIGHT, from: -160 }, at(1350, 950, draw_enforcer(ENFORCER_POSES.idle[0], true), 3.1, -9)),
    sparks([830, 800], [160, 900], 130, ['#ffd08a', '#ff8a3d', '#fff3d0']),
    vignette('#0b0626', 0.7),
  );
