// The review pipeline breached: inside the pipe, as the last gate bursts and its keepers run.
import { cr_bot } from '../../allies/cr_bot.ts';
import { linting_fairy } from '../../allies/linting_fairy.ts';
import { ALLY_POSES } from '../../allies/poses.ts';
import { senior_dev } from '../../allies/senior_dev.ts';
import { glitches } from '../../bosses/flourishes.ts';
import { stack_overflow } from '../../bosses/stack_overflow/figure.ts';
import { STACK_POSES } from '../../bosses/stack_overflow/poses.ts';
import { zero_day } from '../../bosses/zero_day/figure.ts';
import { KNIGHT_POSES, type KnightPose } from '../../bosses/zero_day/poses.ts';
import { LINE, layers, random_at, wash } from '../../districts/scenery/brush.ts';
import { neon_line, neon_text } from '../../districts/scenery/lighting.ts';
import { draw_crawler } from '../../enemies/crawler/drawing.ts';
import { CRAWLER_POSES } from '../../enemies/crawler/poses.ts';
import { draw_gremlin } from '../../enemies/gremlin/drawing.ts';
import { GREMLIN_POSES } from '../../enemies/gremlin/poses.ts';
import {
  type Point,
  type Shape,
  add,
  box,
  move,
  oval,
  polar,
  poly,
  rotate,
  stretch,
  times,
} from '../../../kit/geometry.ts';
import { text } from '../../../kit/lettering.ts';
import { mix } from '../../../kit/palette.ts';
import { between, pick } from '../../../kit/random.ts';
import { type Svg, at, clip, fill, glow, inked, line, radial } from '../../../kit/svg.ts';
import { type Backlight, FRAME, backlit, billows, bloom, rays, sparks, vignette } from '../atmosphere.ts';
import { Camera, type Spot } from '../camera.ts';
import { STORY_LINE } from '../cast.ts';

const TILT = 7;
const CAMERA = new Camera({ eye: [-34, -26, 0], pitch: 4, yaw: -8, roll: TILT, focal_length: 820, centre: [830, 420] });
const RADIUS = 100;
const FLOOR = -62;
const GATE_Z = 250;
const BREACH = CAMERA.point([0, 4, GATE_Z]);
const ALARM = '#ff3d55';
const BLAST: Backlight = { from: -15, colour: '#ffd9b0', rim: 4.5, shadow: '#8a86d8', ambient: '#f0e6ff' };

const on_pipe = (degrees: number, z: number, radius = RADIUS): Spot => [...polar(degrees, radius), z];
const hoop = (z: number, radius: number): Shape => CAMERA.shape(times(72, (index) => on_pipe(index * 5, z, radius)));
const plate = (from: number, to: number, near: number, far: number, radius = RADIUS): Shape =>
  CAMERA.shape([
    ...times(4, (_, share) => on_pipe(from + (to - from) * share, near, radius)),
    ...times(4, (_, share) => on_pipe(to + (from - to) * share, far, radius)),
  ]);
/** The pipe is cold steel, and reddens toward the blast. */
const steel = (z: number, colour: string): string => mix(colour, '#ff5a6a', (z / GATE_Z) ** 4 * 0.35);

function lining(): Svg {
  const random = random_at(RADIUS);
  return layers(
    times(6, (bay) => {
      const [near, far] = [GATE_Z - (bay + 1) * 40, GATE_Z - bay * 40];
      return layers(
        times(18, (panel) => {
          const code = times(4, (row) => {
            const start = near + 9 + between(random, 0, 6);
            return fill(
              plate(panel * 20 + 3 + row * 4, panel * 20 + 4.3 + row * 4, start, start + between(random, 6, 22)),
              pick(random, ['#35e6ff', '#35e6ff', ALARM]),
              0.7,
            );
          });
          return (
            inked(
              plate(panel * 20, panel * 20 + 20, near, far),
              steel(far, panel % 2 ? '#12305a' : '#0e244a'),
              1.4,
              LINE,
            ) + (panel % 3 ? layers(code) : '')
          );
        }),
      );
    }),
  );
}

function conduits(): Svg {
  const runs: [degrees: number, colour: string][] = [
    [138, '#3a6ab0'],
    [144, '#c8962e'],
    [192, '#3a6ab0'],
    [198, '#2a8a9a'],
    [30, '#3a6ab0'],
    [-12, '#2a8a9a'],
  ];
  return layers(
    runs.map(([degrees, colour]) =>
      layers(
        inked(plate(degrees, degrees + 4, 10, GATE_Z, 96), mix(colour, LINE, 0.45), 2, LINE),
        fill(plate(degrees + 0.6, degrees + 2.2, 10, GATE_Z, 96), colour),
        times(12, (clamp) =>
          inked(plate(degrees - 0.5, degrees + 4.5, 24 + clamp * 18, 26 + clamp * 18, 95.5), '#5a7ac0', 1.4, LINE),
        ),
      ),
    ),
  );
}

/** One of the pipeline's checks: a ring round the pipe, with its name and its verdict. */
function check_ring(z: number, name: string, degrees: number): Svg {
  const segments = times(24, (index) => {
    const [from, to] = [index * 15, index * 15 + 15];
    const face = CAMERA.shape([on_pipe(from, z), on_pipe(to, z), on_pipe(to, z, 89), on_pipe(from, z, 89)]);
    const lamp = CAMERA.shape([
      on_pipe(from + 3, z, 96),
      on_pipe(to - 3, z, 96),
      on_pipe(to - 3, z, 93.5),
      on_pipe(from + 3, z, 93.5),
    ]);
    return (
      inked(plate(from, to, z, z + 8, 89), steel(z + 70, '#4a6aa8'), 1, LINE) +
      inked(face, steel(z, '#1c3a6e'), 1.4, LINE) +
      fill(lamp, index % 2 ? '#ff6a7a' : '#0a1430')
    );
  });
  const board =
    glow(0, 0, 200, 90, ALARM, 0.5) +
    inked(box(-112, -34, 224, 68, 9), '#160c30', 4, '#3a5a9a') +
    neon_text(name, -28, 14, 40, '#d9fbff') +
    neon_line('M58 -15l30 30m0 -30l-30 30', ALARM, 6);
  return layers(
    segments,
    CAMERA.decal(on_pipe(degrees, z - 1, 88), [z / 1500 + 0.035, 0, 0], [0, -z / 1500 - 0.035, 0], board),
  );
}

function gate(): Svg {
  const random = random_at(GATE_Z);
  const hole = CAMERA.shape(
    times(26, (index) =>
      on_pipe(index * (360 / 26), GATE_Z, index % 2 ? between(random, 48, 60) : between(random, 68, 86)),
    ),
  );
  const stripes = times(18, (index) =>
    fill(
      CAMERA.shape([
        on_pipe(index * 20, GATE_Z),
        on_pipe(index * 20 + 10, GATE_Z),
        on_pipe(index * 20 + 14, GATE_Z, 88),
        on_pipe(index * 20 + 4, GATE_Z, 88),
      ]),
      '#ffc52e',
    ),
  );
  // The door's plates, peeled back toward the camera.
  const petals = times(11, (index) => {
    const heading = index * 33 + between(random, -6, 6);
    const [left, right, tip] = [
      on_pipe(heading - 15, GATE_Z, 62),
      on_pipe(heading + 15, GATE_Z, 62),
      on_pipe(heading + 5, GATE_Z - 34, between(random, 74, 88)),
    ];
    return (
      inked(CAMERA.shape([left, right, tip]), '#ff9a6a', 2.4, LINE) +
      fill(CAMERA.shape([left, on_pipe(heading, GATE_Z, 62), tip]), '#a8406a')
    );
  });
  return layers(
    inked(hoop(GATE_Z, RADIUS), '#2a1440', 2, LINE),
    stripes,
    inked(hoop(GATE_Z, 88), '#6a3068', 2, LINE),
    inked(hole, '#ff8a4a', 6, '#ff5a4a'),
    petals,
    clip(
      [hole],
      radial(...BREACH, 300, 300, [
        [0.35, '#ffffff'],
        [0.7, '#ffe9a0'],
        [1, '#ff9a4a'],
      ]),
    ),
  );
}

function conveyor(): Svg {
  const deck = (left: number, right: number, near: number, far: number): Shape =>
    CAMERA.shape([
      [left, FLOOR, near],
      [right, FLOOR, near],
      [right, FLOOR, far],
      [left, FLOOR, far],
    ]);
  const arrow = (z: number): Shape =>
    CAMERA.shape(poly('-20,0 0,9 20,0 20,5 0,14 -20,5').map(([x, ahead]) => [x, FLOOR, z + ahead]));
  return layers(
    wash(deck(-79, 79, 44, GATE_Z), '#a83c62', '#1c1c50', '#0a172e', '#0a172e'),
    times(15, (slat) => fill(deck(-46, 46, 46 + slat * 14, 47 + slat * 14), LINE, 0.6)),
    [-48, 46].map((x) => fill(deck(x, x + 2, 40, GATE_Z), '#35e6ff', 0.85)),
    times(7, (index) => fill(arrow(52 + index * 28), '#35e6ff', 0.3)),
  );
}

function shrapnel(count: number, [near, far]: Point, size: number): Svg {
  const random = random_at(count, far);
  return layers(
    times(count, (index) => {
      // None flies up and to the left, where the signs are.
      const heading = -100 + (index * 280) / count + random() * 14;
      const shard = rotate(
        stretch(poly('-1,-0.2 0.2,-0.6 1.3,0.1 -0.2,0.5'), size * between(random, 0.5, 1.2)),
        heading + between(random, -40, 40),
      );
      const placed = move(shard, ...add(BREACH, polar(heading, between(random, near, far))));
      return (
        inked(placed, '#ffb07a', 2, LINE) + clip([placed], fill(move(placed, ...polar(heading, size * 0.2)), '#3a2a6e'))
      );
    }),
  );
}

function pull_request(number: number): Svg {
  const page = poly('-34,-44 20,-46 36,-28 34,44 -36,46', 2);
  const rows = times(5, (row) =>
    line(`M${-24 + (row % 2) * 8} ${-4 + row * 9}h${38 - (row % 3) * 9}`, row % 3 === 1 ? ALARM : '#2fbf7a', 4),
  );
  return layers(
    inked(page, '#f3ecff', 2.4, LINE),
    fill(poly('20,-46 36,-28 19,-28'), '#b5a8e0'),
    text(`PR ${number}`, -3, -16, 19, '#43397a'),
    rows,
  );
}

/** The half of the gate that bore its name. */
const torn_door = (): Svg =>
  layers(
    inked(
      poly('-150,-50 120,-70 160,-30 128,-8 168,30 132,66 -120,84 -164,40 -138,10 -168,-16', 3),
      '#ffb07a',
      4,
      LINE,
    ),
    fill(poly('-146,-42 116,-60 148,-28 118,-6 156,30 126,64 -120,82 -160,40 -134,10 -164,-14', 3), '#2f4a8a'),
    at(
      0,
      0,
      text('REVIEW', -4, 2, 52, '#d9fbff', { font: 'sign' }) +
        text('REQUIRED', -4, 44, 34, '#ffc52e', { font: 'sign' }),
      1,
      -4,
    ),
  );

const [WINGED] = KNIGHT_POSES.windup;
const BURSTING_IN: KnightPose = {
  ...WINGED,
  lean: 16,
  nod: -6,
  peak: -130,
  lance_hand: [14, -90],
  lance_elbow: 1,
  lance: 14,
  free_hand: [62, -140],
  back_foot: [-46, -28, 70],
  front_foot: [22, -26, 44],
  cloak_back: [236, 214, 204, 232],
  cloak_front: [112, 128, 150, 132],
  cloak_length: 104,
};

export function breach(): Svg {
  const [startled] = ALLY_POSES.hurt;
  const pages = [
    [1480, 740, 30, 1.1],
    [120, 330, -40, 1.1],
    [570, 470, 14, 0.6],
  ];
  return layers(
    fill(FRAME, '#0a172e'),
    lining(),
    conduits(),
    gate(),
    check_ring(190, 'TEST', 143),
    check_ring(128, 'LINT', 170),
    check_ring(80, 'BUILD', 183),
    conveyor(),
    bloom(BREACH, 600, '#ff3d4a', 0.55),
    rays(BREACH, 900, 26, '#ff9a5a', 0.6),
    shrapnel(22, [300, 520], 28),
    backlit(
      { ...BLAST, from: 190, rim: 3, haze: ['#ff7a6a', 0.08] },
      at(1310, 715, stack_overflow(STACK_POSES.windup[0], true, 0.9), 1.75, TILT - 2),
    ),
    billows('740,630 900,640 1100,670 1300,710 1480,730', [30, 46, 44, 52], ['#d8607a', '#ffe9b0'], -90),
    billows('1120,740 1300,770 1480,770 1640,720', [24, 50, 70, 90], ['#5a2468', '#ff9a7a'], -110),
    [
      [900, 815],
      [1220, 850],
    ].map(([x, y]) => fill(oval(x, y, 100, 14), LINE, 0.55)),
    glitches(BREACH, [420, 330], 46, [ALARM, '#ffffff', '#35e6ff'], 3),
    backlit({ ...BLAST, from: -50, shadow: '#9a80d0' }, at(935, 690, zero_day(BURSTING_IN, STORY_LINE), 2.6, 2, true)),
    at(1390, 200, torn_door(), 0.8, 18),
    backlit({ ...BLAST, from: -140 }, at(1220, 850, draw_gremlin(GREMLIN_POSES.move[0], true), 2.3, -6)),
    backlit({ ...BLAST, from: -70, rim: 3 }, at(900, 815, draw_crawler(CRAWLER_POSES.move[0], true), 1.9, TILT)),
    pages.map(([x, y, turn, size], index) => at(x, y, pull_request(41 + index), size, turn)),
    backlit(BLAST, at(390, 610, linting_fairy(startled, STORY_LINE), 2.5, -10)),
    backlit(BLAST, at(560, 880, cr_bot(startled, false, STORY_LINE), 2.9, -8)),
    backlit(BLAST, at(200, 1010, senior_dev(startled, false, STORY_LINE), 4, -2)),
    sparks(BREACH, [260, 1000], 110, ['#ffe9a0', '#ffffff', '#ff8a5a']),
    vignette('#04081f', 0.6),
  );
}
