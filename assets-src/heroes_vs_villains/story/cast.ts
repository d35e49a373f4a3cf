// The campaign's characters as its story draws them, and the page that they stand on.
import { layers, wash } from '../../code_city/districts/scenery/brush.ts';
import type { Pose } from '../../hoppy/pose.ts';
import { draw_hoppy } from '../../hoppy/rig.ts';
import { Figure } from '../../kit/figure.ts';
import { type Point, oval } from '../../kit/geometry.ts';
import { type Svg, fade, fill } from '../../kit/svg.ts';
import { FRAME } from '../../code_city/story/atmosphere.ts';
import { WIDTH } from '../../code_city/story/camera.ts';
import { STORY_LINE } from '../../code_city/story/cast.ts';
import { HERO_SUIT } from '../hero/suit.ts';
import { PAPER, SHADE } from '../districts/comic/colours.ts';
import { halftone, rays } from '../districts/comic/pen.ts';
import { type SunMood, sun } from '../bosses/baron_brolly/sun_cage.ts';
import { SUNLIT_RIM } from '../bosses/rig.ts';

/** The villains are drawn less enlarged than Hoppy, so their line is a little heavier. */
export const VILLAIN_LINE = 0.9;

export const caped_hoppy = (pose: Pose): Svg =>
  draw_hoppy(new Figure(STORY_LINE), pose, { costume: HERO_SUIT }).svg(SUNLIT_RIM, 0.7);

/** 33 in radius. */
export function smiling_sun(mood: SunMood = 'glad'): Svg {
  const figure = new Figure(0.4);
  sun(figure, mood, 0);
  return figure.svg(SUNLIT_RIM, 0.4);
}

export const ground_shadow = (x: number, y: number, half_width: number): Svg =>
  fill(oval(x, y, half_width, half_width * 0.14), SHADE, 0.3);

/** A printed sky: `colours` from top to bottom, dots along the top, and a sunburst from `centre`. */
export const comic_sky = (colours: string[], dot_colour: string, centre: Point, ray_opacity: number): Svg =>
  layers(
    wash(FRAME, ...colours),
    fade(0.3, halftone(-20, WIDTH + 40, 300, -10, dot_colour, 30)),
    rays(...centre, 2000, 18, PAPER, ray_opacity),
  );
