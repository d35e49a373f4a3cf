// The goblins and their pets. Each stands on the origin and faces right; `phase` runs once round its clip.
import { Figure } from '../kit/figure.ts';
import { type Point, blob, box, curve, limb, oval, poly, polar } from '../kit/geometry.ts';
import { BONE, GOLD, INK, type Material, RED, STEEL, farther } from '../kit/palette.ts';
import { type Svg, squash } from '../kit/svg.ts';
import { GOBLIN, IRON, PLUM, RIM, WOOD } from './colours.ts';

const TOAD: Material = ['#ff8f3a', '#c9462e', '#ffd070'];
const MOUTH = '#5a1236';

function eye(figure: Figure, [x, y]: Point, radius: number, is_out: boolean, slant = 1): void {
  figure.part(oval(x, y, radius, radius * 1.15), ['#fff7b0', '#f0c04a'], { shade: 1, cast: 0 });
  if (is_out) {
    for (const side of [-1, 1]) figure.stroke(`${x - 3},${y - 3 * side} ${x + 3},${y + 3 * side}`, 2.2);
    return;
  }
  figure.flat(oval(x + radius * 0.35, y + 0.5, radius * 0.45, radius * 0.62), INK);
  figure.flat(oval(x + radius * 0.5, y - radius * 0.2, radius * 0.18), '#ffffff');
  figure.stroke(
    `${x - radius - 1},${y - radius * (0.95 + slant * 0.4)} ${x + radius + 1},${y - radius * (0.95 - slant * 0.4)}`,
    3.6,
  );
}

function goblin_head(figure: Figure, flap: number, is_out: boolean): void {
  figure.at([12, -5], flap, 1, () => figure.part(blob('0,-4 9,-11 19,-15! 13,-2 2,5'), farther(GOBLIN)));
  figure.part(blob('0,-17 14,-13 20,-1 16,11 2,15 -13,11 -18,-1 -13,-13'), GOBLIN);
  figure.at([-13, -1], -flap, 1, () => {
    figure.part(blob('2,-6 -10,-11 -25,-14! -16,1 -2,7'), GOBLIN);
    figure.flat(blob('-2,-2 -10,-6 -18,-9! -12,-1 -3,3'), '#e0708f');
  });
  figure.part(blob('-5,5! 5,7.5 16,4.5! 12,11 4,12.5 -2,10'), [MOUTH, MOUTH], { shade: 0, cast: 0, ink: 0.5 });
  for (const x of [0, 10]) figure.part(poly(`${x - 2},12 ${x},5 ${x + 2.5},12`), BONE, { shade: 0, cast: 0, ink: 0.5 });
  eye(figure, [13, -4], 4, is_out, -1);
  eye(figure, [1, -4], 5.2, is_out);
  figure.part(blob('7,-1 14,-1 23,4! 14,5 8,4'), GOBLIN, { shade: 1.4 });
}

function walker(phase: number, tunic: Material, carry: (figure: Figure) => void, wear: (figure: Figure) => void): Svg {
  const figure = new Figure();
  const [stride, lift] = polar(phase * 360);
  const bob = -Math.abs(lift) * 2.5;
  const leg = (side: number, skin: Material): void => {
    const foot: Point = [side * stride * 10, -4 - Math.max(0, -side * lift) * 6];
    figure.limb(limb([side * -2, -16 + bob], foot, 6, -1), [3.6, 3, 3], skin);
    figure.part(
      blob(
        `${foot[0] - 5},${foot[1] + 4}! ${foot[0] - 4},${foot[1] - 3} ${foot[0] + 4},${foot[1] - 2} ${foot[0] + 11},${foot[1] - 3}! ${foot[0] + 7},${foot[1] + 4}!`,
      ),
      WOOD,
    );
  };
  figure.at([15, -24 + bob], stride * 7, 1, () => {
    carry(figure);
    figure.part(oval(0, 0, 4.5), farther(GOBLIN));
  });
  leg(-1, farther(GOBLIN));
  leg(1, GOBLIN);
  figure.at([0, bob], 3, 1, () => {
    figure.part(blob('-8,-34 9,-34 13,-20 13,-10! 7,-13! 2,-9! -4,-13! -12,-10! -13,-22'), tunic, {
      inside: () => {
        figure.flat(box(-15, -21, 30, 4), INK);
        figure.part(box(2, -22, 6, 6, 1), GOLD, { shade: 1 });
      },
    });
    const hand: Point = [-9 - stride * 7, -18];
    figure.limb(limb([-6, -29], hand, 7, 1), [3.4, 2.8, 2.8], GOBLIN);
    figure.part(oval(...hand, 4.2), GOBLIN, { shade: 1.4 });
    figure.at([1, -44], stride * 3, 1, () => {
      goblin_head(figure, lift * 9, false);
      wear(figure);
    });
  });
  return figure.svg(RIM);
}

const tuft = (figure: Figure): void => figure.part(blob('-8,-14! -11,-23! -3,-19! 0,-26! 4,-19! 10,-21! 8,-14!'), RED);

export const goblin = (phase: number): Svg =>
  walker(phase, PLUM, (figure) => figure.part(blob('-3,5 6,-10 11,-22 19,-21 20,-13 10,-5 2,7'), WOOD), tuft);

/** Steel and spikes say that he is not to be jumped on. */
export const guard = (phase: number): Svg =>
  walker(
    phase,
    IRON,
    (figure) => {
      figure.part(blob('-4,-11! 16,-11! 15,5 6,15! -3,5'), RED, {
        inside: () => figure.flat(box(4, -12, 4, 30), GOLD[0]),
      });
    },
    (figure) => {
      for (const [x, turn, size] of [
        [-12, -32, 0.8],
        [13, 32, 0.8],
        [0, 0, 1],
      ]) {
        figure.at([x, size < 1 ? -17 : -20], turn, size, () =>
          figure.part(poly('-6,0 0,-19 6,0'), STEEL, { inside: () => figure.flat(box(-6, -20, 12, 8), RED[0]) }),
        );
      }
      figure.part(blob('-19,-9! -14,-19 0,-24 15,-19 20,-9!'), STEEL);
      figure.part(box(-22, -12, 45, 5, 2.5), IRON, { shade: 1.4 });
    },
  );

export function goblin_flat(): Svg {
  const figure = new Figure();
  for (const x of [-17, 17]) figure.part(oval(x, -4, 9, 4), WOOD);
  figure.part(oval(0, -7, 17, 7), PLUM);
  figure.at([0, -15], 0, [1.2, 0.68], () => {
    goblin_head(figure, -18, true);
    tuft(figure);
  });
  return figure.svg(RIM);
}

/** `stretch` runs from -1, crouched, to 1, in full leap. */
export function toad(stretch: number, is_out = false): Svg {
  const figure = new Figure();
  const drop = Math.max(0, stretch) * 13;
  figure.at([0, 0], stretch * -8, [1 - stretch * 0.13, 1 + stretch * 0.2], () => {
    figure.part(oval(19, -3 + drop * 0.2, 8, 3.5), farther(TOAD));
    figure.part(oval(17, -38, 8), farther(TOAD));
    figure.part(blob('-26,-12 -19,-30 0,-38 20,-33 29,-20 22,-6 0,-2 -18,-3'), TOAD, {
      inside: () => {
        figure.part(oval(14, -6, 19, 13), BONE, { ink: 0 });
        for (const [x, y, radius] of [
          [-14, -25, 3.6],
          [-6, -30, 2.4],
          [-20, -17, 2.2],
        ])
          figure.flat(oval(x, y, radius), PLUM[0]);
      },
    });
    figure.part(oval(3, -38, 9), TOAD, { cast: 0 });
    eye(figure, [18, -38], 4.6, is_out, -0.6);
    eye(figure, [4, -38], 5.8, is_out, 0.6);
    figure.stroke('0,-19 9,-23 20,-24 29,-21', 3);
    figure.part(oval(-14, -11 + drop * 0.3, 11, 9 + drop * 0.3), TOAD);
    figure.at([-14, -3 + drop], drop * 3, 1, () => figure.part(oval(3, 0, 12, 3.6), TOAD, { shade: 1.4 }));
    figure.limb(curve('4,-14 6,-8 7,-3'), [3.6, 3, 3], TOAD);
    figure.part(oval(9, -2.5, 6, 2.8), TOAD, { shade: 1 });
  });
  return figure.svg(RIM);
}

export const toad_flat = (): Svg => squash(1.15, 0.55, toad(-0.5, true));

export function bat(phase: number, is_out = false): Svg {
  const figure = new Figure();
  const [beat] = polar(phase * 360);
  figure.at([0, -20 + beat * 2], 0, 1, () => {
    for (const side of [-1, 1]) {
      figure.at([side * 12, 0], side * (8 - beat * 32), [side, 1], () =>
        figure.part(blob('0,-7 13,-17! 27,-12 37,2! 28,1 23,9! 16,5 9,11! 0,6'), ['#e0559a', '#96307f'], {
          inside: () => ['23,9', '9,11'].map((tip) => figure.stroke(`13,-17 ${tip}`, 2, PLUM[1])),
        }),
      );
      figure.part(blob(`${side * 4},-14 ${side * 15},-28! ${side * 16},-8`), PLUM);
      figure.part(oval(side * 6, 18, 3.4), GOLD, { shade: 1 });
    }
    figure.part(oval(0, 0, 19, 18), PLUM, { inside: () => figure.flat(oval(2, 14, 12, 8), PLUM[2]) });
    eye(figure, [9, -3], 4.8, is_out, -0.7);
    eye(figure, [-4, -3], 5.4, is_out, 0.7);
    figure.stroke('-4,6 3,8 11,6', 2.4);
    for (const x of [-1, 7])
      figure.part(poly(`${x - 2},7.5 ${x},13 ${x + 2},7.5`), BONE, { shade: 0, cast: 0, ink: 0.5 });
  });
  return figure.svg(RIM);
}
