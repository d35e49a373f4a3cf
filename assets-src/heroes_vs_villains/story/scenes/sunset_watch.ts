// Hoppy on a roof ridge at sunset.
import { layers, random_at } from '../../../code_city/districts/scenery/brush.ts';
import { EARS } from '../../../hoppy/ears.ts';
import { type Pose, fist, outward_shoe, shoe } from '../../../hoppy/pose.ts';
import { box, curve, oval, poly, times, tube } from '../../../kit/geometry.ts';
import { between } from '../../../kit/random.ts';
import { type Svg, at, fill, filter, glow, line } from '../../../kit/svg.ts';
import { type Backlight, backlit, vignette } from '../../../code_city/story/atmosphere.ts';
import { PEN, shaded } from '../../districts/comic/colours.ts';
import { cloud } from '../../districts/comic/outdoors.ts';
import { flat, plank, rod, solid } from '../../districts/comic/pen.ts';
import { gulls, house, sea, shore, yacht } from '../bay.ts';
import { caped_hoppy, comic_sky, smiling_sun } from '../cast.ts';

const HORIZON = 570;
const SUN_X = 1210;
const TILE = '#a8386e';
const BRICK = '#c8566a';
const LAST_LIGHT: Backlight = { from: -10, colour: '#ffe9a0', rim: 5, shadow: '#b890e0', ambient: '#fff0e4' };

const ON_WATCH: Pose = {
  hip: [-3, -32],
  neck: [-2, -54],
  arch: 4.5,
  face: 'smirk',
  head_tilt: -6,
  near_hand: fist(-16, -36, 35),
  far_hand: fist(21, -41, 60),
  near_foot: outward_shoe(-15),
  far_foot: shoe(23, -23, -3),
  knees: [1, -1],
  ears: EARS.leaning,
  scarf: [196, 180, 210, 180],
  scarf_length: 1.5,
};

/** Turns daylight colours to dusk's. */
const at_dusk = (drawing: Svg): Svg =>
  filter('<feColorMatrix values=".62 .1 0 0 .1  .06 .36 0 0 .06  .05 .1 .36 0 .24  0 0 0 1 0"/>', drawing);

function sun_road(): Svg {
  const random = random_at(SUN_X);
  return layers(
    times(12, (index) => {
      const [x, y, half] = [
        SUN_X + between(random, -30, 30),
        HORIZON + 10 + index * 19,
        between(random, 110, 190) - index * 7,
      ];
      return fill(tube(curve(`${x - half},${y} ${x + half},${y}`), [0, 6, 0]), '#fff0a0');
    }),
  );
}

function roof(): Svg {
  const courses = times(4, (row) =>
    times(15, (index) => `M${index * 76 - 60 + (row % 2) * 38} ${30 + row * 42}q38 46 76 0`).join(''),
  ).join('');
  const bricks = line('M0 -50h130M0 -20h130M40 -50v30M96 -50v30M66 -20v30', shaded(BRICK, 0.4), 3);
  return layers(
    rod('M150 0V-330M96 -290h108M110 -250h80M122 -210h56', '#4a2a80', 6),
    solid(poly('-40,0 900,0 1060,220 -40,220'), TILE, 0, line(courses, shaded(TILE, 0.55), 4)),
    times(
      12,
      (index) =>
        flat(box(index * 80 - 50, -12, 84, 32, 13), '#d8566e') + line(`M${index * 80 - 36} -6h56`, '#ffc878', 4),
    ),
    at(660, 20, solid(box(0, -74, 130, 90), BRICK, 12, bricks) + plank(-12, -92, 154, 22, '#ffc0a0')),
  );
}

export const sunset_watch = (): Svg =>
  layers(
    comic_sky(['#4a3aa8', '#e8609c', '#ffc060', '#ffc060'], '#2c2080', [SUN_X, 470], 0.17),
    glow(SUN_X, 480, 620, 460, '#fff0a0', 0.95),
    cloud(220, 260, 440, '#ffb0a0', '#c8589c', '#8a3c98') + cloud(1470, 240, 340, '#ffd0a0', '#e8709c', '#a8489c'),
    at(SUN_X, 470, smiling_sun('sleepy'), 7.4, -6),
    sea(HORIZON, ['#ff9a78', '#a8489c', '#4a3aa8'], '#ffd0a0') + sun_road(),
    at_dusk(shore(HORIZON) + at(1400, 660, yacht('#ec6257'), 1.1)),
    gulls('960,190 1020,150 1075,200', PEN),
    times(9, (index) =>
      at(900 + index * 92, 880, house(64 + ((index * 23) % 36), '#5a3a9a', '#7d2c78', '#ffe07a'), 1.5),
    ),
    at(-20, 782, roof(), 1, -2),
    fill(oval(520, 762, 70, 8), PEN, 0.4),
    backlit(LAST_LIGHT, at(580, 760, caped_hoppy(ON_WATCH), 5.1)),
    vignette('#2c1470', 0.4),
  );
