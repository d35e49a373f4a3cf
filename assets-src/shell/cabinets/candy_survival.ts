import { form, layers, wash } from '../../code_city/districts/scenery/brush.ts';
import type { Figure } from '../../kit/figure.ts';
import { type Shape, blob, box, oval, polar, poly, star, times } from '../../kit/geometry.ts';
import { text } from '../../kit/lettering.ts';
import { BONE, GOLD, INK, type Material, TEAL } from '../../kit/palette.ts';
import { between, pick, seeded_random } from '../../kit/random.ts';
import { type Svg, at, fill, line, squash } from '../../kit/svg.ts';
import { LEAP, hoppy } from '../cast.ts';
import type { CabinetDesign } from './machine.ts';

const ICING: Material = ['#ffb8e0', '#e066b0', '#ffffff'];
const BERRY: Material = ['#ff4f9e', '#bd1f82', '#ffb0d0'];
const SWIRL: Shape = times(60, (_, share) => polar(share * 900, share * 22));

function lollipop(figure: Figure, material: Material): void {
  figure.part(box(-2.5, 10, 5, 40), BONE, { shade: 1.5 });
  figure.part(oval(0, 0, 22), material, { shade: 4, inside: () => figure.stroke(SWIRL, 5, BONE[0], [0.4, 1, 1, 1]) });
}

function sweet(figure: Figure, material: Material): void {
  figure.part(poly('-24,-10 0,0 24,-10 21,0 24,10 0,0 -24,10 -21,0', 1), BONE, { shade: 1.5 });
  figure.part(oval(0, 0, 13, 11), material, { inside: () => figure.stroke('-3,-11 2,0 -1,11', 4, BONE[0]) });
}

function sprinkles(half_width: number, half_height: number, count: number): Svg {
  const random = seeded_random(count);
  const sprinkle = (): Svg => line('M-2.5 0h5', pick(random, ['#ffffff', '#ffe45c', '#5ff0ff']), 2.4);
  return layers(
    times(count, () =>
      at(
        between(random, -half_width, half_width),
        between(random, -half_height, half_height),
        sprinkle(),
        1,
        random() * 180,
      ),
    ),
  );
}

const gumdrop = (colour: string): Svg =>
  layers(
    form(blob('-15,0! -13,-16 0,-27 13,-16 15,0! 0,2'), colour, 4),
    [-5, 5].map((x) => fill(oval(x, -13, 3.6, 4.4), '#ffffff') + fill(oval(x, -12.5, 1.8, 2.4), INK)),
    line('M-9 -19l7 3m4 0l7 -3M-4 -4q4 -3 8 0', INK, 1.6),
  );

export const CANDY_SURVIVAL: CabinetDesign = {
  shell: ['#a25bff', '#5c2ac0', '#d9b0ff'],
  trim: ICING,
  marquee_colours: ['#ff8ad0', '#ff4f9e'],
  topper(figure) {
    figure.at([-66, -24], -20, 0.95, () => lollipop(figure, TEAL));
    figure.at([68, -26], 16, 1.1, () => lollipop(figure, BERRY));
    figure.part(blob('-44,4! -40,-12 -26,-17! -20,-28 -2,-33! 20,-27 26,-17! 40,-11 44,4!'), BONE, { shade: 4 });
    figure.part(oval(2, -37, 9), BERRY, { inside: () => figure.flat(oval(5, -40, 2.6, 2), '#ffffff') });
  },
  marquee: () =>
    layers(
      times(9, (index) =>
        fill(
          poly(`${index * 26 - 112},26 ${index * 26 - 92},-26 ${index * 26 - 80},-26 ${index * 26 - 100},26`),
          '#ffffff',
          0.3,
        ),
      ),
      text('Candy', -50, 6, 27, '#ffffff', { font: 'script', ink: 2.6 }),
      text('SURVIVAL', 42, 10, 21, '#fff07a', { ink: 2.6 }),
    ),
  screen: () =>
    layers(
      wash(box(-80, -60, 160, 120), '#ff8ad0', '#ffd9a0'),
      squash(1.3, 1, fill(star(0, 0, 130, 26, 12), '#ffffff', 0.3)),
      sprinkles(76, 54, 26),
      form(oval(0, 52, 84, 24), '#5fe8c8', 3),
      [
        at(-54, 44, gumdrop('#a25bff'), 1.1, 8),
        at(54, 46, gumdrop('#ff4f6e'), 1.2, -10),
        at(58, -14, gumdrop('#ffd52e'), 0.8, -30),
      ],
      at(-4, 46, hoppy({ ...LEAP, face: 'shock' }), 0.76),
    ),
  decal(figure) {
    figure.raw(sprinkles(80, 44, 34));
    figure.part(
      blob('-90,-60! 90,-60! 90,-30! 74,-34 66,-18 56,-32 30,-34 -30,-34 -44,-33 -52,-22 -62,-34 -90,-28!'),
      ICING,
      { shade: 3 },
    );
    figure.at([-52, 14], -32, 1, () => sweet(figure, GOLD));
    figure.at([52, 16], 28, 1, () => sweet(figure, TEAL));
  },
};
