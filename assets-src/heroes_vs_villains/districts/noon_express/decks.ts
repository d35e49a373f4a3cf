// What the fighters stand on: planks, then roofs, then iron. A plate bridges every coupling.
import { layers, words } from '../../../code_city/districts/scenery/brush.ts';
import { laid_flat } from '../../../code_city/districts/scenery/ground.ts';
import { box, poly, times } from '../../../kit/geometry.ts';
import { type Svg, clip, fade, fill, line, rect } from '../../../kit/svg.ts';
import { IRON, PAPER, PEN, SHADE, SILHOUETTE, YELLOW, shaded, sunlit } from '../comic/colours.ts';
import { front_shade, laid, stretch_of } from '../comic/floors.ts';
import { rivets } from '../comic/machines.ts';
import { dots, flat, plank, rod, solid } from '../comic/pen.ts';

const DECK_Y = 472;
const ROOF_Y = 414;
const PLANKS = '#ab8d76';
const TREAD = '#737ba8';

function flatcar(left: number, right: number): Svg {
  const stakes = times(4, (_, share) =>
    solid(box(left + 40 + share * (right - left - 96), DECK_Y - 16, 16, 26, 2), IRON, 4),
  );
  return layers(
    laid(left, right, DECK_Y, PLANKS, 420, 9),
    plank(left, DECK_Y - 4, right - left, 12, shaded(PLANKS)),
    stakes,
  );
}

function roof(left: number, right: number, colour: string): Svg {
  const shape = stretch_of(left, right, ROOF_Y);
  const seams = times(7, (_, share) => {
    const [from, , , to] = stretch_of(left + share * (right - left), right, ROOF_Y);
    return `M${from}Q${from[0] - 130} 560 ${to}`;
  });
  const camber =
    rect(left - 200, ROOF_Y, 1200, 34, SHADE, 0.2) +
    dots(box(left - 200, ROOF_Y + 34, 1200, 24), SHADE, 0.16) +
    rect(left - 200, 520, 1200, 64, sunlit(colour), 0.2);
  const rows = [482, 690].map((y) => rivets(left - 200, y, 1200, sunlit(colour, 0.3), 30));
  return flat(shape, colour) + clip([shape], layers(camber, line(seams.join(''), shaded(colour, 0.22), 2.2), rows));
}

function gangway(x: number, top: number): Svg {
  const folds = times(5, (index) => fill(stretch_of(x - 27 + index * 12, x - 22 + index * 12, top), shaded(IRON, 0.3)));
  return flat(stretch_of(x - 34, x + 34, top), IRON) + layers(folds);
}

const service_deck = (): Svg =>
  layers(
    laid(3880, 6000, DECK_Y, TREAD, 330, 4),
    plank(3880, DECK_Y - 4, 1960, 14, YELLOW),
    times(49, (index) =>
      fill(
        poly('8,0 26,0 18,13 0,13').map(([x, y]) => [x + 3890 + index * 40, y + DECK_Y - 3]),
        PEN,
        0.75,
      ),
    ),
  );

export const ground = (): Svg =>
  layers(
    flatcar(-60, 930) + flatcar(990, 1900) + service_deck(),
    roof(1940, 2560, '#7f9aa8') + roof(2600, 3220, '#8c92b4') + roof(3260, 3860, '#7f9aa8'),
    gangway(960, 484) + layers([1920, 2580, 3240, 3870].map((x) => gangway(x, 430))),
    fade(
      0.14,
      laid_flat(1400, 590, words('HOLD ON TIGHT', 0, 0, 84, PAPER)) +
        laid_flat(2840, 630, words('NO STANDING', 0, 0, 70, PAPER)) +
        laid_flat(4800, 600, words('MIND THE GAP', 0, 0, 96, PAPER)),
    ),
    front_shade(),
  );

/** For the foreground, in shadow. */
export const grab_rail = (): Svg => rod('M-84 50V-4q0-20 20-20H64q20 0 20 20V50M0 -24V50', SILHOUETTE, 10);
