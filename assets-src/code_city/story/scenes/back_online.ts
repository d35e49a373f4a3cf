// Code City comes back online: Main Street again, as the green light runs down it.
import { cr_bot } from '../../allies/cr_bot.ts';
import { linting_fairy } from '../../allies/linting_fairy.ts';
import { ALLY_POSES, type AllyPose } from '../../allies/poses.ts';
import { senior_dev } from '../../allies/senior_dev.ts';
import { LINE, layers } from '../../districts/scenery/brush.ts';
import { bulb, neon_line } from '../../districts/scenery/lighting.ts';
import { cloud, moon } from '../../districts/scenery/skyline.ts';
import { type Pose, fist, heel } from '../../../hoppy/pose.ts';
import { type Point, blob, box, curve, oval, poly, times } from '../../../kit/geometry.ts';
import { text } from '../../../kit/lettering.ts';
import { type Svg, at, fill, glow, inked, line, ramp } from '../../../kit/svg.ts';
import { type Backlight, FRAME, backlit, bloom, confetti, firework, rays, stars, vignette } from '../atmosphere.ts';
import { far_avenue, near_avenue } from '../avenue.ts';
import { Camera, type Spot } from '../camera.ts';
import { STORY_LINE, hoppy } from '../cast.ts';
import { type Lighting, block, tower } from '../towers.ts';

const TILT = 4;
const CAMERA = new Camera({ eye: [-4, 22, 0], pitch: 15, yaw: 0, roll: TILT, focal_length: 880 });
const BEACON: Point = [815, 300];
const GREEN = '#5dff9a';
const PARTY = [GREEN, '#35e6ff', '#ffd52e', '#ff7ac8', '#ffffff'];

const ONLINE: Lighting = {
  front: '#14185a',
  side: '#1c3a80',
  roof: '#22356e',
  rim: '#8ff0e0',
  street: '#1fb8b0',
  haze: '#4ac0d0',
  visibility: 1600,
  windows: ['#ffe9a0', GREEN, '#8ff4ff', '#ff9ad8'],
  occupancy: 1,
};
const BEACON_LIGHT: Backlight = { from: -70, colour: '#d0ffe0', rim: 4.5, shadow: '#98a0e8' };

const CHEERING: AllyPose = { ...ALLY_POSES.windup[1], feeling: 'delighted' };
const WATCHING: Pose = {
  view: 'back',
  hip: [0, -30],
  neck: [1, -51],
  face: 'cocky',
  head_angle: 'profile',
  head_tilt: -20,
  near_hand: fist(-19, -34, 60),
  far_hand: fist(33, -62, -56, 1.2),
  near_foot: heel(-11),
  far_foot: heel(12),
  ears: { near: [-136, -142, -166], far: [-108, -112, -134] },
  scarf: [170, 196, 160, 200],
  scarf_length: 1.2,
};

/** The moon is whole again, and its crack has healed into a tick. */
function beacon(): Svg {
  const tick = at(
    ...BEACON,
    inked(blob('-112,6! -78,-20! -34,34! 30,-52 112,-118! 126,-96! 40,-6 -28,100! -66,48'), '#ffffff', 7, '#12b884'),
    1,
    TILT,
  );
  return layers(
    glow(...BEACON, 620, 560, '#3fe8b0', 0.8),
    rays(BEACON, 900, 24, '#8fffd0', 0.4),
    moon(...BEACON, 205, '#c8ffd8', '#2fd8a0'),
    glow(...BEACON, 190, 170, '#ffffff', 0.5),
    tick,
  );
}

/** The moon again, broken up by the wet road. */
const reflection = (): Svg =>
  layers(
    glow(790, 770, 330, 150, '#3fe8b0', 0.6),
    times(14, (row) =>
      fill(
        oval(790 + Math.sin(row * 2.4) * (8 + row * 4), 700 + row ** 1.5 * 3.8, 24 + row * 7, 1 + row * 0.2),
        '#c8ffd8',
        0.55,
      ),
    ),
  );

/** Power runs down the road in traces, each with a spark at its head. */
function traces(): Svg {
  return layers(
    [-54, -36, -16, 14, 32, 52].map((x, index) => {
      const [end, jog] = [70 + ((index * 37) % 50), Math.sign(x) * 7];
      const route: Spot[] = [
        [x - jog, 0, 1200],
        [x - jog, 0, end + 70],
        [x, 0, end + 44],
        [x, 0, end],
      ];
      const points = route.map(CAMERA.point);
      return (
        neon_line(`M${points.join('L')}`, GREEN, 3) +
        glow(...points[3], 60, 24, GREEN) +
        fill(oval(...points[3], 14, 5), '#ffffff')
      );
    }),
  );
}

function train(): Svg {
  const car = (index: number): Svg =>
    at(
      index * 124 - 250,
      0,
      layers(
        inked(index === 3 ? poly('0,-44 84,-44 128,-8 124,0 0,0', 12) : box(0, -44, 118, 44, 8), '#e6ecff', 2, LINE),
        fill(box(0, -13, 118, 6), '#1fc890'),
        times(index === 3 ? 3 : 4, (pane) => inked(box(9 + pane * 27, -35, 20, 16, 3), '#ffd98a', 1, LINE)),
      ),
    );
  const deck =
    inked(box(-420, 0, 840, 26), '#14185a', 2, LINE) +
    text('ALL CHECKS PASSED', 0, 20, 19, GREEN, { font: 'mono', track: 3 });
  const piers = [-78, 78].map((x) => block(CAMERA, { x, z: 412, width: 9, depth: 9, height: 62 }, ONLINE, false));
  return layers(piers, CAMERA.decal([0, 66, 410], [0.42, 0, 0], [0, -0.42, 0], layers(times(4, car), deck)));
}

function festoon(path: string): Svg {
  const wire = curve(path);
  return line(`M${wire.join('L')}`, LINE, 3) + layers(wire.map(([x, y], index) => bulb(x, y + 7, PARTY[index % 4], 7)));
}

export const back_online = (): Svg =>
  layers(
    ramp(FRAME, [
      [0, '#0c1258'],
      [0.35, '#1c48a0'],
      [0.62, '#4ac0d0'],
      [0.72, '#ffe0b0'],
    ]),
    stars(120, 380),
    beacon(),
    cloud(600, 450, 380, '#2a80b8', '#c8fff0'),
    cloud(1040, 420, 320, '#2a80b8', '#c8fff0'),
    firework([480, 210], 120, '#ff7ac8'),
    firework([1180, 210], 135, '#ffd52e'),
    firework([1230, 400], 62, '#ff7ac8'),
    firework([540, 370], 54, '#ffd52e'),
    tower(CAMERA, {
      x: 0,
      z: 1000,
      width: 90,
      depth: 90,
      height: 170,
      crown: 'spire',
      lighting: { ...ONLINE, visibility: 2600 },
    }),
    far_avenue(CAMERA, ONLINE),
    bloom([790, 650], 240, '#ffe9a0', 0.7),
    reflection(),
    traces(),
    train(),
    near_avenue(CAMERA, ONLINE, [
      { lines: ['BUILD', 'PASSING'], colour: GREEN },
      { lines: ['200', 'OK'], colour: '#35e6ff' },
    ]),
    festoon('-20,320 160,360 310,310'),
    festoon('1335,380 1470,430 1620,400'),
    fill(oval(650, 854, 110, 16), LINE, 0.6),
    backlit(BEACON_LIGHT, at(650, 852, hoppy(WATCHING, '#d0ffe0'), 2.55, 2)),
    backlit({ ...BEACON_LIGHT, from: -30 }, at(230, 965, senior_dev(CHEERING, false, STORY_LINE), 4.1, 5)),
    backlit(
      { ...BEACON_LIGHT, from: -140 },
      at(1380, 900, cr_bot({ ...CHEERING, reach: [12, -24], swing: 4 }, true, STORY_LINE), 3.7, -4),
    ),
    backlit({ ...BEACON_LIGHT, from: -120 }, at(1050, 890, linting_fairy(CHEERING, STORY_LINE), 2.6, -6, true)),
    confetti(130, PARTY, ([x, y]) => y > 540 || Math.abs(x - BEACON[0]) < 190 || Math.abs(x - BEACON[0]) > 500),
    vignette('#080a38', 0.55),
  );
