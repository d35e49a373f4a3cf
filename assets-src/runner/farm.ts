// What stands in Carrot Meadows, each thing by itself. meadow.ts places them.
import { blob, box, curve, move, oval, polar, poly, rotate, times, tube, whip } from '../kit/geometry.ts';
import { text } from '../kit/lettering.ts';
import { type Material, mix } from '../kit/palette.ts';
import { type Random, between, pick, seeded_random } from '../kit/random.ts';
import { type Svg, at, clip, fill, line, rect } from '../kit/svg.ts';
import { all, below, heap, lit, puffy, rolling, strewn } from './landscape.ts';

export const MIST = '#d9f5ee';
export const LEAVES: Material = ['#55bf72', '#2f9078', '#c6f58a'];
export const BLOSSOM: Material = ['#ffc2dc', '#dd8fc4', '#fff4f0'];
const WOOD: Material = ['#b98a6a', '#7d5c6b', '#f2cf9b'];
const CARROT: Material = ['#ffab57', '#e2795a', '#ffe3a0'];
const PLASTER: Material = ['#fff6e3', '#c9c0dc'];
const ROOF: Material = ['#ef7f78', '#b85c86', '#ffc2a0'];

export function balloon(x: number, y: number, size: number, colour: string): Svg {
  const bag = blob('0,-52 36,-36 40,0 11,44! -11,44! -40,0 -36,-36');
  const stripes =
    fill(oval(0, -4, 26, 56), '#fff6e3') +
    fill(oval(0, -4, 11, 56), colour) +
    fill(oval(-48, 14, 30, 70), '#5a4bb0', 0.2);
  return at(
    x,
    y,
    line('M-10 44L-6 58M10 44L6 58', '#8a7396', 1.5) +
      fill(box(-8, 57, 16, 12, 3), WOOD[0]) +
      fill(bag, colour) +
      clip([bag], stripes),
    size,
  );
}

export function mountain(x: number, height: number, seed: number, [base, shade]: Material): Svg {
  const random = seeded_random(seed);
  const slope = (side: number) =>
    times(7, (_, down): [number, number] => [
      side * down * height * 1.25 + (down && between(random, -16, 16)),
      height * (down ** 0.85 - 1),
    ]);
  const body = [...slope(-1).toReversed(), ...slope(1)];
  const spine = times(7, (step, down): [number, number] => [
    down * 40 + (step && (step % 2 ? -22 : 18)),
    height * (down - 1),
  ]);
  const snowline = times(15, (step, along): [number, number] => [
    (along - 0.5) * height * 1.4,
    -height * (step % 2 ? 0.56 : 0.68) + between(random, -9, 9),
  ]);
  const snow = [...snowline, ...poly(`400,${-height - 9} -400,${-height - 9}`)];
  const dark_side = [...spine, ...poly(`-600,0 -600,${-height}`)];
  return at(
    x,
    520,
    clip(
      [body],
      fill(body, base) + fill(snow, '#ffffff') + clip([dark_side], fill(body, shade) + fill(snow, '#cdd8ff')),
    ),
  );
}

export function windmill(x: number, y: number, size: number, turn: number): Svg {
  const sail =
    fill(box(0, -2, 86, 4), WOOD[1]) +
    fill(box(20, 2, 66, 19, 2), '#fffdf4') +
    line('M36 2v19M53 2v19M70 2v19M20 11h66', WOOD[0], 1.3);
  const tower = lit(
    poly('-30,10 -18,-96 18,-96 30,10'),
    PLASTER,
    20,
    fill(box(-6, -20, 14, 30, 7), WOOD[1]) + fill(oval(2, -54, 5), '#6d8fc9'),
  );
  return at(
    x,
    y,
    tower +
      lit(blob('-24,-94! 0,-126 24,-94!'), ROOF, 10) +
      all(times(4, (index) => at(4, -100, sail, 1, turn + index * 90))) +
      fill(oval(4, -100, 5), ROOF[1]),
    size,
  );
}

export const cottage = (x: number, y: number, size: number): Svg =>
  at(
    x,
    y,
    all(
      rect(-34, -30, 44, 38, PLASTER[1]),
      fill(poly('8,8 8,-30 26,-52 44,-30 44,8'), PLASTER[0]),
      rect(-18, -64, 8, 16, ROOF[1]),
      fill(poly('-40,-27 -24,-54 27,-54 8,-27'), ROOF[0]),
      line('M27 -54L47 -28', ROOF[1], 4),
      rect(21, -16, 10, 22, WOOD[1]),
      rect(-26, -19, 9, 10, '#6d8fc9'),
      rect(-9, -19, 9, 10, '#6d8fc9'),
    ),
    size,
  );

const grove_tree = (x: number, y: number, size: number, leaves: Material): Svg =>
  rect(x - 1.5, y - size, 3, size + 4, '#6f8f86') +
  lit(oval(x, y - size * 1.25, size * 0.72, size * 0.85), leaves, size * 0.45);

export function fields(width: number, level: number, seed: number, colours: string[], mist: number): Svg {
  const skyline = rolling(width, level, seed, [3, 24], [5, 12]);
  const land = below(width, skyline);
  const plots = strewn(width, 12, seed, (x, random) => {
    const colour = mix(pick(random, colours), MIST, mist);
    const plot = poly(`${x},300 ${x + 170},300 ${x + 40},620 ${x - 290},620`);
    const furrows = times(9, (row) =>
      line(`M${x + row * 21} 300L${x - 290 + row * 41} 620`, mix(colour, '#2f9078', 0.22), 3),
    );
    return (
      fill(plot, colour) +
      clip([plot], random() < 0.7 ? all(furrows) : '') +
      line(`M${x} 300L${x - 290} 620`, mix(LEAVES[1], MIST, mist + 0.15), 5)
    );
  });
  const leaves = LEAVES.map((colour) => mix(colour!, MIST, mist + 0.1)) as Material;
  const trees = strewn(width, 34, seed + 1, (x, random) =>
    random() < 0.6 ? grove_tree(x, skyline(x) + 6, between(random, 9, 19), leaves) : '',
  );
  return trees + lit(land, [mix(colours[0], MIST, mist), mix(colours[0], MIST, mist), '#f4ffc9'], 9, plots);
}

export function tree(x: number, size: number, leaves: Material, seed: number): Svg {
  const random = seeded_random(seed);
  const limbs = [
    tube(curve('-2,-110 -40,-170 -84,-205'), [13, 8, 4]),
    tube(curve('2,-120 42,-175 70,-230'), [13, 8, 4]),
    tube(curve('0,20 6,-60 -4,-140 2,-240'), [32, 18, 14, 8]),
  ];
  const dark: Material = [leaves[1], mix(leaves[1], '#3d5aa0', 0.3), leaves[0]];
  const flecks = times(34, () =>
    fill(
      move(
        rotate(oval(0, 0, 7, 3.2), between(random, -50, 10)),
        between(random, -115, 125),
        between(random, -305, -205),
      ),
      leaves[2]!,
      0.7,
    ),
  );
  return at(
    x,
    570,
    all(
      puffy(heap(0, -170, 140, 100, seed), dark, 16),
      limbs.map((limb) => lit(limb, WOOD, 13)),
      line('M-4 -20q6 -30 0 -60M10 -70q2 -20 -4 -40', WOOD[1], 2),
      puffy(heap(0, -245, 95, 112, seed + 1, 7), leaves, 24),
      puffy(heap(-78, -196, 62, 78, seed + 2, 5), leaves, 20),
      puffy(heap(80, -200, 62, 82, seed + 3, 5), leaves, 20),
      flecks,
    ),
    size,
  );
}

export function giant_carrot(x: number, size: number, lean: number): Svg {
  const frond = (heading: number, length: number): Svg => {
    const stem = whip([0, -128], length, [-90 + heading * 0.4, -90 + heading, -90 + heading * 1.9]);
    const lobes = [10, 13, 16, 19, 22, 24].map((step) => oval(...stem[step], 27 - Math.abs(step - 15) * 1.9));
    return fill(tube(stem, [6, 3]), LEAVES[1]) + puffy(lobes, LEAVES, 11) + fill(tube(stem, [3.5, 0.6]), LEAVES[2]!);
  };
  const rings = line('M-58 -88q26 10 50 6M14 -60q22 0 42 -8M-52 -34q22 8 40 6M8 -10q18 0 36 -6', CARROT[1], 4);
  return at(
    x,
    570,
    all(
      frond(-38, 150),
      frond(36, 155),
      frond(-14, 190),
      frond(12, 180),
      lit(blob('-40,40! -57,-80 -38,-126 0,-134 38,-126 57,-80 40,40!'), CARROT, 30, rings),
    ),
    size,
    lean,
  );
}

export function fence(from: number, posts: number): Svg {
  const rails = [522, 542].map((y) => lit(box(from - 14, y, posts * 46 - 8, 7, 2), PLASTER, 3));
  return all(
    rails,
    times(posts, (post) =>
      lit(move(poly('0,570 0,512 6,502 12,512 12,570'), from + post * 46, (post % 3) * 2), PLASTER, 5),
    ),
  );
}

export function sunflower(x: number, top: number): Svg {
  const petals = times(12, (petal) =>
    fill(move(rotate(oval(15, 0, 9, 4.4), petal * 30), x, top), petal % 2 ? '#ffe27a' : '#ffc95c'),
  );
  return all(
    line(`M${x - 6} 570Q${x - 10} ${top + 40} ${x} ${top}`, LEAVES[1], 4),
    fill(move(blob('0,0! 14,-16 32,-14! 18,0'), x - 7, top + 62), LEAVES[0]),
    petals,
    fill(oval(x, top, 9.5), '#9c6a5c'),
  );
}

export const signpost = (x: number): Svg =>
  at(
    x,
    570,
    lit(box(-6, -150, 12, 150), WOOD, 6) +
      at(
        0,
        -116,
        lit(poly('-84,-26 70,-26 96,0 70,26 -84,26', 4), ['#f2cf9b', WOOD[0]], 6) +
          text('BIG CARROTS', 0, -2, 21, WOOD[1]) +
          text('no nibbling', 0, 16, 14, WOOD[1], { font: 'script' }),
        1,
        -4,
      ),
  );

export const daisy = (x: number, y: number, size: number, colour: string): Svg =>
  all(
    times(5, (petal) => fill(move(oval(...polar(petal * 72, size), size * 0.72), x, y), colour)),
    fill(oval(x, y, size * 0.6), '#ffc93b'),
  );

export const pebble = (x: number, y: number, random: Random): Svg =>
  lit(
    move(rotate(oval(0, 0, between(random, 6, 15), between(random, 4, 8)), between(random, -20, 20)), x, y),
    ['#b98a7a', '#7d5468', '#e5bd9c'],
    5,
  );
