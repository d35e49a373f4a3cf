import { layers, wash } from '../../code_city/districts/scenery/brush.ts';
import { blob, box, oval, poly, times } from '../../kit/geometry.ts';
import { text } from '../../kit/lettering.ts';
import { BONE, GOLD, INK, type Material } from '../../kit/palette.ts';
import { at, fill, line, rect } from '../../kit/svg.ts';
import { SPRINT, hoppy } from '../cast.ts';
import type { CabinetDesign } from './machine.ts';

const ORANGE: Material = ['#ff9420', '#d94f24', '#ffcb52'];
const WING = blob('18,2! 24,-18 56,-32 98,-44! 90,-28 76,-23! 88,-20! 76,-9 62,-8! 70,-3! 50,4');
const leaning = (title: string): string => `<g transform="skewX(-14)">${title}</g>`;

export const RUNNER: CabinetDesign = {
  shell: ['#14c9b8', '#0c7496', '#a5ffe6'],
  trim: ORANGE,
  marquee_colours: ['#5a1fa8', '#ff5c8a', '#ffb347'],
  topper(figure) {
    for (const side of [-1, 1]) figure.at([0, 0], 0, [side, 1], () => figure.part(WING, BONE, { shade: 4 }));
    figure.part(box(-7, -50, 14, 12, 3), ORANGE, { shade: 2 });
    figure.part(oval(0, -13, 29), GOLD, {
      shade: 3,
      inside() {
        figure.part(oval(0, -13, 22), BONE, { shade: -3 });
        figure.flat(poly('0,-13 0,-34 11,-31 18,-23'), '#ff5c8a');
        figure.stroke('-2,-11 16,-23', 4);
      },
    });
  },
  marquee: () =>
    layers(
      times(5, (index) => line(`M${-96 + (index % 2) * 8} ${index * 8 - 16}h200`, '#ffffff', 1.4, 0.35)),
      leaning(
        text('RUNNER', 2, 16, 39, INK, { ink: 3.4, track: 2 }) +
          text('RUNNER', 2, 13, 39, '#b8fff0', { ink: 2.6, track: 2 }),
      ),
    ),
  screen: () =>
    layers(
      wash(box(-80, -60, 160, 86), '#4a1c9c', '#ff5c8a', '#ffc46b'),
      wash(oval(34, -2, 34), '#fff7b0', '#ff8a5c'),
      times(4, (index) => rect(-2, index * 7 - 2, 72, 1 + index * 0.8, '#ff7d80')),
      fill(poly('-80,26 -80,2 -62,-10 -44,10 -30,2 -6,26 48,26 66,6 80,14 80,26'), '#6a2496'),
      rect(-80, 25, 160, 36, '#221058'),
      times(11, (index) => line(`M${(index - 5) * 16} 25L${(index - 5) * 44} 60`, '#35e6ff', 0.8, 0.8)),
      [25, 31, 40, 53].map((y) => line(`M-80 ${y}h160`, '#35e6ff', 0.8, 0.8)),
      line('M-74 -8h26M-70 8h18M-76 22h30', '#ffffff', 2, 0.8),
      at(-2, 50, hoppy(SPRINT), 0.84),
    ),
  decal(figure) {
    for (const x of [-84, -58, 30, 56])
      figure.part(poly(`${x},-26 ${x + 14},-26 ${x + 30},0 ${x + 14},26 ${x},26 ${x + 16},0`, 2), x < 0 ? BONE : GOLD, {
        shade: 2,
      });
    for (const index of times(24, (square) => square)) {
      figure.flat(box(index * 7.5 - 90, 35, 7.5, 15), INK);
      figure.flat(box(index * 7.5 - 90, 35 + (index % 2) * 7.5, 7.5, 7.5), BONE[0]);
    }
  },
};
