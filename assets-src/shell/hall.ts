// The arcade hall behind the cabinets, in screen pixels and one-point perspective.
import { LINE, SHADOW, layers, random_at, veil, wash } from '../code_city/districts/scenery/brush.ts';
import { bulb, light, neon_line } from '../code_city/districts/scenery/lighting.ts';
import { stonework } from '../code_city/districts/scenery/masonry.ts';
import { cloud, fog, moon, night_sky, skyline } from '../code_city/districts/scenery/skyline.ts';
import { type Point, type Shape, box, lerp, oval, path_data, poly, times } from '../kit/geometry.ts';
import { between, pick } from '../kit/random.ts';
import { type Svg, at, clip, fill, glow, inked, line, radial } from '../kit/svg.ts';
import { AMBER, CYAN, LIME, NIGHT, PINK, VIOLET } from './colours.ts';
import { claw_machine, high_scores, sleeping_machine } from './hall_fittings.ts';

const VANISHING_POINT: Point = [640, 330];
const WALL_FOOT = 500;
const WALL = '#33226b';

/** A point of the back wall, brought `nearness` times as close. */
const nearer = (point: Point, nearness: number): Point => lerp(VANISHING_POINT, point, nearness);

const vault = (half_width: number, rise: number): Shape => [
  [640 - half_width, WALL_FOOT],
  ...times(48, (_, share): Point => [
    640 - Math.cos(share * Math.PI) * half_width,
    290 - Math.sin(share * Math.PI) * rise,
  ]),
  [640 + half_width, WALL_FOOT],
];

/** Code City at night, 1280 wide. */
export const city_view = (moon_x: number, moon_y: number): Svg =>
  layers(
    night_sky(1280, ['#140a45', '#3d1c8c', '#b23fa6', '#ff8f9c']),
    moon(moon_x, moon_y, 62, '#fff0dc', '#ff9fc4'),
    cloud(moon_x + 40, moon_y + 46, 190, '#6a2ea0', '#e880c8'),
    cloud(370, 150, 200, '#6a2ea0', '#e880c8'),
    skyline(1280, [170, 250], [24, 46], { colour: '#8a3aa8', edge: '#d468bc', floor_height: 5, lights: ['#ffb8dc'] }),
    fog(1280, 210, '#f070aa', 0.8),
    skyline(1280, [205, 310], [40, 70], {
      colour: '#2f1f74',
      edge: '#b455bd',
      floor_height: 7,
      lights: ['#ffb8dc', '#ffd9a0', '#9fd8ff'],
    }),
  );

function great_window(): Svg {
  const opening = vault(400, 262);
  const spokes = times(7, (index) => `M640 330L${vault(420, 280)[7 + index * 6].join(' ')}`).join('');
  const frame = `${spokes}${path_data(vault(250, 160))}`;
  return layers(
    inked(vault(424, 284), '#221650', 1.5, LINE),
    clip(
      [opening],
      layers(
        city_view(936, 158),
        line(frame, LINE, 7),
        line(frame, '#4b3a9a', 3.4),
        veil(box(0, 170, 1280, 340), NIGHT, [0, 0.72, 0.9, 0.95]),
      ),
    ),
    line(path_data(opening), LINE, 5),
    neon_line(path_data(vault(412, 273)), PINK, 3.4),
  );
}

function floor(): Svg {
  const corner = (column: number, row: number): Point => nearer([640 + column * 62, WALL_FOOT], 1.135 ** row);
  const tiles = times(7, (row) =>
    times(24, (index) => {
      const column = index - 12;
      const tile = [corner(column, row), corner(column + 1, row), corner(column + 1, row + 1), corner(column, row + 1)];
      return inked(tile, (index + row) % 2 ? '#1a1345' : '#33277c', 0.5, LINE);
    }),
  );
  const random = random_at(7);
  const confetti = times(46, () => {
    const scrap = fill(poly('-4,-1 4,-2 5,1 -3,2'), pick(random, [PINK, CYAN, AMBER, LIME]), 0.45);
    return at(
      between(random, 0, 1280),
      between(random, 560, 715),
      scrap,
      between(random, 0.7, 1.2),
      between(random, -30, 30),
    );
  });
  return layers(tiles.flat(), veil(box(0, WALL_FOOT, 1280, 90), SHADOW, [0.75, 0]), confetti);
}

function bunting(from: Point, to: Point, sag: number, first_colour: number): Svg {
  const colours = [PINK, AMBER, CYAN, VIOLET, LIME];
  const along = (share: number): Point => [
    lerp(from, to, share)[0],
    lerp(from, to, share)[1] + sag * 4 * share * (1 - share),
  ];
  const cord = `M${times(24, (_, share) => along(share).join(' ')).join('L')}`;
  const flags = times(9, (index) => {
    const [left, right] = [along((index + 0.12) / 9), along((index + 0.8) / 9)];
    const tip: Point = [lerp(left, right, 0.5)[0] + (left[1] - right[1]) * 0.5, lerp(left, right, 0.5)[1] + 30];
    const cloth = inked([left, right, tip], colours[(index + first_colour) % colours.length], 1.3, LINE);
    return cloth + fill([left, lerp(left, right, 0.4), tip], SHADOW, 0.3) + fill([left, right, tip], '#2a1466', 0.3);
  });
  return layers(
    line(cord, LINE, 2),
    flags,
    times(8, (index) => bulb(...along((index + 0.96) / 9), AMBER, 2.4)),
  );
}

export function hall(): Svg {
  const lamps = layers(
    glow(640, 130, 520, 240, PINK, 0.55),
    glow(110, 190, 230, 200, AMBER, 0.7),
    glow(1170, 190, 230, 200, CYAN, 0.6),
    glow(640, 610, 620, 110, VIOLET, 0.8),
    glow(120, 680, 200, 56, CYAN),
    glow(1190, 610, 170, 60, PINK, 0.7),
  );
  return layers(
    stonework(box(-10, -10, 1300, WALL_FOOT + 10), WALL),
    wash(box(0, 392, 1280, WALL_FOOT - 392), '#241a5c', '#170f38'),
    [neon_line('M0 386H1280', CYAN, 2), neon_line('M0 398H1280', VIOLET, 1.2)],
    great_window(),
    neon_line(path_data(vault(440, 300)), CYAN, 1.6),
    floor(),
    [at(40, 530, sleeping_machine(CYAN)), at(142, 530, sleeping_machine(PINK))],
    light(lamps),
    at(1168, 120, high_scores(), 1, 3),
    at(1190, 580, claw_machine()),
    [bunting([-10, 26], [380, -8], 36, 0), bunting([900, -8], [1290, 26], 36, 2)],
    radial(640, 330, 900, 560, [
      [0.6, NIGHT, 0],
      [1, NIGHT, 0.75],
    ]),
    veil(box(0, 625, 1280, 95), NIGHT, [0, 0.6, 0.8]),
    glow(120, 682, 170, 40, VIOLET, 0.45),
    fill(oval(120, 684, 76, 12), SHADOW, 0.8),
  );
}
