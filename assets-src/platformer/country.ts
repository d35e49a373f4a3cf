// Sky, mountains, hills and woods. Each picture repeats sideways.
import { twinkle } from '../code_city/effects/shapes.ts';
import { type Shape, blob, box, oval, poly, times } from '../kit/geometry.ts';
import { type Material, mix } from '../kit/palette.ts';
import { between, seeded_random } from '../kit/random.ts';
import { type Svg, at, clip, fill, glow, line, ramp, rect } from '../kit/svg.ts';
import { foliage, form, pine } from './scenery.ts';

export const STRIP_WIDTH = 1600;

const wrapped = (body: Svg): Svg => [-STRIP_WIDTH, 0, STRIP_WIDTH].map((x) => at(x, 0, body)).join('');
const hazy = (material: Material, haze: string, share: number): Material =>
  material.map((colour) => mix(colour!, haze, share)) as Material;

/** White, for a scene to tint. */
export function clouds(): Svg {
  const random = seeded_random(12);
  const cloud = (x: number, y: number, size: number): Svg => {
    const puffs = times(7, (_, share) => {
      const radius = size * (0.14 + Math.sin(share * Math.PI) * between(random, 0.14, 0.3));
      return oval(x + (share - 0.5) * size * 1.7, y - radius * 0.55, radius * 1.15, radius);
    });
    return clip([box(x - size * 2, y - size, size * 4, size)], form(puffs, ['#ffffff', '#d6e2fa'], size * 0.13, 0));
  };
  return [
    [190, 150, 130],
    [560, 270, 80],
    [860, 110, 96],
    [1250, 220, 150],
    [1500, 70, 56],
  ]
    .map(([x, y, size]) => cloud(x, y, size))
    .join('');
}

export function stars(): Svg {
  const random = seeded_random(77);
  return times(110, (index) => {
    const [x, y] = [between(random, 10, STRIP_WIDTH - 10), between(random, 10, 590)];
    return index % 9
      ? fill(oval(x, y, between(random, 0.8, 1.9)), '#ffffff', between(random, 0.4, 1))
      : twinkle(x, y, 7, '#fff2c0');
  }).join('');
}

export const sun = (): Svg => glow(200, 200, 200, 200, '#ffffff', 0.75) + fill(oval(200, 200, 58), '#ffffff');

export const moon = (): Svg =>
  [150, 122, 98].map((radius) => fill(oval(200, 200, radius), '#a8b8ff', 0.13)).join('') +
  fill(oval(200, 200, 78), '#fff6dc') +
  [
    [172, 180, 17],
    [226, 222, 22],
    [218, 164, 9],
    [170, 232, 8],
  ]
    .map(([x, y, radius]) => fill(oval(x, y, radius), '#e6d8d0'))
    .join('');

/** Pale, for a scene to tint. */
export function mountains(height: number): Svg {
  const peak = (x: number, top: number, half: number, base: string): Svg => {
    const body = poly(
      `${-half},${height} ${-half * 0.42},${top + 120} ${-half * 0.3},${top + 108} 0,${top} ${half * 0.26},${top + 86} ${half * 0.38},${top + 96} ${half},${height}`,
      12,
    );
    const snow = poly(
      `-120,${top + 70} -44,${top + 84} -22,${top + 62} 2,${top + 92} 24,${top + 60} 50,${top + 78} 120,${top + 50} 0,${top - 40}`,
    );
    const shadow = poly(`0,${top} -16,${top + 90} 18,${top + 150} -30,${height} ${-half},${height} ${-half},${top}`);
    const mist = ramp(box(-half, 150, half * 2, height - 150), [
      [0, '#eef8ff', 0],
      [0.8, '#eef8ff', 0.95],
    ]);
    return at(x, 0, fill(body, base) + clip([body], fill(snow, '#ffffff') + fill(shadow, '#6a78d0', 0.25) + mist));
  };
  const far = [
    [80, 90, 380],
    [620, 70, 420],
    [1130, 110, 400],
  ].map(([x, top, half]) => peak(x, top, half, '#c6dcfa'));
  const near = [
    [330, 20, 440],
    [900, 120, 380],
    [1380, 50, 430],
  ].map(([x, top, half]) => peak(x, top, half, '#a9c4f2'));
  return wrapped(far.join('')) + wrapped(near.join(''));
}

const ridge_at = (x: number, level: number, swell: number, shift: number): number => {
  const turn = (x / STRIP_WIDTH) * 2 * Math.PI;
  return level + Math.sin(turn * 2 + shift) * swell + Math.sin(turn * 5 + shift * 3) * swell * 0.35;
};

const cottage = (haze: string): Svg =>
  form([box(-22, -26, 44, 30)], hazy(['#fff6e0', '#dcc0b0'], haze, 0.2), 3, 0) +
  rect(9, -52, 7, 16, mix('#a8623c', haze, 0.3)) +
  form([poly('-29,-22 -16,-46 16,-46 29,-22', 3)], hazy(['#f0705a', '#b8465a'], haze, 0.25), 4, 0) +
  rect(-12, -14, 9, 16, mix('#83483a', haze, 0.3)) +
  rect(5, -15, 9, 8, '#8fb8e6');

const windmill = (haze: string): Svg =>
  form([poly('-18,6 -11,-62 11,-62 18,6')], hazy(['#fff6e0', '#dcc0b0'], haze, 0.2), 6, 0) +
  fill(poly('-15,-60 0,-80 15,-60', 3), mix('#f0705a', haze, 0.25)) +
  times(4, (sail) =>
    at(0, -60, line('M0 0V-52', mix('#83483a', haze, 0.3), 2.5) + rect(1, -52, 12, 38, '#fffbe8'), 1, 25 + sail * 90),
  ).join('');

/** One row of hills. The further it is, the more of the haze it takes and the smaller its trees. */
export function hills(height: number, nearness: number): Svg {
  const haze = '#c4ecf0';
  const random = seeded_random(5 + nearness * 100);
  const share = 0.55 - nearness * 0.27;
  const [base, shade, light] = hazy(['#62c84a', '#2f9a5e', '#b6f060'], haze, share);
  const crest = (x: number): number => ridge_at(x, 150, 30, nearness * 2.2);
  const land: Shape = [
    ...times(163, (index): [number, number] => [index * 10 - 10, crest(index * 10 - 10)]),
    [STRIP_WIDTH + 10, height],
    [-10, height],
  ];
  const size = 0.22 + nearness * 0.2;
  const trees = times(nearness ? 13 : 24, (index) => {
    const x = random() * STRIP_WIDTH;
    const round =
      rect(-7, -70, 14, 80, mix('#83483a', haze, share)) +
      foliage(0, -110, 170, 110, hazy(['#4cb848', '#24865a', '#a0e65a'], haze, share), index, 0);
    return at(
      x,
      crest(x) + 8,
      index % 3 ? round : pine(hazy(['#2fa56a', '#1b6a5e', '#7fdc84'], haze, share), 0),
      size * between(random, 0.8, 1.25),
    );
  });
  const furrows = times(8, (index) =>
    line(`M${index * 200 + 20} ${crest(index * 200 + 20) + 40 + (index % 3) * 22}q60 -16 130 4`, light!, 7, 0.45),
  );
  const village = nearness
    ? ''
    : [300, 356, 1130].map((x) => at(x, crest(x) + 8, cottage(haze), 0.85)).join('') +
      at(820, crest(820) + 4, windmill(haze));
  return (
    wrapped(trees.join('')) +
    ramp(land, [
      [0, light!],
      [0.25, base],
      [1, shade],
    ]) +
    furrows.join('') +
    village
  );
}

/** A row of tall autumn trees, with undergrowth at their feet. */
export function wood(height: number, nearness: number): Svg {
  const haze = '#ffd9a0';
  const random = seeded_random(9 + nearness * 50);
  const share = 0.68 - nearness * 0.36;
  const bark = hazy(['#7a4450', '#4f2c50', '#c07a56'], haze, share);
  const count = nearness ? 4 : 7;
  const trees = times(count, (index) => {
    const [half, top] = [between(random, 16, 24) * (1 + nearness * 0.7), between(random, 210, 290) - nearness * 30];
    const trunk = blob(
      `${-half * 2.2},${height}! ${-half * 1.1},${height - 170} ${-half},${top + 190} ${-half - 70},${top + 50}! ${-half - 48},${top + 40}! ${-half * 0.3},${top + 130}! 0,${top}! ${half * 0.5},${top + 150}! ${half + 56},${top + 30}! ${half + 74},${top + 46}! ${half},${top + 220} ${half * 1.1},${height - 170} ${half * 2.2},${height}!`,
    );
    const grain = times(6, (mark) =>
      line(
        `M${between(random, -0.6, 0.6) * half} ${top + 230 + mark * 60}v${between(random, 24, 60)}`,
        bark[1],
        3,
        0.6,
      ),
    );
    const leaves = hazy(index % 2 ? ['#f2862e', '#b8423a', '#ffcb52'] : ['#e0583f', '#96304f', '#ff9f52'], haze, share);
    return at(
      ((index + random() * 0.4) * STRIP_WIDTH) / count,
      0,
      form([trunk], bark, 12, 0) + grain.join('') + foliage(0, top, 330 + nearness * 70, 170, leaves, index + 3, 0),
    );
  });
  const brush = hazy(['#8a8a3a', '#4f5a48', '#d0b84a'], haze, share);
  const undergrowth = times(10, (index) =>
    foliage(index * 160, height - 150 + nearness * 50 + random() * 40, 240, 90, brush, index, 0),
  );
  return (
    wrapped(trees.join('')) +
    rect(0, height - 120 + nearness * 50, STRIP_WIDTH, 130, brush[1]) +
    wrapped(undergrowth.join(''))
  );
}
