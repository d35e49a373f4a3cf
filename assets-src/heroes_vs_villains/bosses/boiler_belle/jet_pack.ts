// A locomotive's boiler, worn as a rucksack. It is drawn in the torso's space.
import { FLUSH, flame } from '../../../code_city/bosses/flourishes.ts';
import type { Figure } from '../../../kit/figure.ts';
import { type Point, blob, box, curve, oval, polar, poly, times, tube } from '../../../kit/geometry.ts';
import { BONE, GOLD, GUNMETAL, INK, type Material, RED, unshaded } from '../../../kit/palette.ts';

export const COPPER: Material = ['#ff8a3d', '#c2482f', '#ffd098'];
export const FUNNEL_TOP: Point = [-62, -146];

function nozzle(figure: Figure, thrust: number, beat: number): void {
  if (thrust) figure.at([0, 20], 180, [0.4, thrust], () => flame(figure, beat, '#ff6a2a', '#fff06a'));
  figure.part(blob('-7,0! 7,0! 9,10 15,20! 0,22 -15,20! -9,10'), GUNMETAL, {
    shade: 4,
    inside: () => figure.part(box(-18, 16, 36, 8), GOLD, FLUSH),
  });
}

function gauge(figure: Figure, pressure: number): void {
  figure.part(oval(0, 0, 12), GOLD, {
    inside() {
      figure.part(oval(0, 0, 8.6), BONE, { shade: 0 });
      figure.stroke(
        times(6, (_, share) => polar(-50 + share * 80, 6.4)),
        3.4,
        RED[0],
        [1, 1],
      );
      figure.stroke(curve([[0, 0], polar(-200 + pressure * 220, 8)]), 2.6, INK, [1, 0.3]);
    },
  });
}

/** `thrust` is the length of the flames, 0 for none; the gauge follows it. */
export function jet_pack(figure: Figure, thrust: number, beat: number): void {
  figure.at([-44, -22], 4, 1, () => nozzle(figure, thrust, beat + 1));
  figure.at([-72, -24], 16, 1, () => nozzle(figure, thrust, beat));
  figure.part(blob('-69,-100! -70,-120 -81,-136! -78,-146! -46,-146! -43,-136! -54,-120 -53,-100!'), GUNMETAL, {
    shade: 5,
    inside: () => figure.part(box(-86, -141, 48, 6), RED, FLUSH),
  });
  figure.part(tube(curve('-82,-44 -96,-50 -97,-80 -84,-88'), [3.4, 3.4]), GOLD, { shade: 2 });
  figure.part(blob('-88,-34 -89,-88 -78,-106 -56,-111 -34,-104 -24,-86 -24,-34 -36,-22 -74,-22'), COPPER, {
    shade: 10,
    inside() {
      figure.stroke('-76,-96 -78,-66 -77,-36', 3.4, COPPER[2]);
      for (const y of [-92, -38]) {
        figure.part(tube(curve(`-92,${y - 3} -58,${y + 3} -20,${y - 3}`), [4, 4]), GOLD, { shade: 2 });
        for (const x of [-82, -70, -58, -46]) figure.flat(oval(x, y + 3 - Math.abs(x + 58) * 0.14, 1.2), INK);
      }
      figure.part(poly('-82,-64 -58,-62 -58,-45 -82,-47', 4), unshaded('#ffd93b'), {
        ...FLUSH,
        inside: () => [-76, -70, -64].forEach((x) => figure.stroke(`${x},-66 ${x},-44`, 2.4, INK, [1, 1])),
      });
    },
  });
  figure.at([-76, -82], 0, 1, () => gauge(figure, Math.min(1, 0.25 + thrust * 0.7)));
}
