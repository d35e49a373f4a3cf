// A sledge whose head is one great block of code.
import { LEATHER } from '../../hoppy/palette.ts';
import type { Weapon } from '../../hoppy/weapon.ts';
import { blob, box, curve, oval, poly, stretch, tube } from '../../kit/geometry.ts';
import { GOLD, type Material, STEEL } from '../../kit/palette.ts';

const BLOCK: Material = ['#a25bff', '#6230c4', '#d9b0ff'];

export default {
  style: 'smash',
  grip: [0, 0],
  tip: [59, 0],
  draw(figure) {
    const wrapping = (): void => figure.flat(box(-16, -4, 27, 8), LEATHER[0]);
    const braces = (): void =>
      figure.at([43, 0], 90, 1, () => figure.text('{}', 1, 5.4, 16, '#ffffff', { font: 'mono', track: 2 }));

    figure.part(tube(curve('-12,0 44,0'), [2.4, 2.2, 3]), STEEL, { shade: 1.6, inside: wrapping });
    figure.part(oval(-13, 0, 3.2), GOLD, { shade: 1.2 });
    figure.part(poly('25,-3.4 33,-6 33,6 25,3.4', 1.2), GOLD, { shade: 1.6, cast: 0.6 });
    figure.part(blob('30,-15! 32,0 30,15! 56,15! 54,0 56,-15!'), BLOCK, { shade: 5, inside: braces });
    for (const side of [1, -1]) {
      const face = stretch(poly('27,13 59,13 59,19 55,23 31,23 27,19', 1.5), 1, side);
      figure.part(face, STEEL, { shade: 3, cast: 1 });
    }
  },
} satisfies Weapon;
