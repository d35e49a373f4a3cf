// The round Hot Reload café.
import { blob, box, oval, poly } from '../../../kit/geometry.ts';
import { type Svg, at, clip, fill, glow, line, rect } from '../../../kit/svg.ts';
import { LINE, form, layers, outlined, wash, words } from '../scenery/brush.ts';
import { pipe } from '../scenery/fittings.ts';
import { board, bulb, neon_line, neon_text } from '../scenery/lighting.ts';
import { slab } from '../scenery/masonry.ts';
import { band, drum, hoop } from '../scenery/perspective.ts';
import type { Landmark } from '../scenery/stage.ts';
import { AMBER, PINK } from './colours.ts';

function cup(): Svg {
  const bowl = blob('-82,-104! 0,-112 82,-104! 72,-44 38,-4! -38,-4! -72,-44');
  return layers(
    pipe('M76 -88q46 -6 40 26t-56 32', '#9a7ab8', 13),
    form(bowl, '#a888c0', 20, line('M-90 -90q90 -14 180 0', '#a82a5e', 9)),
    form(blob('-116,-12! 0,-16 116,-12! 70,4 -70,4'), '#9a7ab8', 6),
  );
}

function dining_room(): Svg {
  const glass = band(180, 292, 158, 96);
  const customer = blob('-22,0! -18,-24 -7,-30! -12,-44 0,-54 12,-44 8,-30! 18,-22 20,0!');
  const customers = [84, 170, 268].map((x, index) =>
    at(
      x,
      396,
      layers(
        fill(customer, '#4a1638'),
        line('M22 -14h22l6 -22', '#4a1638', 3.4),
        glow(38, -28, 16, 16, '#c4f4ff', 0.8),
      ),
      1,
      0,
      index === 2,
    ),
  );
  const pendants = [70, 140, 220, 290].map((x) => line(`M${x} 286v22`, '#4a1638', 1.6) + bulb(x, 312, '#fff0c0', 4));
  const mullions = hoop(180, 286, 158)
    .filter((_, index) => index % 3 === 0)
    .map(([x]) => rect(x - 2.5, 280, 5, 124, '#3a1c40'));
  return (
    outlined(glass, LINE) +
    wash(glass, '#8a3048', '#e07a45', '#f0a85a') +
    clip([glass], layers(pendants, customers, mullions))
  );
}

const chalkboard = (): Svg =>
  layers(
    fill(oval(380, 446, 34, 3), LINE, 0.5),
    outlined(poly('352,444 360,380 400,380 408,444'), '#6a3f58'),
    fill(box(364, 386, 32, 44), '#16233c'),
    words('418\nNO\nTEA', 380, 399, 10.5, '#c9d8e8', 'ui'),
  );

export function cafe(): Landmark {
  const fluting = hoop(180, 0, 164).map(([x]) => rect(x - 1, 390, 2, 60, LINE, 0.4));
  return {
    paint: layers(
      at(180, 178, cup()),
      drum(180, 200, 164, 226, '#5a2a58', layers(fluting)),
      dining_room(),
      drum(180, 388, 170, 9, '#8a5a88'),
      drum(180, 272, 182, 16, '#a82a5e'),
      drum(180, 194, 176, 14, '#8a5a88'),
      at(-70, 0, chalkboard()),
    ),
    lamps: glow(180, 220, 240, 150, '#ff7a6a', 0.8) + glow(180, 360, 220, 80, AMBER, 0.35),
    signs: layers(
      board(52, 204, 256, 52, '#1d0f3c'),
      neon_text('Hot Reload', 180, 241, 35, '#ff7a5a', 'script'),
      neon_line(`M${hoop(180, 288, 182).join('L')}`, PINK, 1.4),
      neon_line('M199 126a20 20 0 1 1 -6 -18m2 -11l-1 12l-12 -1', AMBER, 2.6),
      slab(150, 262, 60, 16, '#1d0f3c', 0),
      words('24/7', 180, 275, 11, '#ffe0b0'),
    ),
    spills: [[180, 130, '#ff7a4d']],
  };
}
