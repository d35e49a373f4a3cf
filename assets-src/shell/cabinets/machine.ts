// The cabinet that every game decorates. It stands on the origin, seen square on.
import { layers, wash } from '../../code_city/districts/scenery/brush.ts';
import { Figure } from '../../kit/figure.ts';
import { type Point, type Shape, blob, box, oval, poly, stretch, times } from '../../kit/geometry.ts';
import { GOLD, GUNMETAL, INK, type Material, RED, STEEL, TEAL, mix, unshaded } from '../../kit/palette.ts';
import { type Svg, at, clip, fill, glow, radial, rect } from '../../kit/svg.ts';

export const CABINET_SIZE: Point = [250, 430];
const CABINET_FOOT: Point = [125, 420];
/** A screen is drawn round its own centre. */
const SCREEN_CENTRE: Point = [0, -232];
export const GLASS: Shape = blob('-70,-54 0,-58 70,-54 76,-44 77,0 76,44 70,54 0,58 -70,54 -76,44 -77,0 -76,-44');

export interface CabinetDesign {
  shell: Material;
  trim: Material;
  /** From top to bottom. */
  marquee_colours: string[];
  /** Drawn round the middle of the marquee's top edge, behind it. */
  topper: (figure: Figure) => void;
  /** Drawn round the marquee's centre. */
  marquee: () => Svg;
  screen: () => Svg;
  /** Drawn round the centre of the front panel. */
  decal: (figure: Figure) => void;
}

const DARK: Material = ['#2a2058', '#1a1240'];
const mirrored = (shape: Shape, side: number): Shape => stretch(shape, side, 1);

/** A picture as it looks on the tube: scan lines, dark corners and a glint. */
export const on_tube = (picture: Svg): Svg =>
  clip(
    [GLASS],
    layers(
      picture,
      times(40, (index) => rect(-80, index * 3 - 60, 160, 0.9, INK, 0.16)),
      radial(0, 0, 112, 88, [
        [0.6, INK, 0],
        [1, INK, 0.65],
      ]),
      fill(blob('-70,-48 -30,-53 -8,-52! -48,-42 -64,-26 -71,-8!'), '#ffffff', 0.28),
    ),
  );

/** Laid over a screen that is switched off, whose picture then shows only as if burnt in. */
export const dark_glass = (): Svg => on_tube(fill(GLASS, '#120b33', 0.55));

function base(figure: Figure, { shell, decal }: CabinetDesign): void {
  figure.part(poly('-84,-140 84,-140 80,-4 -80,-4'), shell, {
    shade: 9,
    inside() {
      figure.at([0, -72], 0, 1, () => decal(figure));
      figure.flat(box(-90, -140, 180, 24), '#2a0e66', 0.45);
      figure.part(box(-90, -22, 180, 24), GUNMETAL, { shade: 0 });
      for (const x of times(7, (_, share) => share * 108 - 54)) figure.flat(box(x - 5, -15, 10, 4, 2), DARK[1]);
    },
  });
  figure.part(box(-23, -100, 46, 62, 6), DARK, {
    inside() {
      for (const x of [-10, 10]) {
        figure.raw(glow(x, -82, 16, 18, '#ff7a3d', 0.8));
        figure.part(box(x - 6.5, -92, 13, 19, 2.5), ['#ffb347', '#ff6a3d'], { shade: 2 });
        figure.flat(box(x - 1, -88, 2, 11, 1), INK);
        figure.part(box(x - 6, -63, 12, 12, 2.5), GUNMETAL, { shade: -3 });
      }
    },
  });
}

function controls(figure: Figure, { shell, trim }: CabinetDesign): void {
  figure.part(poly('-84,-168 84,-168 103,-138 -103,-138', 3), [mix(shell[0], '#ffffff', 0.25), shell[1]], {
    shade: 0,
    inside: () => figure.flat(poly('-76,-163 76,-163 89,-142 -89,-142', 4), DARK[0]),
  });
  figure.part(poly('-103,-139 103,-139 100,-122 -100,-122', 4), trim, { shade: 5 });
  figure.part(oval(-48, -151, 14, 5), GUNMETAL, { shade: 1.5, cast: 0 });
  figure.part(poly('-50.5,-151 -45.5,-151 -49,-172 -54,-171', 1.5), STEEL, { shade: 1.5, cast: 0 });
  figure.part(oval(-52, -176, 9.5), RED, { shade: 3.5, inside: () => figure.flat(oval(-49, -180, 3, 2.2), '#ffffff') });
  for (const [index, material] of [TEAL, GOLD, RED].entries()) {
    const [x, y] = [8 + index * 26, -149 - (index % 2) * 5];
    figure.part(oval(x, y, 10, 5), unshaded(material[1]), { shade: 0, cast: 0 });
    figure.part(oval(x, y - 3, 9, 4.4), material, { shade: 0, cast: 0, ink: 0.4 });
  }
}

export function machine(design: CabinetDesign): Svg {
  const { shell, trim } = design;
  const figure = new Figure(1.6);
  figure.at([0, -354], 0, 1, () => design.topper(figure));
  base(figure, design);
  figure.part(box(-88, -306, 176, 142), DARK, { shade: 0 });
  figure.at(SCREEN_CENTRE, 0, 1, () => {
    figure.part(stretch(GLASS, 1.045, 1.06), GUNMETAL, { shade: -3, cast: 0 });
    figure.raw(on_tube(design.screen()));
  });
  const cheek = blob(
    '84,-306! 99,-306! 93,-270 91,-220 95,-180 103,-140! 100,-124! 91,-104 90,-50 93,0! 79,0! 81,-124! 84,-168!',
  );
  for (const side of [-1, 1])
    figure.part(mirrored(cheek, side), side < 0 ? [shell[1], mix(shell[1], INK, 0.3)] : shell, { shade: 4 });
  controls(figure, design);
  figure.part(poly('-106,-358 106,-358 99,-296 -99,-296', 9), trim, { shade: 4, cast: 5 });
  const sign = poly('-98,-351 98,-351 93,-303 -93,-303', 6);
  figure.part(sign, unshaded(INK), {
    shade: 0,
    cast: 0,
    inside: () => figure.raw(wash(sign, ...design.marquee_colours) + at(0, -327, design.marquee())),
  });
  return at(...CABINET_FOOT, fill(oval(-4, 0, 112, 9), INK, 0.6) + figure.svg('#ffb8ec', 1.6));
}
