// Behind the shops: a pink moon, the skyline, and the viaduct of the CI pipeline.
import { blob, box, move, poly, times } from '../../../kit/geometry.ts';
import { type Svg, at, fill, glow, line, rect } from '../../../kit/svg.ts';
import { layers, words } from '../scenery/brush.ts';
import { type TowerStyle, billboard, cloud, fog, moon, night_sky, skyline, tower } from '../scenery/skyline.ts';
import { hazed } from '../scenery/lighting.ts';
import { BLEED } from '../scenery/stage.ts';
import { AMBER, CYAN, LIME, PINK } from './colours.ts';

const FARTHEST_TOWERS: TowerStyle = { colour: '#8a3aa8', edge: '#d468bc', floor_height: 5, lights: ['#ffb8dc'] };
const FAR_TOWERS: TowerStyle = {
  colour: '#552a92',
  edge: '#b455bd',
  floor_height: 6,
  lights: ['#ffb8dc', '#ffd9a0', '#9fd8ff'],
};
export const NEAR_TOWERS: TowerStyle = {
  colour: '#2f1f74',
  edge: '#8a48c0',
  floor_height: 8,
  lights: [CYAN, '#ff8ad0', '#ffd08a', '#8f8aff'],
};
const CONCRETE = '#261a66';

export const sky = (width: number): Svg =>
  layers(
    night_sky(width, ['#140a45', '#3d1c8c', '#b23fa6', '#ff8f9c']),
    moon(650, 140, 70, '#fff0dc', '#ff9fc4'),
    [cloud(545, 150, 170, '#6a2ea0', '#e880c8'), cloud(750, 186, 200, '#7a32a4', '#ff9ad0')],
    [
      cloud(190, 120, 280, '#42208a', '#a050b8'),
      cloud(1080, 96, 260, '#3a1c84', '#9a4cb8'),
      cloud(1330, 170, 300, '#6a2ea0', '#d470c0'),
    ],
  );

export const far = (width: number): Svg =>
  layers(
    skyline(width, [185, 255], [24, 46], FARTHEST_TOWERS),
    fog(width, 220, '#f070aa', 0.95),
    skyline(width, [205, 290], [36, 58], FAR_TOWERS),
    fog(width, 280, '#c44fae', 0.8),
  );

const viaduct = (width: number): Svg =>
  layers(
    times(Math.ceil(width / 150), (index) =>
      fill(move(poly('-24,302 24,302 8,320 10,440 -10,440 -8,320'), 80 + index * 150, 0), CONCRETE),
    ),
    rect(-BLEED, 287, width + BLEED * 2, 15, CONCRETE),
    rect(-BLEED, 287, width + BLEED * 2, 2, '#9a5ad0'),
    ['NEXT BUILD: DELAYED', 'FLAKY TEST ON THE LINE', 'MIND THE HEAP', 'ALL BUILDS CANCELLED'].map((news, index) =>
      words(`CI PIPELINE  >>>  ${news}`, 650 + index * 620, 298, 8.5, AMBER, 'mono'),
    ),
  );

const water_tower = (): Svg =>
  layers(
    line('M-24 0l6 -34M24 0l-6 -34M-22 -4l40 -28M22 -4l-40 -28', CONCRETE, 3),
    fill(poly('-29,-34 -29,-84 -33,-84 1,-104 35,-84 31,-84 31,-34'), '#8a48c0'),
    fill(poly('-30,-33 -30,-83 -34,-83 0,-102 32,-83 29,-83 29,-33'), CONCRETE),
    words('THREAD\nPOOL', 0, -62, 11, '#9a7ae0'),
  );

const TOWERS = [
  [60, 120, 90],
  [250, 170, 70],
  [452, 96, 88],
  [738, 222, 64],
  [792, 70, 96],
  [1010, 190, 70],
  [1120, 60, 100],
  [1390, 150, 80],
  [1560, 214, 74],
  [1730, 84, 104],
  [1950, 200, 66],
  [2090, 110, 90],
  [2330, 170, 76],
  [2500, 90, 96],
  [2760, 190, 70],
  [3040, 200, 70],
  [3190, 80, 100],
  [3400, 140, 84],
];

const distant_billboards = (): Svg =>
  layers(
    billboard('REGEX', 'now two problems', 1170, 112, 112, PINK),
    billboard('CLOUD', "someone else's PC", 1782, 124, 116, CYAN),
    billboard('UDP', 'you may get it', 2136, 146, 92, AMBER),
    billboard('TRY', 'there is a catch', 3240, 120, 100, LIME),
  );

export const middle = (width: number): Svg =>
  layers(
    TOWERS.map(([x, top, tower_width]) => tower(x, top, tower_width, NEAR_TOWERS)),
    at(1597, 232, water_tower()),
    billboard('SUDO', 'just say please', 796, 100, 92, LIME),
    hazed(distant_billboards(), '#42228a', 0.36),
    viaduct(width),
    fog(width, 300, '#7a3aa8', 0.8),
  );

export function train(): Svg {
  const coach = (x: number): Svg =>
    layers(
      fill(poly(`${x},-12 ${x + 92},-12 ${x + 96},12 ${x - 2},12`, 6), '#4d49ad'),
      rect(x, 5, 94, 2, CYAN),
      times(5, (index) => fill(box(x + 7 + index * 17, -7, 12, 8, 2), '#ffe9b8')),
    );
  return layers(
    [-206, -107, -8].map(coach),
    fill(blob('91,-12! 135,-11 161,12! 89,12!'), '#4d49ad'),
    fill(blob('121,-8! 135,-7 147,2! 121,2!'), '#b8f6ff'),
    fill(box(98, -7, 14, 8, 2), '#ffe9b8'),
    glow(161, 8, 46, 10, '#ffffff', 0.7),
  );
}
