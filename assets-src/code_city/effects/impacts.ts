// One-shot effects. `age` is 0 on a clip's first frame and 1 on its last.
import { type Point, add, crescent, polar, poly, stretch, times } from '../../kit/geometry.ts';
import { DANGER, GOLD, HIT_RED, HIT_YELLOW, SMEAR, STEEL } from '../../kit/palette.ts';
import { type Svg, at, fade, fill, glow, inked, squash } from '../../kit/svg.ts';
import { type Puff, burst, ease_out, flying_sparks, puffs, ring, scatter, streak, twinkle } from './shapes.ts';

const DUST: [string, string] = ['#dcd6ff', '#8f86d6'];
const HOT = [HIT_RED, HIT_YELLOW, '#ffffff'];
const COLD = ['#2f7bff', SMEAR, '#ffffff'];

const layered_burst = (radius: number, spikes: number, seed: number, tones: string[], core?: number): Svg =>
  tones.map((tone, layer) => fill(burst(radius * [1, 0.8, 0.52][layer], spikes, seed, core), tone)).join('');

/** A white flash, the full burst, then its spikes flying apart. */
function hit(radius: number, spikes: number, age: number, tones: string[]): Svg {
  const sparks = flying_sparks(spikes - 2, radius * 1.55, age, tones.slice(1));
  const halo = glow(0, 0, radius * 1.4, radius * 1.3, tones[1], 0.55 * (1 - age));
  if (age === 0) return halo + layered_burst(radius * 0.9, 6, 3, [tones[1], '#ffffff'], 0.3);
  if (age < 0.4) return halo + sparks + layered_burst(radius * (1.05 + age * 0.5), spikes, 5, tones, 0.42 - age * 0.4);
  const splinter = poly('-9,0 -2,-3.4 20,0 -2,3.4');
  const splinters = scatter(spikes - 2, 4, (heading, reach) => {
    const layers = tones.map((tone, layer) => fill(stretch(splinter, 1 - layer * 0.26), tone)).join('');
    return at(
      ...polar(heading, radius * reach * (0.25 + 0.75 * age)),
      layers,
      (radius / 22) * reach * (1.18 - age),
      heading,
    );
  });
  return halo + sparks + splinters + (age < 0.7 ? twinkle(0, 0, radius * (1 - age)) : '');
}

export const spark = (age: number): Svg => hit(34, 9, age, HOT);

export function spark_big(age: number): Svg {
  const slash = age < 0.5 ? at(0, 0, squash(1, 0.3, twinkle(0, 0, 84 * (1 - age * 0.6))), 1, -24) : '';
  return hit(54, 12, age, HOT) + slash;
}

export function block(age: number): Svg {
  const size = 16 + 15 * ease_out(age);
  const hexagon = (radius: number): Point[] => times(6, (corner) => polar(corner * 60 + 30, radius));
  const cells = times(6, (index) =>
    at(...polar(index * 60, size), inked(hexagon(9 * (1.1 - age)), COLD[index % 2], 0.9, '#ffffff')),
  );
  const flash = age < 0.6 ? twinkle(0, 0, 36 * (1 - age)) : '';
  return (
    glow(0, 0, 42, 46, SMEAR, 0.6 * (1 - age)) +
    squash(0.75, 1, cells.join('')) +
    flying_sparks(7, 48, age, COLD.slice(1)) +
    flash
  );
}

export function armor_break(age: number): Svg {
  const plates = scatter(8, 2, (heading, reach, index) => {
    const [base, shade] = [STEEL, GOLD, ['#4f8dff', '#2d45b8']][index % 3];
    const plate = inked(poly('-7,-5 6,-7 8,2 1,1 -2,7'), base, 1.1) + fill(poly('-7,-5 -3,-1 1,1 -2,7'), shade);
    const place = add(polar(heading, (16 + 46 * ease_out(age)) * reach), [0, age ** 2 * 20]);
    return at(...place, plate, reach * (1.4 - age ** 2), heading + age * 260);
  });
  return hit(42, 10, age, COLD) + plates;
}

/** Kicked up behind something that moves right. */
export function dust(age: number): Svg {
  const trail: Puff[] = [
    [-27, -6, 3],
    [-17, -4, 6],
    [1, -3, 6.5],
    [-8, -6, 9.5],
  ];
  const size = age === 0 ? 0.7 : 1.3 - age;
  return puffs(
    trail.map(([x, y, radius]) => [x * (0.6 + ease_out(age) * 0.8), y * (1 + age * 1.4), radius * size]),
    DUST,
  );
}

export function landing(age: number): Svg {
  const spread = 14 + 30 * ease_out(age);
  const size = age === 0 ? 0.8 : 1.25 - age;
  const side = puffs(
    [
      [spread * 0.55, 0, 5 * size],
      [spread * 1.2, -3 - age * 7, 7 * size],
      [spread * 0.88, -4 - age * 3, 10 * size],
    ],
    DUST,
  );
  return (
    ring(spread * 1.15, spread * 0.26, 3 * (1.05 - age), '#ffffff', 0.85 - age * 0.6) +
    side +
    at(0, 0, side, 1, 0, true)
  );
}

function cloud(count: number, spread: number, radius: number, lift: number, tones: [string, string]): Svg {
  return scatter(count, count, (heading, reach) => {
    const [x, y] = polar(heading, spread * reach);
    const size = radius * reach ** 2;
    const lobes = [-75, 70].map((turn): Puff => [...polar(heading + turn, size * 0.8), size * 0.62]);
    return at(x, y * 0.85 - lift * reach, puffs([[0, 0, size], ...lobes], tones));
  });
}

export function explosion(age: number): Svg {
  if (age === 0) return glow(0, 0, 70, 70, HIT_YELLOW, 0.8) + layered_burst(52, 9, 8, [HIT_YELLOW, '#ffffff'], 0.45);
  const spread = 16 + 34 * ease_out(age);
  const heat = Math.max(0, 1 - age * 1.35);
  return (
    glow(0, 0, 88, 80, '#ff7a2e', 0.75 * heat) +
    (age < 0.35 ? layered_burst(70 + age * 40, 12, 6, HOT, 0.45) : '') +
    (age > 0.2 ? cloud(10, spread, 27 * (1.2 - age ** 1.6), age * 22, ['#9a8ad6', '#5a4a9e']) : '') +
    cloud(8, spread * 0.72, 28 * heat ** 0.6, age * 14, ['#ff9420', HIT_RED]) +
    cloud(6, spread * 0.42, 26 * heat, age * 12, ['#fff06a', '#ffc02e']) +
    puffs([[0, -age * 10, 20 * heat ** 2]], ['#ffffff', '#fff7b0']) +
    (age > 0.35 ? flying_sparks(11, 88, age, [HIT_YELLOW, '#ff9420']) : '')
  );
}

/** What a beaten enemy leaves: a cloud and a few stray bits. */
export function poof(age: number): Svg {
  const spread = 12 + 24 * ease_out(age);
  const bits = scatter(9, 3, (heading, reach, index) =>
    at(
      ...add(polar(heading, spread * 1.5 * reach), [0, -age * 12]),
      fill(poly('-3,-3 3,-3 3,3 -3,3'), [SMEAR, '#ff4f9e', '#7dff8a'][index % 3]),
      1.1 - age * 0.7,
    ),
  );
  const heart = puffs([[0, -age * 8, 20 * (1 - age * 1.6)]], ['#ffffff', DUST[0]]);
  return cloud(9, spread, 18 * (1.2 - age), age * 12, ['#f4f0ff', '#a79de6']) + heart + bits;
}

export function trap_snap(age: number): Svg {
  const gape = [62, 20, 0, 6, 0][Math.round(age * 4)];
  const outline = poly('0,0 24,-4 31,-22 24,-42 2,-52 12,-41 -2,-36 15,-30 -1,-22 16,-18 1,-9 12,-7', 0.6);
  const jaw = at(
    0,
    0,
    inked(outline, STEEL[0], 1.4) + fill(poly('12,-2 24,-4 31,-22 24,-42 14,-46.5 21,-36 24,-22 20,-9'), DANGER),
    1,
    gape,
  );
  const jaws = jaw + at(0, 0, jaw, 1, 0, true) + inked(stretch(poly('-1,-1 1,-1 1,1 -1,1', 0.6), 8, 4), GOLD[0], 1.4);
  const flash = age >= 0.5 ? at(0, -34, hit(30, 8, (age - 0.5) * 1.6 + 0.1, HOT)) : '';
  return fade(age === 1 ? 0.5 : 1, jaws) + flash;
}

/** A missed swing, travelling right. */
export function swish(age: number): Svg {
  const arc = (radius: number, fatness: number, colour: string): Svg =>
    fill(
      crescent([-16 + age * 8, 0], radius, radius * 0.95, -80 + age * 85, 45 + age * 35, fatness * (1 - age * 0.7)),
      colour,
    );
  return fade(1 - age * 0.45, arc(30, 0.34, SMEAR) + arc(30, 0.17, '#ffffff') + arc(17, 0.2, '#ffffff'));
}

/** Speed lines that end at the pivot. */
export function trail(age: number): Svg {
  const lines = [
    [-9, 34, 1.4],
    [0, 58, 3.6],
    [8, 42, 1.8],
  ].map(([y, length, radius], index) => {
    const head = -age * 16 - Math.abs(y);
    const draw = (share: number, colour: string): Svg =>
      streak([head - length * share * (1 - age * 0.5), y], [head, y], radius * share * (1 - age * 0.7), colour);
    return draw(1, SMEAR) + (index === 1 ? draw(0.65, '#ffffff') : '');
  });
  return fade(1 - age * 0.5, lines.join(''));
}
