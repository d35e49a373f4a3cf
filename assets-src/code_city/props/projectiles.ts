// Enemy shots, drawn round their centres and flying right. `phase` runs from 0 up to 1 over a loop.
import { Figure } from '../../kit/figure.ts';
import { blob, box, curve, oval, polar, poly, stretch, times, tube } from '../../kit/geometry.ts';
import {
  CARDBOARD,
  DANGER,
  GOLD,
  HIT_YELLOW,
  INK,
  type Material,
  RED,
  STEEL,
  material_of,
  unshaded,
} from '../../kit/palette.ts';
import { type Svg, at, fill, glow, rect } from '../../kit/svg.ts';
import { streak } from '../effects/shapes.ts';
import { cuboid, short_circuit } from './parts.ts';

const SHOT_LINE = 0.85;
const PINK: Material = ['#ff4f9e', '#bd1f82', '#ffd0e6'];
const ACID: Material = ['#b6ff3a', '#3fae3a', '#f2ffc0'];
const OURS: Material = ['#35e6ff', '#1580d0', '#e0ffff'];
const EMBER: Material = ['#ff8a3d', '#d0402e', '#ffd98a'];

const wave = (phase: number, offset = 0): number => polar((phase + offset) * 360)[1];

/** A halo and speed lines, so that a shot is seen against any street. */
function wake(colour: string, girth: number, phase: number): Svg {
  const lines = [-0.65, 0, 0.65].map((lane, index) => {
    const length = girth * (lane ? 1.5 : 2.2) + 5 * wave(phase, index * 0.37);
    return streak(
      [-girth * 0.6 - length, lane * girth],
      [-girth * 0.6, lane * girth],
      lane ? 1.5 : 2.6,
      lane ? '#ffffff' : colour,
    );
  });
  return glow(-3, 0, girth * 2.3, girth * 1.9, colour, 0.55) + lines.join('');
}

function shot(colour: string, girth: number, phase: number, draw: (figure: Figure) => void): Svg {
  const figure = new Figure(SHOT_LINE);
  figure.behind = wake(colour, girth, phase);
  draw(figure);
  return figure.svg('#ffffff', 0.8);
}

export const semicolon = (phase: number): Svg =>
  shot(PINK[0], 11, phase, (figure) =>
    figure.at([0, 0], 12 + 12 * wave(phase), 1, () => {
      figure.part(oval(0, -9, 5.6), PINK, { shade: 1.8 });
      figure.part(blob('0,-0.5 5.8,4.5 3,13 -6,17! -1.5,10.5! -5.6,5'), PINK, { shade: 1.8, cast: 0 });
    }),
  );

export const needle = (phase: number): Svg =>
  shot(ACID[0], 7, phase, (figure) => {
    figure.part(poly('4,-1.5 22,0 4,1.5'), STEEL, { shade: 0 });
    figure.part(poly('-7,0 -17,-6.5 -14,0 -17,6.5', 0.6), PINK, { shade: 1 });
    figure.part(box(-11, -3.6, 17, 7.2, 3), ACID, {
      shade: 1.8,
      inside: () => times(3, (mark) => figure.flat(box(-6 + mark * 3.4, -3.6, 0.8, 3), INK)),
    });
    figure.part(box(4, -2.6, 3, 5.2, 1), STEEL, { shade: 1, cast: 0 });
  });

export function parcel(phase: number): Svg {
  const figure = new Figure(SHOT_LINE);
  figure.behind = glow(0, 0, 32, 32, DANGER, 0.75);
  figure.at([0, 0], phase * 360, 1, () => {
    figure.part(tube(curve('0,-9 1,-15 6,-18'), [1.2, 1]), STEEL, { shade: 0 });
    figure.at([2, 9], 0, 1, () =>
      cuboid(figure, [22, 17, 5], CARDBOARD, () => {
        figure.flat(box(-11, -17, 22, 3.4), RED[0]);
        for (const side of [-1, 1]) figure.flat(stretch(poly('1.4,-8 8,-12 7,-6.6 3,-6'), side, 1), INK);
        figure.flat(poly('-6,-1.4 -3,-4.6 0,-2.8 3,-4.6 6,-1.4 3,-2.6 0,-1 -3,-2.6'), INK);
      }),
    );
    figure.front = figure.local(short_circuit(7, -19));
  });
  return figure.svg();
}

export function injection_bomb(phase: number): Svg {
  const figure = new Figure(0.9);
  const lines = [-10, 0, 10].map((x, index) =>
    streak([x, -50 - 7 * wave(phase, index * 0.37) + Math.abs(x)], [x, -35], 1.4, '#ffd9e0'),
  );
  figure.behind = glow(0, 0, 28, 34, DANGER, 0.45) + lines.join('');
  figure.at([0, 0], 3 * wave(phase), 1, () => {
    figure.part(poly('-1.6,10 1.6,10 0,29'), STEEL, { shade: 0 });
    figure.part(box(-2, -28, 4, 14), STEEL);
    figure.part(box(-9, -32, 18, 4.4, 2), STEEL, { shade: 1.4 });
    for (const side of [1, -1]) figure.part(stretch(poly('6,-16 17,-24 17,-10 8,-2', 1.4), side, 1), GOLD);
    figure.part(box(-4, 11, 8, 6, 1.5), STEEL, { shade: 1.5 });
    figure.part(blob('-7,-17! 7,-17! 12.5,-2 8,10 0,14 -8,10 -12.5,-2'), RED, {
      shade: 4,
      inside() {
        figure.text('DROP', 0.4, -2, 7.6, '#ffffff');
        figure.text('TABLE', 0.4, 4.6, 6.2, '#ffffff');
        figure.stroke('4,-14 7,-11 8.5,-8', 1.8, '#ffffff');
      },
    });
    figure.part(box(-8, -19, 16, 4, 1.5), STEEL, { shade: 1.2 });
  });
  return figure.svg();
}

/** Its foot is 14 below the pivot. */
export function shockwave(phase: number): Svg {
  const crest = blob('-38,0! -22,-7 -25,-15! -12,-13 -14,-27! -3,-23 -2,-38! 12,-26 18,-11 16,0!');
  const layers = [DANGER, '#ff9420', HIT_YELLOW, '#ffffff'].map((colour, layer) => {
    const size = 1 - layer * 0.21;
    return at(layer * 3, 0, fill(stretch(crest, size, size * (1 + 0.12 * wave(phase, layer * 0.2))), colour));
  });
  const chips = times(4, (index) => {
    const age = (phase + index / 4) % 1;
    return at(
      4 - age * 36,
      -26 - index * 3 - 8 * wave(age / 2),
      fill(poly('-2,-2 3,-1 0,3'), HIT_YELLOW),
      1.2 - age,
      age * 300,
    );
  });
  return at(
    0,
    14,
    glow(-4, -10, 40, 28, DANGER, 0.5) + fill(oval(-6, 0, 30, 3.4), DANGER) + layers.join('') + chips.join(''),
  );
}

export const stack_frame = (phase: number): Svg =>
  shot(EMBER[0], 13, phase, (figure) => {
    const card = (x: number, y: number, turn: number, material: Material, face?: () => void): void =>
      figure.at([x, y], turn, 1, () => figure.part(box(-15, -10, 30, 20, 3), material, { shade: 2, inside: face }));
    card(-7, -5, -12 - 6 * wave(phase), material_of('#c43a8a'));
    card(2, 1, 7 * wave(phase), EMBER, () => {
      figure.flat(box(-15, -10, 30, 5), '#fff6e6');
      times(3, (button) => figure.flat(oval(-11 + button * 3.6, -7.4, 1.1), RED[1]));
      figure.part(box(-11.5, -3, 23, 10, 2), unshaded('#3a1040'), { shade: 0, ink: 0 });
      figure.at([0, 2], 0, 1, () =>
        times(3, (bar) => figure.flat(box(-9 + bar * 4, -3.6 + bar * 2.7, 10, 1.7, 0.8), GOLD[0])),
      );
    });
  });

export function exploit(phase: number): Svg {
  const glitches = times(4, (index) =>
    rect(-30 + 9 * wave(phase, index * 0.3), -13 + index * 8, 9, 2.2, index % 2 ? OURS[0] : RED[0]),
  );
  const key = shot(DANGER, 11, phase, (figure) => {
    figure.part(
      poly('-4,-3 15,-3 14,-7 27,0 17,3 16,10 12,10 11,3 8,3 7,8 3,8 2,3 -4,3', 0.5),
      ['#ffffff', '#b9a8e6'],
      { shade: 1.6 },
    );
    figure.part(oval(-8, 0, 9, 12), RED, {
      inside() {
        figure.flat(oval(-8, 0, 4, 7), INK);
        figure.stroke('-11,5 -5,-5', 1.8, RED[2], [1, 1]);
      },
    });
  });
  return glitches.join('') + key;
}

/** A commit's dot and line, on a saw blade. */
export const commit = (phase: number): Svg =>
  shot(DANGER, 13, phase, (figure) => {
    const teeth = times(8, (tooth) => [polar((tooth + phase) * 45, 11), polar((tooth + phase + 0.9) * 45, 18)]).flat();
    figure.part(teeth, PINK, { shade: 2 });
    figure.part(oval(0, 0, 10), unshaded('#3a1040'), { shade: 0, cast: 0 });
    figure.flat(box(-9.4, -1.3, 18.8, 2.6), '#ffffff');
    figure.flat(oval(0, 0, 5.4), '#ffffff');
    figure.flat(oval(0, 0, 2.9), EMBER[0]);
  });

const conflict_marker = (material: Material, phase: number): Svg =>
  shot(material[0], 12, phase, (figure) =>
    times(3, (index) =>
      figure.at([-13 + index * 11, 0], 0, 0.72 + index * 0.16 + 0.07 * wave(phase, -index / 3), () =>
        figure.part(tube(curve('-5,-11 6,0! -5,11'), [2.4, 3.8, 2.4]), material, { shade: 1.6, cast: 1 }),
      ),
    ),
  );

export const marker_ours = (phase: number): Svg => conflict_marker(OURS, phase);
export const marker_theirs = (phase: number): Svg => conflict_marker(RED, phase);
