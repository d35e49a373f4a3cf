// A forked bough that grows commits instead of fruit.
import type { Weapon } from '../../hoppy/weapon.ts';
import type { Figure } from '../../kit/figure.ts';
import { type Point, blob, box, curve, oval, tube } from '../../kit/geometry.ts';
import type { Material } from '../../kit/palette.ts';

const BARK: Material = ['#c47a45', '#7d3f3a', '#f0b574'];
const LEAF: Material = ['#7be036', '#2c9a52'];
const MAIN: Material = ['#ff6a3d', '#c42f3a', '#ffb98a'];
const FEATURE: Material = ['#4fe0a0', '#1c9a86', '#c4ffdc'];
const GRAIN = '#5c2a33';

function draw_commit(figure: Figure, [x, y]: Point, radius: number, material: Material): void {
  const inside = (): void => figure.part(oval(x, y, radius * 0.42), ['#ffffff', '#ffe2c4'], { shade: 0.8, ink: 0.45 });
  figure.part(oval(x, y, radius), material, { shade: 1.8, cast: 1, inside });
}

function draw_leaf(figure: Figure, stalk: Point, turn: number): void {
  figure.at(stalk, turn, 1, () => {
    const vein = (): void => figure.stroke('1,0 10,0', 0.9, LEAF[1]);
    figure.part(blob('0,0! 5,-3.8 13,0! 6,3.8'), LEAF, { shade: 1.4, cast: 0.6, inside: vein });
  });
}

export default {
  style: 'sweep',
  grip: [0, 0],
  tip: [65, 1],
  draw(figure) {
    draw_leaf(figure, [39, 4], 42);
    draw_leaf(figure, [29, -9], -112);
    figure.part(tube(curve('19,0 27,-7 35,-12 46,-13'), [3, 2.5, 2.2]), BARK, { shade: 1.6 });
    figure.part(tube(curve('-10,0.5 6,0 20,0 36,3 56,1'), [3, 2.6, 3.6, 3.8, 4.2]), BARK, {
      shade: 2.2,
      cast: 0,
      inside() {
        figure.stroke('28,1 36,3.6 44,2.4', 1, GRAIN);
        figure.stroke('41,0.4 50,0', 0.9, GRAIN);
        for (const x of [-8, -3, 2, 7]) figure.flat(box(x, -5, 3.6, 10), '#fff1d6');
      },
    });
    draw_commit(figure, [20, 0], 4.8, MAIN);
    draw_commit(figure, [47, -13], 5.8, FEATURE);
    draw_commit(figure, [57, 1], 8, MAIN);
  },
} satisfies Weapon;
