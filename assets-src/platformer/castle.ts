// The Goblin King's castle, and the walls that it is built from, at any hour.
import { type Shape, blob, box, oval, poly, times } from '../kit/geometry.ts';
import { type Material, mix } from '../kit/palette.ts';
import { between, seeded_random } from '../kit/random.ts';
import { type Svg, at, clip, fill, glow, inked, line, ramp, rect } from '../kit/svg.ts';

export interface Hour {
  stone: Required<Material>;
  roof: Required<Material>;
  window: string;
  /** How much the windows shine, from 0 to 1. */
  lamps: number;
  haze: string;
}

export const HOURS = {
  day: {
    stone: ['#e2defa', '#aeb0e6', '#ffffff'],
    roof: ['#f58aa6', '#c96aa6', '#ffc0c8'],
    window: '#7a80c8',
    lamps: 0,
    haze: '#c4ecff',
  },
  sunset: {
    stone: ['#c98aa8', '#8f5f9e', '#ffc8a0'],
    roof: ['#b8467f', '#7a3480', '#ff8f86'],
    window: '#ffc4a0',
    lamps: 0.5,
    haze: '#ffb08a',
  },
  night: {
    stone: ['#4a4a96', '#302e70', '#7f8ad6'],
    roof: ['#6a3a96', '#40247a', '#a070d0'],
    window: '#c9787a',
    lamps: 0.6,
    haze: '#3a3488',
  },
} satisfies Record<string, Hour>;

export const arch = (x: number, y: number, width: number, height: number): Shape =>
  blob(
    `${x - width / 2},${y}! ${x - width / 2},${y - height * 0.6}! ${x - width * 0.33},${y - height * 0.86} ${x},${y - height}! ${x + width * 0.33},${y - height * 0.86} ${x + width / 2},${y - height * 0.6}! ${x + width / 2},${y}!`,
  );

const edged = (shape: Shape, [base, shade]: Material): Svg => inked(shape, base, 1.2, mix(shade, '#2a1a5e', 0.3));

function lit_window(x: number, y: number, width: number, hour: Hour): Svg {
  const shine = hour.lamps ? glow(x, y - width, width * 2.6, width * 2.9, hour.window, hour.lamps * 0.6) : '';
  return (
    shine +
    inked(arch(x, y, width, width * 2), hour.window, 1.6, hour.stone[1]) +
    rect(x - width * 0.7, y + 1, width * 1.4, 3, hour.stone[2], 0.7)
  );
}

function masonry(x: number, top: number, width: number, height: number, hour: Hour): Svg {
  const random = seeded_random(Math.round(width * 31 + height));
  const shape = box(x - width / 2, top, width, height);
  const stones = times(Math.round((width * height) / 900), () =>
    fill(
      box(
        x + between(random, -0.55, 0.5) * width,
        top + Math.floor((random() * height) / 11) * 11,
        between(random, 12, 22),
        8,
        2,
      ),
      hour.stone[random() < 0.6 ? 1 : 2],
      0.35,
    ),
  );
  const light =
    rect(x - width / 2, top, Math.min(width * 0.3, 34), height, hour.stone[1], 0.8) +
    rect(x + width / 2 - 7, top, 7, height, hour.stone[2], 0.7);
  return (
    edged(shape, hour.stone) +
    clip([shape], light + stones.join('') + rect(x - width / 2, top, width, 16, hour.stone[1], 0.7))
  );
}

function parapet(x: number, y: number, width: number, hour: Hour): Svg {
  const count = Math.max(3, Math.round(width / 26));
  const tooth = width / (count * 2 - 1);
  const teeth = times(count, (index) =>
    edged(box(x - width / 2 + index * tooth * 2, y - 24, tooth, 16, 1.5), hour.stone),
  );
  const corbels = times(count, (index) =>
    fill(box(x - width / 2 + index * tooth * 2 + 2, y + 4, tooth - 4, 9, 3), hour.stone[0]),
  );
  return (
    teeth.join('') +
    corbels.join('') +
    edged(box(x - width / 2, y - 12, width, 18, 2), hour.stone) +
    rect(x - width / 2, y - 12, width, 3, hour.stone[2], 0.8)
  );
}

function spire(x: number, y: number, width: number, hour: Hour): Svg {
  const [half, height] = [width * 0.68, width * 1.55];
  const cone = blob(
    `${-half},0! ${-half * 0.42},${-height * 0.42} 0,${-height}! ${half * 0.42},${-height * 0.42} ${half},0! 0,6`,
  );
  const courses = times(5, (index) =>
    line(
      `M${-half} ${(-index * height) / 6 - 12}Q0 ${(-index * height) / 6} ${half} ${(-index * height) / 6 - 12}`,
      hour.roof[1],
      1.5,
      0.6,
    ),
  );
  const light =
    fill(poly(`0,${-height} ${-half * 0.3},9 ${-half * 1.2},9`), hour.roof[1]) +
    fill(poly(`0,${-height} ${half * 0.62},9 ${half * 1.2},9`), hour.roof[2], 0.8);
  const pennant =
    line(`M0 ${-height}v-26`, hour.roof[1], 2) +
    at(0, -height - 26, fill(blob('0,0! 14,1 32,8! 14,10 0,14!'), mix('#ffd52e', hour.haze, 0.3)));
  return at(x, y, pennant + edged(cone, hour.roof) + clip([cone], light + courses.join('')));
}

/** Stands on y = 0. */
function tower(x: number, width: number, height: number, has_spire: boolean, hour: Hour): Svg {
  const panes = times(Math.min(3, Math.floor(height / 100)), (index) =>
    lit_window(x + 3, -height + 62 + index * 74, Math.min(17, width * 0.2), hour),
  );
  return (
    masonry(x, -height, width, height, hour) +
    panes.join('') +
    (has_spire ? spire(x, -height + 4, width, hour) : parapet(x, -height, width + 16, hour))
  );
}

const wall = (x: number, width: number, height: number, hour: Hour): Svg =>
  masonry(x, -height, width, height, hour) + parapet(x, -height, width, hour);

export const CASTLE_SIZE: [number, number] = [900, 760];

export function castle(hour: Hour): Svg {
  const crag = blob('-440,190! -390,90 -330,40! -300,-4! 300,-4! 345,50! 390,84 440,190!');
  const facets = [
    '-300,0 -240,70 -290,190 -440,190',
    '-120,0 -70,90 -130,190 -180,80',
    '120,0 190,80 150,190 90,90',
  ].map((facet) => fill(poly(facet), mix(hour.stone[1], '#2a1a5e', 0.3), 0.4));
  const mist = ramp(box(-450, -70, 900, 260), [
    [0, hour.haze, 0],
    [0.9, hour.haze, 0.95],
  ]);
  const keep =
    tower(-95, 52, 340, true, hour) +
    tower(112, 46, 372, true, hour) +
    tower(0, 84, 404, true, hour) +
    wall(0, 250, 236, hour) +
    [-78, -26, 26, 78].map((x) => lit_window(x, -166, 17, hour)).join('') +
    tower(-168, 66, 250, true, hour) +
    tower(182, 62, 226, true, hour) +
    wall(0, 540, 104, hour) +
    tower(-272, 70, 160, true, hour) +
    tower(272, 74, 168, false, hour) +
    tower(-58, 48, 132, false, hour) +
    tower(58, 48, 132, false, hour) +
    inked(arch(0, 0, 52, 76), hour.window, 3, hour.stone[1]) +
    line('M-13 -62V0M0 -74V0M13 -62V0M-25 -42H25M-25 -22H25', hour.stone[1], 2.5);
  const lawn = times(26, (index) =>
    fill(
      oval(-310 + index * 25, 4 + (index % 3) * 3, 20, 11 + (index % 4) * 2),
      mix('#3fae6a', hour.stone[1], 0.45 + hour.lamps * 0.5),
    ),
  );
  return at(
    450,
    570,
    edged(crag, [hour.stone[1], hour.stone[1]]) +
      clip([crag], facets.join('')) +
      keep +
      lawn.join('') +
      clip([crag], mist),
  );
}

/** A stretch of curtain wall that repeats sideways, and fades into the haze at its foot. */
export function ramparts(width: number, height: number, hour: Hour): Svg {
  const towers: [number, number, number, boolean][] = [
    [150, 96, 330, true],
    [480, 110, 290, false],
    [790, 70, 370, true],
    [880, 90, 280, true],
    [1270, 120, 320, false],
  ];
  const arches = times(16, (index) => fill(arch(50 + index * 100, -40, 46, 96), hour.stone[1], 0.75));
  const body =
    wall(width / 2, width + 78, 200, hour) + arches.join('') + towers.map((spec) => tower(...spec, hour)).join('');
  return at(
    0,
    height,
    body +
      ramp(box(0, -180, width, 180), [
        [0, hour.haze, 0],
        [1, hour.haze, 0.85],
      ]),
  );
}

/** The cellars' back wall, which repeats both ways. */
export function vaults(width: number, height: number): Svg {
  const random = seeded_random(41);
  const stones = times((width / 80) * (height / 40), (index) => {
    const [column, row] = [index % (width / 80), Math.floor(index / (width / 80))];
    const colour = mix('#2c2256', '#3d2c66', random());
    return [0, -width]
      .map((wrap) => fill(box(column * 80 + (row % 2) * 40 + 2 + wrap, row * 40 + 2, 76, 36, 5), colour))
      .join('');
  });
  const bay = (x: number): Svg => {
    const opening = arch(x, 620, 270, 470);
    const depths = ramp(box(x - 140, 140, 280, 480), [
      [0, '#120c30'],
      [0.55, '#2e1444'],
      [1, '#a8323f'],
    ]);
    const far_arches = [-70, 70].map((offset) =>
      line(`M${x + offset - 62} 620V400Q${x + offset} 290 ${x + offset + 62} 400V620`, '#1c1238', 16, 0.8),
    );
    const chain = times(11, (link) => line(`M${x + 40} ${160 + link * 19}v11`, '#4a3a7a', link % 2 ? 4 : 9));
    const cage = line(
      `M${x + 10} 440V392Q${x + 40} 340 ${x + 70} 392V440ZM${x + 30} 372V440M${x + 50} 372V440`,
      '#4a3a7a',
      4,
    );
    return (
      inked(opening, '#120c30', 17, '#1c1440') +
      inked(opening, '#120c30', 13, '#4a3a7c') +
      clip([opening], depths + far_arches.join('') + (x < width / 2 ? chain.join('') + cage : '')) +
      fill(box(x - 160, 618, 320, 18, 4), '#54428a')
    );
  };
  const sconce = (x: number): Svg =>
    glow(x, 350, 170, 190, '#ff6a4a', 0.34) +
    fill(poly(`${x - 14},370 ${x + 14},370 ${x},410`, 3), '#1c1440') +
    fill(blob(`${x},322! ${x + 12},356 ${x},370 ${x - 12},356`), '#c9483f') +
    fill(oval(x, 359, 5, 8), '#f08a5a');
  return (
    rect(0, 0, width, height, '#1e1744') +
    stones.join('') +
    bay(width * 0.25) +
    bay(width * 0.75) +
    [0, width / 2, width].map(sconce).join('')
  );
}
