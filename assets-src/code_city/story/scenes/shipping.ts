// Hoppy ships it: one foot on the big green button, as the release lifts off into the sunrise.
import { cr_bot } from '../../allies/cr_bot.ts';
import { linting_fairy } from '../../allies/linting_fairy.ts';
import { ALLY_POSES } from '../../allies/poses.ts';
import { senior_dev } from '../../allies/senior_dev.ts';
import { LINE, layers, veil, wash } from '../../districts/scenery/brush.ts';
import { cloud } from '../../districts/scenery/skyline.ts';
import { type Pose, fist, outward_shoe, shoe, thumbs_up } from '../../../hoppy/pose.ts';
import { type Point, blob, box, curve, move, oval, poly, times } from '../../../kit/geometry.ts';
import { GOLD, GUNMETAL, INK, type Material, RED, STEEL, TEAL } from '../../../kit/palette.ts';
import { between } from '../../../kit/random.ts';
import { type Svg, at, blur, fill, glow, line, radial, ramp } from '../../../kit/svg.ts';
import { coffee } from '../../props/items.ts';
import { type Backlight, FRAME, backlit, billows, bloom, confetti, rays, vignette } from '../atmosphere.ts';
import { Camera } from '../camera.ts';
import { STORY_LINE, hoppy, inked_prop } from '../cast.ts';
import { rooftop } from '../rooftop.ts';
import { type Lighting, city_grid, towers } from '../towers.ts';

const TILT = -5;
const LEVEL = 210;
const CAMERA = new Camera({ eye: [0, LEVEL + 8, 0], pitch: 7, yaw: 0, roll: TILT, focal_length: 950 });
const LAUNCH_PAD_Z = 820;
const SUN: Point = [720, 440];
const SUNLIGHT: Backlight = { from: -40, colour: '#fff6c8', rim: 5, shadow: '#c0a0e8', ambient: '#fff4ec' };
const HULL: Material = ['#fff6e6', '#c5aedc', '#ffffff'];

const MORNING: Lighting = {
  front: '#3a2888',
  side: '#8a3c98',
  roof: '#6a4498',
  rim: '#ffe0a0',
  street: '#c85aa8',
  haze: '#ff9a94',
  visibility: 2200,
  windows: ['#ffe9a0', '#8fffd0'],
  occupancy: 0.6,
};

const SHIPPED: Pose = {
  hip: [-3, -32],
  neck: [-3, -53],
  arch: 3.5,
  face: 'wink',
  head_tilt: -8,
  near_hand: fist(-17, -36, 35),
  far_hand: thumbs_up(29, -55, -18, 1.6),
  near_foot: outward_shoe(-16),
  far_foot: shoe(24, -27, -4),
  knees: [1, -1],
  ears: { near: [-114, -120, -146], far: [-88, -82, -72, 30] },
  scarf: [204, 226, 184, 232],
  scarf_length: 1.2,
};

function sky(): Svg {
  return layers(
    ramp(FRAME, [
      [0, '#3a58c8'],
      [0.22, '#9a6ad8'],
      [0.42, '#ff8aa8'],
      [0.6, '#ffc078'],
      [0.68, '#ffb08a'],
      [1, '#a85a9c'],
    ]),
    glow(...SUN, 760, 620, '#fff0b8', 1),
    rays(SUN, 1300, 20, '#ffd9a0', 0.6),
    wash(oval(...SUN, 290), '#fff7a0', '#ffd23d', '#ff9a3d'),
    radial(...SUN, 350, 350, [
      [0.7, '#ffffff', 0],
      [0.83, '#fffbe0', 0.95],
      [1, '#fffbe0', 0],
    ]),
    cloud(190, 260, 480, '#c868b8', '#ffe6c0'),
    cloud(1440, 420, 420, '#e878a8', '#fff0c8'),
    cloud(330, 500, 380, '#ff94a0', '#fff6d0'),
  );
}

const rocket = (): Svg =>
  inked_prop('#fff6c8', (figure) => {
    figure.behind +=
      glow(0, 70, 46, 70, '#ffd52e') +
      fill(blob('-12,40! 12,40! 13,62 0,112! -13,62'), '#ff8a3d') +
      fill(blob('-8,40! 8,40! 7,58 0,88! -7,58'), '#fffbd0');
    figure.part(poly('-11,32 11,32 14,44 -14,44', 2), GUNMETAL);
    for (const side of [-1, 1])
      figure.at([0, 0], 0, [side, 1], () => figure.part(blob('16,4! 33,22 35,52! 26,37 12,32!'), TEAL));
    figure.part(blob('0,-66! 17,-38 22,-2 15,35! -15,35! -22,-2 -17,-38'), HULL, {
      shade: 6,
      inside() {
        figure.part(oval(0, -64, 34, 28), RED, { shade: 0 });
        figure.part(oval(1, -18, 11), GOLD, {
          inside: () => figure.part(oval(1, -18, 7.6), ['#2fd97a', '#12906a'], { shade: -2 }),
        });
        figure.stroke('-3,-18 0,-14.6! 5.4,-22', 2.4, '#ffffff', [1, 1]);
        figure.text('v1.0', 1, 14, 16, '#43397a');
      },
    });
  });

const button = (): Svg =>
  inked_prop('#fff6c8', (figure) => {
    figure.part(blob('-17,-14! -14,-21 0,-23 14,-21 17,-14!'), ['#4ff08a', '#16a870', '#d8ffd0']);
    figure.part(box(-21, -17, 42, 4, 1.5), STEEL, { shade: 1 });
    figure.part(poly('-24,-14 24,-14 27,3 -27,3', 2), GOLD, {
      inside() {
        times(8, (stripe) => figure.flat(move(poly('2,0 5.4,0 3.4,4 0,4'), stripe * 7 - 27, -0.6), INK));
        figure.text('SHIP IT', 0, -3.4, 9.6, INK, { font: 'sign' });
      },
    });
  });

/** A mast and its bunting, close to the camera. */
function aerial(): Svg {
  const string = curve('1580,10 1300,50 980,36 760,-30');
  const flags = string.map(([x, y], index) =>
    index % 2 ? fill(move(poly('-26,0 26,0 -4,62'), x, y), ['#1fb8a4', '#e8408a', '#f0a02e'][index % 3]) : '',
  );
  return layers(flags, line(`M${string.join('L')}`, '#2a1460', 5), line('M1565 -20L1610 920', '#2a1460', 30));
}

const birds = (): Svg =>
  layers(
    [
      [380, 150, 1],
      [430, 125, 0.7],
      [335, 118, 0.6],
      [1490, 290, 0.7],
    ].map(([x, y, size]) =>
      at(x, y, fill(blob('0,4! -10,-6 -24,-5! -11,-11 0,-3! 11,-13 25,-9! 10,-7'), '#5a3a9a'), size),
    ),
  );

export function shipping(): Svg {
  const city = city_grid([-2000, 2000], [420, 2300], 125, (x, z, random) => {
    if (Math.abs(x) > z * 0.95 + 100) return null;
    const height = between(random, 60, 170) + Math.min(110, (Math.abs(x) / z) ** 2 * 170) * random();
    // The towers before the launch pad stay low, so that the rocket's trail shows.
    const hides_launch = z <= LAUNCH_PAD_Z && Math.abs(x / z - 0.38) < 0.16;
    return { height: hides_launch ? Math.min(height, 95) : height, lighting: MORNING };
  });
  const shadows = ['560,815 800,800 760,920 380,920', '150,812 250,806 120,920 -80,920'].map((shape) =>
    fill(poly(shape, 30), '#2a1460', 0.5),
  );
  const [, cheering] = ALLY_POSES.windup;
  const delighted = { ...cheering, feeling: 'delighted' } as const;
  return layers(
    sky(),
    birds(),
    towers(
      CAMERA,
      city.filter(({ z }) => z > LAUNCH_PAD_Z),
    ),
    billows('1040,660 1090,610 1130,560 1165,515 1195,470 1215,440', [70, 56, 40, 20], ['#f0a0c8', '#fffbe8'], -130),
    at(1290, 275, rocket(), 2, 24),
    towers(
      CAMERA,
      city.filter(({ z }) => z <= LAUNCH_PAD_Z),
    ),
    veil(box(0, 600, 1600, 200), '#ff9a9a', [0, 0.35]),
    bloom([SUN[0], 590], 420, '#ffc860', 0.7),
    rooftop(
      CAMERA,
      { left: -45, right: 45, near: 10, far: 44, level: LEVEL },
      { ...MORNING, front: '#43287e' },
      glow(760, 750, 620, 130, '#ffc878', 0.85) + layers(shadows),
    ),
    line('M900 800C1040 850 1150 810 1090 775S1080 740 1084 700', LINE, 9),
    backlit({ ...SUNLIGHT, rim: 3.5 }, at(205, 815, senior_dev(delighted, false, STORY_LINE), 2.7, TILT / 2)),
    backlit(
      { ...SUNLIGHT, rim: 3.5, from: -150 },
      at(1370, 810, cr_bot({ ...delighted, reach: [12, -20], swing: 6 }, true, STORY_LINE), 2.6),
    ),
    backlit({ ...SUNLIGHT, rim: 3 }, at(230, 500, linting_fairy(delighted, STORY_LINE), 2.1, 8)),
    backlit({ ...SUNLIGHT, from: -90, rim: 3 }, at(815, 800, button(), 5, TILT / 2)),
    backlit(SUNLIGHT, at(660, 806, hoppy(SHIPPED, '#fff6c8'), 5.3, TILT / 2)),
    fill(oval(1390, 800, 90, 11), '#2a1460', 0.4),
    at(1150, 800, coffee(), 2.1, TILT / 2),
    blur(3, aerial()),
    confetti(
      150,
      ['#5dff9a', '#35e6ff', '#ffffff', '#ff4fb0'],
      ([x, y]) => y > 560 || (x > 440 && x < 980) || (x < 320 && y > 280),
    ),
    vignette('#3a1470', 0.45),
  );
}
