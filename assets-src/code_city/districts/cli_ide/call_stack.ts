// The boss arena: the Call Stack theatre, whose door contains its own door, between two giant braces.
import { box, poly, times } from '../../../kit/geometry.ts';
import { mix } from '../../../kit/palette.ts';
import { type Svg, at, fill, glow, inked, line } from '../../../kit/svg.ts';
import { LINE, darker, footing, layers, outlined, veil, words } from '../scenery/brush.ts';
import { pipe, railing, string_of_bulbs } from '../scenery/fittings.ts';
import { board, bulb, bulb_frame, neon_line, neon_text } from '../scenery/lighting.ts';
import { ASHLAR, arch, recess, slab, steps, wall } from '../scenery/masonry.ts';
import { facet, flank, turned } from '../scenery/perspective.ts';
import type { Landmark } from '../scenery/stage.ts';
import { AMBER, CYAN, PARAPET, PINK, RIM, VIOLET } from './colours.ts';

const CENTRE = 560;
const TRIM = '#7a4a70';

const recursive_door = (): Svg =>
  layers(
    times(9, (index, share) => {
      const scale = 0.76 ** index;
      const shape = arch(CENTRE, 372 - 104 * scale, 210 * scale, 372 + 40 * scale);
      return inked(shape, mix('#2a1250', '#ff8ac0', share ** 1.2), 5 * scale, mix('#8a4aa8', '#ffe0f0', share));
    }),
    veil(poly(`${CENTRE - 5},376 ${CENTRE + 5},376 ${CENTRE + 70},412 ${CENTRE - 70},412`), '#c43a8a', [0.4, 0.9]),
  );

function stack_frames(): Svg {
  const frames = ['main()', 'again()', 'again()', 'again()'].map((call, index) => {
    const width = 380 - index * 56;
    const colour = ['#4a3390', '#35478f', '#6a3080', '#2f5a88'][index];
    const storey = layers(
      outlined(poly(`${width / 2},0 ${width / 2 + 22},8 ${width / 2 + 22},42 ${width / 2},42`), darker(colour)),
      slab(-width / 2, 0, width, 42, colour, 8),
      [-1, 1]
        .map((side) =>
          times(3 - (index >> 1), (bay) =>
            outlined(
              box(side * (66 + bay * 34 - index * 3) - 9, 13, 18, 19, 3),
              (bay + index) % 3 ? '#e0a060' : '#1c1450',
            ),
          ),
        )
        .flat(),
      words(call, 0, 29, 18 - index, '#e8dcff', 'mono'),
      slab(-width / 2 - 14, -5, width + 28, 9, mix(colour, '#ffffff', 0.16), 4),
    );
    return at(CENTRE + [0, -14, 16, -8][index], 100 - index * 44, storey, 1, [0, -2.5, 3, -5][index]);
  });
  return layers(frames);
}

const poster = (x: number, title: string, lamp: string, lean: number): Svg =>
  recess(
    box(x - 36, 288, 72, 98, 3),
    TRIM,
    lamp,
    times(4, (index) =>
      at(x - 3 + (index % 2) * 7, 376 - index * 11, fill(box(-20, 0, 38, 8, 2), '#2a1250'), 1, index * lean - 6),
    ).join('') + words(title, x - 3, 310, 11, '#fff0e0', 'title'),
  );

const BRACE = 'M36 -150q-36 0 -36 34v52q0 34 -30 40q30 6 30 40v52q0 34 36 34';
const braces = (draw: (colour: string) => Svg): Svg =>
  at(CENTRE - 452, 280, draw(CYAN)) + at(CENTRE + 452, 280, draw(CYAN), 1, 0, true);

function marquee(): Svg {
  const wing = (x: number): Svg =>
    slab(x, 0, 90, 70, '#2a1250', 0) +
    bulb_frame(x + 8, 7, 74, 56, AMBER) +
    words('SOLD\nOUT', x + 45, 33, 15, '#ff9ad0');
  return layers(
    at(0, 192, turned(CENTRE - 170, 0.72, -0.16, wing(-90)) + turned(CENTRE + 170, 0.72, 0.16, wing(0))),
    slab(CENTRE - 170, 192, 340, 70, '#2a1250', 10),
    fill(box(CENTRE - 158, 207, 316, 40, 3), '#f0d0b8'),
    line(`M${CENTRE - 158} 227h316`, LINE, 0.8, 0.3),
    words('TONIGHT: RECURSION', CENTRE, 225, 19, '#3a1240'),
    words('for details, see TONIGHT', CENTRE, 242, 14, '#8a2050', 'ui'),
    bulb_frame(CENTRE - 160, 199, 320, 56, AMBER),
    board(CENTRE - 190, 138, 380, 52, '#1d0f3c'),
    neon_text('THE CALL STACK', CENTRE, 177, 36, PINK),
  );
}

export const call_stack = (): Landmark => ({
  paint: layers(
    railing(-60, 1260, PARAPET, RIM),
    flank(facet(CENTRE - 250, CENTRE - 316, 0.76), 146, '#1e1450', RIM, '#8a4070'),
    flank(facet(CENTRE + 250, CENTRE + 316, 0.76), 146, '#261858', RIM, '#8a4070'),
    stack_frames(),
    wall(CENTRE - 250, 146, 500, '#321c60', ASHLAR),
    slab(CENTRE - 262, 138, 524, 14, TRIM, 9),
    [-240, -130, 112, 222].map((offset) => slab(CENTRE + offset, 270, 18, 150, TRIM, 5)),
    recursive_door(),
    [poster(CENTRE - 176, 'NO BASE\nCASE', '#e0609a', 8), poster(CENTRE + 176, 'LAST IN\nFIRST OUT', '#40a8d8', -3)],
    steps(CENTRE - 130, 440, 260, 3, '#5a3585'),
    braces(() =>
      layers(
        footing(-44, 162, 110),
        slab(-36, 112, 100, 48, '#3a3480', 0),
        slab(-44, 102, 116, 13, '#4d4296'),
        pipe(BRACE, '#28306e', 26),
      ),
    ),
  ),
  lamps: layers(
    glow(CENTRE, 190, 360, 190, PINK, 0.85),
    glow(CENTRE, 310, 300, 100, AMBER, 0.55),
    braces((colour) => glow(6, 0, 120, 190, colour, 0.6)),
  ),
  signs: layers(
    string_of_bulbs(CENTRE - 416, 132, 156, 22, [AMBER, PINK]),
    string_of_bulbs(CENTRE + 260, 132, 156, 22, [PINK, AMBER]),
    marquee(),
    braces((colour) => neon_line(BRACE, colour, 4)),
    bulb(CENTRE, 370, '#ffd0e8', 3),
  ),
  spills: [
    [CENTRE, 150, PINK],
    [CENTRE - 446, 50, '#12b0f0'],
    [CENTRE + 446, 50, '#12b0f0'],
    [CENTRE - 190, 44, AMBER, 0.6],
    [CENTRE + 190, 44, VIOLET, 0.6],
  ],
});
