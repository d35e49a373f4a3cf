// Brightwater Bay from its headland, in daylight colours. A scene at another hour multiplies a tint over it.
import { layers, random_at, wash } from '../../code_city/districts/scenery/brush.ts';
import { type Shape, blob, box, curve, oval, polar, poly, profile, times, tube } from '../../kit/geometry.ts';
import { mix } from '../../kit/palette.ts';
import { between, pick } from '../../kit/random.ts';
import { type Svg, at, fill, inked, line, rect } from '../../kit/svg.ts';
import { HEIGHT, WIDTH } from '../../code_city/story/camera.ts';
import {
  BLUE,
  CREAM,
  GREEN,
  LILAC,
  MINT,
  ORANGE,
  PAPER,
  PINK,
  PLUM,
  SHADE,
  TEAL,
  TOMATO,
  WOOD,
  YELLOW,
  shaded,
} from '../districts/comic/colours.ts';

const FAR_INK = '#5560a8';
const HAZE = '#c4ecf7';
const WALLS = [YELLOW, PINK, MINT, CREAM, PAPER, ORANGE, LILAC];
/** How far the town's hill rises above the water, from the left of the picture to the harbour. */
const HILL = [210, 235, 190, 120, 50, 0];
const HILL_WIDTH = 860;

const far = (shape: Shape, colour: string): Svg => inked(shape, colour, 1.2, FAR_INK);

/** 60 wide, standing on the origin. */
export function house(height: number, wall: string, roof: string, glass: string): Svg {
  const windows = times(Math.floor(height / 26) * 2, (index) =>
    rect(-8 + (index % 2) * 19, 9 - height + Math.floor(index / 2) * 25, 10, 14, glass),
  );
  return layers(
    far(box(-30, -height, 60, height + 30), wall) + rect(-30, -height, 15, height + 30, SHADE, 0.22),
    far(box(12, -height - 29, 9, 20), wall),
    far(poly(`-35,${-height} -18,${-height - 22} 18,${-height - 22} 35,${-height}`), roof),
    windows,
  );
}

function town(glass: string): Svg {
  const random = random_at(HILL_WIDTH);
  const ridge = times(30, (_, share): [number, number] => [share * HILL_WIDTH - 20, -profile(HILL, share)]);
  const terraces = [0.86, 0.56, 0.28, 0].map((level) =>
    layers(
      times(15, (_, share) => {
        const rise = profile(HILL, share * 0.9) * level;
        if (level && rise < 40) return '';
        const [x, haze] = [share * HILL_WIDTH * 0.9 + between(random, -14, 14), level * 0.35];
        if (random() < 0.2) return far(oval(x, -rise - 22, 28, 26), mix(GREEN, HAZE, haze));
        const [wall, roof] = [pick(random, WALLS), pick(random, [TOMATO, TOMATO, ORANGE, TEAL])];
        return at(
          x,
          -rise - 14,
          house(between(random, 34, 66), mix(wall, HAZE, haze), mix(roof, HAZE, haze), glass),
          0.86 - level * 0.16,
        );
      }),
    ),
  );
  return layers(
    far([...ridge, [-20, 0]], mix(GREEN, HAZE, 0.35)),
    terraces,
    far(box(-20, -4, HILL_WIDTH + 10, 20, 4), CREAM),
  );
}

function big_wheel(): Svg {
  const spokes = times(10, (index) => `M0 -84l${polar(index * 36, 66)}`).join('');
  const cars = times(10, (index) =>
    at(...polar(index * 36, 66), far(box(-8, -86, 16, 15, 5), [TOMATO, YELLOW, PLUM][index % 3])),
  );
  return layers(
    line(times(9, (index) => `M${index * 26 - 110} 4v22`).join(''), shaded(WOOD), 5),
    `<circle cy="-84" r="66" fill="none" stroke="${PAPER}" stroke-width="5"/>`,
    line(spokes, PAPER, 2.4) + line('M-30 0L0 -84L30 0', TOMATO, 6),
    cars,
    far(box(-120, -2, 240, 9), WOOD),
  );
}

export function lighthouse(): Svg {
  const courses = times(5, (index) => {
    const [top, half] = [index * 24 - 140, 12 + index * 2];
    return far(
      poly(`${-half},${top} ${half},${top} ${half + 2},${top + 24} ${-half - 2},${top + 24}`),
      index % 2 ? TOMATO : PAPER,
    );
  });
  return layers(
    courses,
    far(box(-9, -162, 18, 20), YELLOW) +
      far(poly('-15,-162 0,-178 15,-162'), TOMATO) +
      far(box(-18, -145, 36, 6), PAPER),
    far(blob('-90,14! -56,-18 0,-28 70,-16 130,14!'), MINT),
  );
}

export const yacht = (colour: string): Svg =>
  far(blob('2,-8! 3,-66! 22,-42 34,-8!'), PAPER) +
  far(poly('-4,-8 -4,-52 -26,-8'), colour) +
  far(poly('-30,-3 38,-3 25,10 -21,10', 2), shaded(colour));

export function sea(horizon: number, colours = ['#6fd6f0', '#2596e0'], glint = PAPER): Svg {
  const random = random_at(horizon);
  const ripples = times(60, () => {
    const depth = random() ** 1.6;
    const [x, y, half] = [random() * WIDTH, horizon + 14 + depth * 300, 12 + depth * 46];
    return fill(tube(curve(`${x - half},${y} ${x},${y + 2} ${x + half},${y}`), [0, 1.4 + depth * 2.6, 0]), glint, 0.75);
  });
  return layers(wash(box(0, horizon, WIDTH, HEIGHT - horizon), ...colours), ripples);
}

/** Everything that stands on the horizon. `glass` is the colour of the windows. */
export const shore = (horizon: number, glass = '#6a74b8'): Svg =>
  at(
    0,
    horizon,
    layers(
      fill(blob('300,2! 560,-130 760,-84 900,-52 1060,2!'), '#a5ded6') +
        fill(blob('1340,2! 1470,-44 1620,-70! 1620,2!'), '#a5ded6'),
      at(940, 0, big_wheel()),
      town(glass),
      at(1480, 6, lighthouse()),
    ),
  );

export const bay = (horizon: number): Svg =>
  layers(
    sea(horizon),
    shore(horizon),
    at(1130, horizon + 44, yacht(TOMATO), 0.8),
    at(1320, horizon + 26, yacht(YELLOW), 0.55),
    at(760, horizon + 70, yacht(BLUE), 0.9),
  );

export const gulls = (places: string, colour = PAPER): Svg =>
  layers(
    poly(places).map(([x, y], index) =>
      at(
        x,
        y,
        far(blob('0,5! -11,-6 -27,-4! -12,-13 0,-4! 12,-15 28,-9! 11,-7'), colour),
        1.2 - (index % 3) * 0.2,
        index * 9 - 10,
      ),
    ),
  );
