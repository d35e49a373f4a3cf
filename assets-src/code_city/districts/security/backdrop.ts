// Behind the sector: a keyhole moon under the shield, and a canyon of racks.
import { blob, box, oval, poly, star, times } from '../../../kit/geometry.ts';
import { between, pick } from '../../../kit/random.ts';
import { type Svg, at, fill, glow, line, rect } from '../../../kit/svg.ts';
import { layers, random_at, veil, wash } from '../scenery/brush.ts';
import {
  SKYLINE_BASE_Y,
  type TowerPainter,
  type TowerStyle,
  billboard,
  cloud,
  fog,
  night_sky,
  skyline,
} from '../scenery/skyline.ts';
import { hazed } from '../scenery/lighting.ts';
import { BLEED } from '../scenery/stage.ts';
import { CORAL, CYAN, FROST, GREEN, YELLOW } from './colours.ts';

const FARTHEST_RACKS: TowerStyle = { colour: '#2a7fa0', edge: '#7fe0dc', floor_height: 7, lights: [FROST] };
export const FAR_RACKS: TowerStyle = {
  colour: '#1a5a84',
  edge: '#4fb8c8',
  floor_height: 9,
  lights: [FROST, CYAN, GREEN],
};
const NEAR_RACKS: TowerStyle = {
  colour: '#10365e',
  edge: '#2f98b8',
  floor_height: 14,
  lights: [CYAN, CYAN, GREEN, YELLOW, CORAL],
};

/** A tower that is one server cabinet. Some wear a padlock's shackle. */
export const rack_tower: TowerPainter = (
  x,
  top,
  width,
  { colour, edge, floor_height, lights },
  base = SKYLINE_BASE_Y,
) => {
  const random = random_at(x, top);
  const front = width * 0.76;
  const units = times(Math.floor((base - top) / floor_height), (index) => {
    const y = top + (index + 0.7) * floor_height;
    const lamps = times(Math.floor(random() * 4), (lamp) =>
      rect(
        x + front - (lamp + 1.4) * floor_height * 0.45,
        y + floor_height * 0.25,
        floor_height * 0.24,
        floor_height * 0.2,
        pick(random, lights),
        between(random, 0.5, 1),
      ),
    );
    return layers(rect(x + 3, y, front - 6, floor_height * 0.72, edge, between(random, 0.08, 0.26)), lamps);
  });
  const shackle = line(
    `M${x + width * 0.2} ${top + 4}v${-width * 0.16}a1 1 0 0 1 ${width * 0.5} 0v${width * 0.2}`,
    colour,
    width * 0.11,
  );
  const mast = line(`M${x + front / 2} ${top}v-26m-6 10h12`, colour, 2) + glow(x + front / 2, top - 26, 5, 5, CORAL);
  const side = poly(`${x + front},${top} ${x + width},${top + width * 0.14} ${x + width},${base} ${x + front},${base}`);
  return layers(
    pick(random, [shackle, mast, mast, '']),
    fill(side, colour),
    fill(side, edge, 0.4),
    rect(x, top, front, base - top, colour),
    rect(x, top, front, 1.5, edge),
    units,
  );
};

function shield(width: number): Svg {
  const random = random_at(width);
  const cells = times(6, (row) =>
    times(Math.ceil(width / 52) + 2, (column) => {
      const cell = star(column * 52 - (row % 2) * 26 - 26, row * 45 - 20, 29, 29, 3);
      const strength = (1 - row / 6) * (0.55 + 0.45 * Math.sin(column * 0.5 + row));
      return (
        line(`M${cell.join('L')}Z`, CYAN, 1, 0.2 * strength) + (random() < 0.14 ? fill(cell, CYAN, 0.1 * strength) : '')
      );
    }),
  );
  return layers(cells.flat());
}

const aurora = (width: number): Svg =>
  layers(
    times(Math.ceil(width / 6) + 12, (index) => {
      const hem = 150 + Math.sin(index * 0.045) * 40 + Math.sin(index * 0.13) * 14;
      const height = 96 + Math.sin(index * 0.7) * 12 + Math.sin(index * 0.21) * 26;
      return veil(box(index * 6 - 36, hem - height, 6, height), GREEN, [0, 0.04, 0.1, 0.24, 0]);
    }),
  );

export const sky = (width: number): Svg =>
  layers(
    night_sky(width, ['#04122b', '#0a3358', '#14789a', '#8ff0e0']),
    aurora(width),
    shield(width),
    glow(590, 140, 220, 220, '#8ff0e0', 0.5),
    wash(oval(590, 140, 72), '#f0fff8', '#8fe8dc'),
    at(590, 140, fill(blob('-10,2! -20,-18 0,-38 20,-18 10,2! 20,40! -20,40!'), '#3fa8b8', 0.55)),
    [
      cloud(490, 196, 200, '#14608a', '#7fe0dc'),
      cloud(860, 170, 260, '#0f4f78', '#4fb8c8'),
      cloud(1260, 200, 280, '#14608a', '#5fc8d0'),
      cloud(130, 180, 240, '#0f4f78', '#4fb8c8'),
    ],
  );

const cooling_tower = (x: number): Svg =>
  at(
    x,
    0,
    layers(
      times(5, (index) => glow(index * 9, 206 - index * 20, 30 + index * 7, 22, FROST, 0.3 - index * 0.05)),
      fill(blob('-32,216! 32,216! 30,270 58,360! -58,360! -30,270'), '#1f6890'),
      line('M-32 217h64M-29 236h58', '#7fe0dc', 2, 0.6),
    ),
  );

export const far = (width: number): Svg =>
  layers(
    skyline(width, [190, 265], [28, 48], FARTHEST_RACKS, rack_tower),
    fog(width, 210, '#8ff0e0', 0.9),
    [380, 800, 1330, 1800].map(cooling_tower),
    skyline(width, [236, 310], [40, 62], FAR_RACKS, rack_tower),
    fog(width, 280, '#3fb8c4', 0.8),
  );

const RACKS = [
  [40, 90, 100],
  [300, 150, 84],
  [440, 130, 90],
  [850, 60, 110],
  [1090, 110, 96],
  [1290, 190, 80],
  [1500, 70, 110],
  [1760, 170, 84],
  [1960, 80, 110],
  [2200, 160, 90],
  [2440, 60, 110],
  [2700, 190, 80],
  [2960, 150, 84],
  [3160, 70, 110],
  [3400, 130, 96],
];

function data_bus(width: number): Svg {
  const colour = '#0e2c50';
  return layers(
    times(Math.ceil(width / 220) + 1, (index) =>
      at(
        index * 220 + 90,
        0,
        line('M-16 440L-6 290H6L16 440M-8 320l20 50l-26 50', colour, 4) + rect(-10, 274, 20, 26, colour),
      ),
    ),
    rect(-BLEED, 278, width + BLEED * 2, 18, colour, 0.85),
    rect(-BLEED, 277, width + BLEED * 2, 1.6, '#4fb8c8'),
  );
}

const canyon = (width: number): Svg =>
  layers(
    RACKS.slice(1).map(([x, top], index) => {
      const [from_x, from_top] = RACKS[index];
      return layers(
        [40, 58].map((drop) =>
          line(
            `M${from_x + 40} ${from_top + drop}Q${(from_x + x) / 2 + 20} ${Math.max(top, from_top) + drop * 2.4} ${x + 20} ${top + drop}`,
            '#0e2c50',
            drop / 22,
          ),
        ),
      );
    }),
    RACKS.map(([x, top, rack_width]) => rack_tower(x, top, rack_width, NEAR_RACKS)),
    billboard('TRUST', 'no one. not even us', 1134, 140, 116, CORAL),
    billboard('COOKIES', 'accept all?', 1548, 110, 124, YELLOW),
    billboard('2FA', 'was that you?', 2008, 120, 100, GREEN),
    billboard('PATCH', 'remind me tomorrow', 3208, 104, 122, YELLOW),
    data_bus(width),
  );

export const middle = (width: number): Svg => hazed(canyon(width), '#14608a', 0.36) + fog(width, 280, '#2a9ab4', 0.85);

export const packet = (): Svg => glow(0, 0, 24, 9, '#ffffff', 0.6) + fill(box(-9, -3, 18, 6, 3), '#ffffff');
