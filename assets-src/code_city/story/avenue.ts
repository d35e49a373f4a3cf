// Main Street, which the story shows twice: under siege, and with its lights coming back.
import { LINE, layers, random_at, wash } from '../districts/scenery/brush.ts';
import { neon_line, neon_text } from '../districts/scenery/lighting.ts';
import { box, path_data, times } from '../../kit/geometry.ts';
import { mix } from '../../kit/palette.ts';
import { between, pick } from '../../kit/random.ts';
import { type Svg, blur, fill, glow, inked } from '../../kit/svg.ts';
import type { Camera, Spot } from './camera.ts';
import { type Lighting, type Tower, city_grid, towers } from './towers.ts';

export interface Sign {
  lines: string[];
  colour: string;
}

const KERB = 70;
const FAR_END = 1500;

/** The towers that line the street: x, z, height, and the height of the sign on its front. */
const FRONTAGE = [
  [-160, 150, 250, 104],
  [160, 156, 270, 104],
  [-132, 250, 78, 60],
  [134, 262, 76, 58],
  [-116, 350, 62, 0],
  [116, 360, 60, 0],
];

/** A lit board centred on the origin, 220 wide. */
export function sign_board({ lines, colour }: Sign): Svg {
  const height = lines.length * 52 + 28;
  const rows = lines.map((row, index) =>
    neon_text(row, 0, -height / 2 + 56 + index * 52, Math.min(46, 270 / row.length), colour),
  );
  return layers(
    glow(0, 0, 240, height * 1.3, colour, 0.5),
    inked(box(-110, -height / 2, 220, height, 10), mix('#140c34', colour, 0.08), 4, LINE),
    neon_line(path_data(box(-103, -height / 2 + 7, 206, height - 14, 7)), colour, 1.4),
    rows,
  );
}

function road(camera: Camera, lighting: Lighting): Svg {
  const strip = (x: number, width: number, near: number, far: number): Spot[] => [
    [x, 0, near],
    [x + width, 0, near],
    [x + width, 0, far],
    [x, 0, far],
  ];
  const random = random_at(KERB);
  const reflections = times(70, () => {
    const [x, y] = camera.point([between(random, -KERB, KERB), 0, between(random, 60, 420)]);
    return fill(box(x, y, between(random, 14, 80), between(random, 1.5, 4), 2), pick(random, lighting.windows), 0.5);
  });
  return layers(
    wash(
      camera.shape(strip(-3000, 6000, 34, FAR_END * 2)),
      ...[0, 0.55, 0.75, 0.85, 0.92, 1].map((share) => mix(lighting.street, lighting.front, share)),
    ),
    blur('3 1', layers(reflections)),
    [-KERB, KERB - 2].map((x) => fill(camera.shape(strip(x, 2, 20, FAR_END)), lighting.rim, 0.6)),
    times(22, (dash) => fill(camera.shape(strip(-1, 2, 30 + dash * 34, 46 + dash * 34)), lighting.rim, 0.6)),
  );
}

/** The road and the city beyond the nearest blocks. */
export function far_avenue(camera: Camera, lighting: Lighting): Svg {
  const lots = city_grid([-900, 900], [450, FAR_END], 112.5, (x, z, random) =>
    x === 0 && z < FAR_END - 200 ? null : { height: between(random, 30, 90) + Math.abs(x) * 0.22 + z * 0.03, lighting },
  );
  return road(camera, lighting) + towers(camera, lots);
}

export function near_avenue(camera: Camera, lighting: Lighting, signs: Sign[]): Svg {
  // The nearest pair frames the picture, so it stays dark.
  const shadowed = { ...lighting, street: mix(lighting.street, lighting.front, 0.6) };
  const plans = FRONTAGE.map(([x, z, height, sign_height], index): Tower => {
    const board =
      signs[index] &&
      camera.decal(
        [x - Math.sign(x) * (index < 2 ? 44 : 22), sign_height, z - 1],
        [0.19, 0, 0],
        [0, -0.19, 0],
        sign_board(signs[index]),
      );
    return {
      x,
      z,
      width: 72,
      depth: 56,
      height,
      lighting: index < 2 ? shadowed : lighting,
      crown: index % 3 ? 'stepped' : 'flat',
      dressing: board,
    };
  });
  const behind = [-1, 1].flatMap((side) =>
    [280, 370].map((z): Tower => ({
      x: side * (z * 0.7 + 40),
      z,
      width: 64,
      depth: 56,
      height: 112,
      lighting,
      crown: 'spire',
    })),
  );
  return towers(camera, [...plans, ...behind]);
}
