// The Event Loop bus stop.
import { blob, box } from '../../../kit/geometry.ts';
import { fill, glow } from '../../../kit/svg.ts';
import { form, layers, words } from '../scenery/brush.ts';
import { pipe, railing } from '../scenery/fittings.ts';
import { sheen, slab } from '../scenery/masonry.ts';
import type { Landmark } from '../scenery/stage.ts';
import { AMBER, IRON, PARAPET, RIM, VIOLET } from './colours.ts';

export function bus_stop(): Landmark {
  const sleeper = blob(
    '128,402! 126,374 136,360! 134,346 146,338 158,346 155,361! 166,378 186,388 188,424! 176,424! 172,402!',
  );
  return {
    paint: layers(
      railing(0, 330, PARAPET, RIM),
      fill(box(70, 296, 170, 110), '#8f8aff', 0.2),
      sheen(70, 296, 170, 110),
      [70, 240].map((x) => pipe(`M${x} 290V436`, IRON, 6)),
      slab(84, 400, 140, 9, '#6a3f78'),
      pipe('M98 410v24M210 410v24', IRON, 4),
      fill(sleeper, '#1c1248'),
      words('z Z', 180, 336, 13, '#e8d0ff', 'title'),
      form(blob('48,292! 60,268 155,258 250,268 262,292!'), '#43389a'),
    ),
    lamps: glow(155, 330, 140, 90, VIOLET, 0.8),
    signs: layers(
      words('EVENT LOOP', 155, 285, 16, '#e8dcff'),
      slab(100, 296, 110, 18, '#120a2c', 0),
      words('await bus...', 155, 309, 12, AMBER, 'mono'),
    ),
    spills: [[155, 70, VIOLET, 0.8]],
  };
}
