// What the Baron keeps aboard the Parasol: spare umbrellas and bottled weather.
import { Figure } from '../../kit/figure.ts';
import { type Point, blob, curve, oval, poly, tube } from '../../kit/geometry.ts';
import type { Material } from '../../kit/palette.ts';
import type { Svg } from '../../kit/svg.ts';
import { type DamageState, HOLLOW, cracks, shard } from '../../code_city/props/parts.ts';
import { cask, cask_stump, stave } from './cask.ts';
import { BOTTLE_GREEN, BRASS, DAYLIGHT, IRON, PLUM, THING_LINE, TIN, TOMATO, WATER, halftone } from './materials.ts';
import { canopy, droplet, furled_umbrella, label, puddle } from './parts.ts';

const CHINA: Material = ['#f6f8ff', '#a9b2e4', '#ffffff'];
const GLAZE = '#3558d8';
const SLATE: Material = ['#4f9ab8', '#2c5488', '#a8e2e8'];
const CLOUD: Material = ['#b9bde6', '#7672b8', '#eef0ff'];

function urn(figure: Figure, outline: string, is_cracked: boolean): void {
  figure.part(blob(outline), CHINA, {
    shade: 4.6,
    inside() {
      halftone(figure, [-18, -16, 36, 14], CHINA[1]);
      figure.stroke('-17,-8 -12,-11 -8,-7 -3,-10 2,-6.6 7,-10 11,-7 17,-11', 2, GLAZE, [1, 1]);
      figure.stroke('-15,-32 0,-30.6 15,-32', 2, GLAZE, [1, 1]);
      if (is_cracked) cracks(figure, [18, -29], 125, 20);
    },
  });
  figure.part(blob('-13,-4.4! 0,-3 13,-4.4! 15,-0.4! 0,1.6 -15,-0.4!'), BRASS, { shade: 1.4, cast: 0 });
}

export function umbrella_stand(state: DamageState): Svg {
  const figure = new Figure(THING_LINE);
  if (state === 'broken') {
    furled_umbrella(figure, [2, -6], -152, 42, BOTTLE_GREEN);
    figure.part(tube(curve('2,-8 7,-17! 17,-16'), [1, 1]), TIN, { shade: 0 });
    figure.at([21, -13], 44, 1, () => canopy(figure, 18, 11, PLUM, IRON));
    urn(figure, '-17,-22! -11,-15! -6,-21! 0,-13! 7,-18! 10,-13! 17,-17! 12,-3! -12,-3!', false);
    shard(figure, [-26, 0], 10, 6, CHINA);
    shard(figure, [24, 2], -30, 4, CHINA);
    return figure.svg(DAYLIGHT);
  }
  const is_damaged = state === 'damaged';
  if (is_damaged) shard(figure, [25, 0], -20, 5, CHINA);
  figure.at([0, 0], is_damaged ? 5 : 0, 1, () => {
    figure.part(oval(0, -37, 15, 4), BRASS, { shade: 0, inside: () => figure.part(oval(0, -37, 12.4, 2.4), HOLLOW) });
    furled_umbrella(figure, [3, -10], is_damaged ? -113 : -108, 53, BOTTLE_GREEN);
    furled_umbrella(figure, [-3, -10], -73, 50, TOMATO);
    if (is_damaged) {
      figure.part(tube(curve('0,-30 1,-45! 6,-57'), [1, 1]), TIN, { shade: 0 });
      figure.at([5, -54], 18, 1, () => canopy(figure, 21, 12, PLUM, IRON));
    } else furled_umbrella(figure, [0, -10], -92, 56, PLUM);
    urn(figure, '-14,-36! 0,-34 14,-36! 13,-31 17,-19 12,-3! -12,-3! -17,-19 -13,-31', is_damaged);
    figure.part(tube(curve('-14,-36.4 0,-34 14,-36.4'), [1.7, 1.9, 1.7]), BRASS, { shade: 1, cast: 1 });
    label(figure, [is_damaged ? -3 : 0.5, -21], is_damaged ? -16 : 0, 23, ['MINE'], BRASS);
  });
  return figure.svg(DAYLIGHT);
}

function sulking_cloud(figure: Figure, place: Point, scale: number): void {
  figure.at(place, 0, scale, () =>
    figure.part(blob('-10,4 -13,0 -8,-4! -4,-9 3,-8.6 6,-4.6! 11,-4 13,1 9,4.4 0,5'), CLOUD, {
      shade: 2,
      cast: 1,
      inside() {
        for (const side of [-1, 1]) figure.stroke(`${side * 6},-3 ${side * 1.6},-1`, 1.7);
        figure.stroke('-2.6,2.8 0,1.5 2.6,2.8', 1.1);
      },
    }),
  );
}

export function rain_barrel(state: DamageState): Svg {
  const figure = new Figure(THING_LINE);
  if (state === 'broken') {
    puddle(figure, [0, 0], 82);
    stave(figure, [25, -10], -48, SLATE);
    cask_stump(figure, SLATE, BRASS);
    label(figure, [0, -9], 7, 27, ['DRY', 'SPELL']);
    stave(figure, [-28, 0], 8, SLATE);
    return figure.svg(DAYLIGHT);
  }
  const is_damaged = state === 'damaged';
  if (is_damaged) puddle(figure, [22, 0], 46);
  figure.at([0, 0], is_damaged ? -3 : 0, 1, () => {
    figure.part(tube(curve('-20,-20 -28,-20 -30,-14'), [2.4, 2.2]), BRASS, { shade: 1.2 });
    figure.part(poly('-27.6,-22 -27.6,-25 -31,-25 -31,-27.6 -22,-27.6 -22,-25 -25.4,-25 -25.4,-22', 0.6), TOMATO, {
      shade: 0,
    });
    droplet(figure, [-30, -9], 90, 6);
    cask(figure, SLATE, BRASS, WATER, is_damaged);
    sulking_cloud(figure, [1, is_damaged ? -57 : -54], is_damaged ? 1.1 : 0.92);
    label(figure, [is_damaged ? -4 : 1, -24], is_damaged ? -12 : 2, 32, ['HEAVY', 'RAIN']);
    if (is_damaged)
      figure.part(tube(curve('19,-26 30,-22 35,-10 35,0'), [3, 2.6, 2.2, 3.4]), WATER, { shade: 1.6, cast: 0 });
  });
  if (is_damaged) droplet(figure, [40, -6], -55, 7);
  return figure.svg(DAYLIGHT);
}
