// White light that the cabinet scene tints and adds.
import { layers, veil } from '../../code_city/districts/scenery/brush.ts';
import { bulb, neon_line } from '../../code_city/districts/scenery/lighting.ts';
import { type Point, oval, path_data, poly, times } from '../../kit/geometry.ts';
import { type Svg, at, blur, glow } from '../../kit/svg.ts';

export const HALO_SIZE: Point = [440, 700];
export const BULB_PHASES = 3;

/** The spotlight on the cabinet in focus, which stands 620 down. */
export const halo = (): Svg =>
  at(
    220,
    620,
    layers(
      blur(9, veil(poly('-50,-610 50,-610 165,0 -165,0'), '#ffffff', [0, 0.3, 0.36, 0.12])),
      glow(0, -220, 215, 300, '#ffffff', 0.9),
      glow(0, 0, 215, 56, '#ffffff', 0.9),
      neon_line(path_data(oval(0, -2, 128, 21)), '#ffffff', 2.4),
    ),
  );

/** One step of the bulbs that chase round a marquee, centred on the origin. */
export const chasing_bulbs = (phase: number): Svg =>
  layers(
    times(12, (index, share) => {
      const across = share * 2 - 1;
      const is_lit = (step: number): boolean => step % BULB_PHASES === phase;
      const lamp = (x: number, y: number, step: number): Svg =>
        bulb(x, y, is_lit(step) ? '#fff3c4' : '#ff9420', is_lit(step) ? 2.8 : 1.5);
      return lamp(across * 95, -27.5, index) + lamp(-across * 90, 27.5, index);
    }),
  );
