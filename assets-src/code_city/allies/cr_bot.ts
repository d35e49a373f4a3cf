// CR Bot, who hovers in to stamp Hoppy's approval.
import { Figure } from '../../kit/figure.ts';
import { type Point, add, blob, box, limb, oval, poly, rotate, tube, whip } from '../../kit/geometry.ts';
import { CARDBOARD, GOLD, type Material, STEEL, unshaded } from '../../kit/palette.ts';
import { type Svg, fill, glow } from '../../kit/svg.ts';
import { eyes, sweat, twinkles } from './face.ts';
import type { AllyPose } from './poses.ts';

const MINT: Material = ['#a8ffd9', '#3fbfae', '#ffffff'];
const APPROVAL = '#5dff9a';

function stamp(figure: Figure): void {
  figure.part(box(-19, 22, 38, 7, 2), ['#2fd97a', '#12906a'], { shade: 2 });
  figure.part(blob('-9,11! -4,3 -4.4,-6 -10,-14 0,-23 10,-14 4.4,-6 4,3 9,11!'), ['#ff7a5c', '#c23a58', '#ffd0a8'], {
    shade: 3.4,
    inside: () => figure.flat(oval(3.4, -17, 2.8, 1.8), '#ffffff'),
  });
  figure.part(poly('-20,9 20,9 22,24 -22,24', 3.4), CARDBOARD, {
    shade: 2.4,
    inside: () => figure.text('LGTM', 0.6, 21, 13, '#4a1c3c'),
  });
}

function screen(figure: Figure, { feeling }: AllyPose): void {
  figure.part(blob('-9,-10 4,-13 15,-9 16.4,3 5,8.6 -9,4'), unshaded('#10304a'), {
    shade: 0,
    inside() {
      figure.raw(glow(4, -2, 16, 13, APPROVAL, 0.3));
      figure.at([4.4, -5], 0, 0.92, () => eyes(figure, feeling, 6, APPROVAL));
      if (feeling === 'startled') figure.flat(oval(4.4, 3.6, 2, 2.4), APPROVAL);
      else
        figure.stroke(feeling === 'dismayed' ? '0,5 4,2.6 9,5' : '0,2.4 3.4,5.4! 11,0.4', 2.1, APPROVAL, [0.8, 1, 0.8]);
    },
  });
}

export function cr_bot(pose: AllyPose, faces_left = false, line_weight = 1): Svg {
  const figure = new Figure(line_weight, faces_left);
  const centre: Point = [-10, -47 - pose.bob];
  const on_body = (offset: Point): Point => add(centre, rotate([offset], pose.lean)[0]);
  const grip = add([27, -52 - pose.bob], pose.reach);

  figure.at(on_body([0, 22]), pose.lean * 1.6, 1, () => {
    const jet = 15 + pose.stride * 5;
    figure.behind += figure.local(
      fill(blob(`-6,0! 6,0! 4,8 0,${jet + 4}! -4,8`), '#35e6ff') + fill(blob(`-3,0! 3,0! 0,${jet - 4}!`), '#ffffff'),
    );
    figure.part(box(-8, -4, 16, 6, 2.4), STEEL);
  });
  figure.limb(limb(on_body([12, 5]), grip, 12, 1), [2.8, 2.4, 2.4], STEEL, { shade: 1.5 });
  figure.at(grip, -pose.swing - 6, 1, () => {
    stamp(figure);
    figure.part(oval(-1.6, -1, 5.6, 4.6), MINT, { shade: 1.8 });
    if (pose.feeling === 'delighted')
      figure.front += figure.local(
        twinkles(
          [
            [-22, 36],
            [-6, 39],
            [10, 39],
            [26, 33],
          ],
          APPROVAL,
        ),
      );
  });
  figure.at(centre, pose.lean, [1 / pose.stretch, pose.stretch], () => {
    const aerial = whip([-1, -22], 12, [-95, -100, pose.feeling === 'dismayed' ? 10 : -110 - pose.lean * 3]);
    figure.part(tube(aerial, [1.4, 1]), STEEL, { shade: 0 });
    figure.part(oval(...aerial[24], 3.8), GOLD, { shade: 1.4 });
    figure.part(blob('0,-24 14,-15 19.4,4 13,18 0,21.6 -13,18 -19.4,4 -14,-15'), MINT, {
      shade: 4.4,
      inside() {
        figure.stroke('-20,8 0,14 20,8', 4, '#ffffff', [1, 1]);
        figure.stroke('-20,10 0,16 20,10', 0.9);
        screen(figure, pose);
      },
    });
    const hand: Point =
      pose.feeling === 'content' || pose.feeling === 'dismayed' ? [-24, 13 + pose.stride] : [-29, -10];
    figure.limb(limb([-16, 3], hand, 7, 1), [2.8, 2.4, 2.4], STEEL, { shade: 1.5 });
    figure.part(oval(...hand, 4.8), MINT, { shade: 1.8 });
    sweat(figure, pose.feeling, [-19, -21]);
  });
  return figure.svg();
}
