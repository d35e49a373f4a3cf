// Behind headquarters: an ember sky over domes and spires, wired together like a commit graph.
import { blob, box, oval, poly, times } from '../../../kit/geometry.ts';
import { between, pick } from '../../../kit/random.ts';
import { type Svg, at, clip, fill, glow, line, rect } from '../../../kit/svg.ts';
import { layers, random_at, wash } from '../scenery/brush.ts';
import { truss } from '../scenery/fittings.ts';
import { hazed } from '../scenery/lighting.ts';
import { arch } from '../scenery/masonry.ts';
import {
  SKYLINE_BASE_Y,
  type TowerPainter,
  type TowerStyle,
  cloud,
  code_lines,
  fog,
  night_sky,
  skyline,
} from '../scenery/skyline.ts';
import { BLEED } from '../scenery/stage.ts';
import { EMBER, GOLD, MINT, VIOLET } from './colours.ts';

const FARTHEST_SPIRES: TowerStyle = { colour: '#a8404f', edge: '#f08a5e', floor_height: 5, lights: [GOLD] };
const FAR_SPIRES: TowerStyle = {
  colour: '#7a2a4e',
  edge: '#e0704f',
  floor_height: 6,
  lights: [GOLD, '#ffb080'],
};
const NEAR_SPIRES: TowerStyle = {
  colour: '#451a46',
  edge: '#c4504f',
  floor_height: 8,
  lights: [GOLD, EMBER, '#e08ac0'],
};
/** Seen from the middle of the last room, the sun stands behind the ring of main. */
const SUN_X = 848;

/** Roofs one unit wide, standing on the origin. */
const ROOFS = [
  blob('-50,0! -50,-8! -42,-8! -34,-38 -6,-54! -6,-68! 0,-90! 6,-68! 6,-54! 34,-38 42,-8! 50,-8! 50,0!'),
  poly('-50,0 -50,-22 -42,-40 -34,-16 -24,-16 0,-120 24,-16 34,-16 42,-40 50,-22 50,0'),
  poly('-56,0 -56,-6 0,-34 56,-6 56,0'),
  blob('-50,0! -34,-4! -34,-34! -26,-34! -30,-54 -8,-76 0,-104! 8,-76 30,-54 26,-34! 34,-34! 34,-4! 50,0!'),
];

export const spire: TowerPainter = (x, top, width, { colour, edge, floor_height, lights }, base = SKYLINE_BASE_Y) => {
  const random = random_at(x, top);
  const roof = pick(random, ROOFS);
  const mass = (tint: string): Svg =>
    at(x + width / 2, top + 1, fill(roof, tint), width / 100) + rect(x, top, width, base - top, tint);
  return layers(
    at(1.5, -1.2, mass(edge)),
    mass(colour),
    rect(x + width * 0.78, top, width * 0.22, base - top, edge, 0.2),
    rect(x - 2, top, width + 4, floor_height / 3, edge, 0.6),
    times(3, (index) =>
      fill(
        arch(x + width * (0.2 + index * 0.22), top + width * 0.12, width * 0.12, top + width * 0.38),
        pick(random, lights),
        between(random, 0.2, 0.8),
      ),
    ),
    code_lines(x + 4, top + width * 0.5, width * 0.7, base - top - width * 0.5, floor_height, lights),
  );
};

/** Storm cloud that hangs from the top of the sky, lit from beneath. */
function overcast(width: number, hem: number, colour: string, edge: string): Svg {
  const random = random_at(hem);
  const billows = times(Math.ceil(width / 62) + 2, (index) => {
    const x = index * 62 - 50;
    const clearing = Math.exp(-(((x - SUN_X) / 260) ** 2)) * 50;
    return oval(
      x,
      hem - 40 - clearing + Math.sin(index * 0.7 + hem) * 14,
      between(random, 46, 74),
      between(random, 30, 46),
    );
  });
  const mass = (tint: string): Svg =>
    layers(
      billows.map((billow) => fill(billow, tint)),
      rect(-BLEED, -BLEED - 10, width + BLEED * 2, hem - 40, tint),
    );
  return at(0, 4, mass(edge)) + mass(colour);
}

export function sky(width: number): Svg {
  const sun = oval(SUN_X, 206, 96);
  const bars = times(7, (index) => rect(SUN_X - 100, 206 + index * 13, 200, 1.6 + index * 0.8, '#e0604a', 0.7));
  return layers(
    night_sky(width, ['#1f0a2e', '#7a1c4a', '#d4503f', '#ffb066'], 0),
    glow(SUN_X, 206, 380, 280, EMBER, 0.6),
    wash(sun, '#fff0c0', '#ffb060', '#ff7a4d'),
    clip([sun], layers(bars)),
    overcast(width, 104, '#54184a', '#b83c4a'),
    overcast(width, 62, '#38103e', '#8a2848'),
    overcast(width, 22, '#220a30', '#5c1648'),
    [
      cloud(640, 176, 220, '#9a2c48', '#ff9a60'),
      cloud(1090, 190, 260, '#9a2c48', '#ff9a60'),
      cloud(260, 196, 280, '#a83448', '#f08a5e'),
      cloud(1400, 166, 220, '#8a2448', '#e0704f'),
    ],
  );
}

export const far = (width: number): Svg =>
  layers(
    skyline(width, [250, 296], [26, 46], FARTHEST_SPIRES, spire),
    fog(width, 240, '#ffa060', 0.9),
    skyline(width, [280, 330], [36, 58], FAR_SPIRES, spire),
    fog(width, 300, '#e0604f', 0.8),
  );

// None stands between x 2450 and 2990, where the last room looks through to the sun.
const SPIRES = [
  [60, 170, 90],
  [250, 250, 64],
  [540, 190, 80],
  [980, 150, 92],
  [1200, 220, 70],
  [1430, 130, 100],
  [1690, 210, 74],
  [1900, 160, 90],
  [2140, 220, 70],
  [2330, 130, 92],
  [3040, 130, 92],
  [3260, 200, 76],
  [3430, 150, 90],
];

const crane = (x: number, top: number): Svg =>
  layers(
    at(x, SKYLINE_BASE_Y, truss(SKYLINE_BASE_Y - top + 20, 10, '#451a46', 2), 1, -90),
    at(x - 110, top, truss(160, 9, '#451a46', 2)),
    line(`M${x - 110} ${top}L${x + 5} ${top - 22}L${x + 50} ${top}M${x - 84} ${top + 9}v46`, '#451a46', 1.2),
    fill(box(x - 98, top + 55, 28, 14), '#451a46'),
    glow(x + 5, top - 23, 6, 6, GOLD),
  );

function commit_bridge(width: number): Svg {
  const arcade = times(Math.ceil(width / 60) + 2, (index) => `M${index * 60 - 60} 440V342a24 24 0 0 1 48 0V440`).join(
    '',
  );
  const dots = times(
    Math.ceil(width / 90),
    (index) =>
      glow(index * 90, 306, 9, 9, [GOLD, MINT, VIOLET][index % 3]) + fill(oval(index * 90, 306, 2.4), '#fff0d0'),
  );
  return layers(
    line(arcade, '#451a46', 13),
    rect(-BLEED, 302, width + BLEED * 2, 17, '#451a46'),
    rect(-BLEED, 301, width + BLEED * 2, 1.6, '#e0704f'),
    dots,
  );
}

const old_town = (width: number): Svg =>
  layers(
    [crane(770, 170), crane(1620, 130), crane(2090, 150)],
    SPIRES.map(([x, top, spire_width]) => spire(x, top, spire_width, NEAR_SPIRES)),
    commit_bridge(width),
  );

export const middle = (width: number): Svg => hazed(old_town(width), '#b03c4c', 0.36) + fog(width, 280, '#d0544c', 0.9);
