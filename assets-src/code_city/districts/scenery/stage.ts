// The measures of a district, in screen pixels, and the parts that one is made of.
import type { Svg } from '../../../kit/svg.ts';

const SCREEN_WIDTH = 1280;
export const SCREEN_HEIGHT = 720;
export const ROOM_WIDTH = 1920;
export const STREET_WIDTH = ROOM_WIDTH * 3;
/** Every layer is painted this far past its edges, so that a shaking camera shows no border. */
export const BLEED = 32;
export const HORIZON_Y = 320;
/** Where walls meet the pavement. */
export const BASE_Y = 424;
export const KERB_Y = 462;

/** How wide a layer must be to fill the screen along the whole street. */
export const layer_width = (scroll_rate: number): number => SCREEN_WIDTH + (STREET_WIDTH - SCREEN_WIDTH) * scroll_rate;

/** Light that falls out of a landmark onto the pavement and shines back from the road. */
export type Spill = [x: number, width: number, colour: string, strength?: number];

/** One building or sight. Its x runs from its own left edge; its y is the screen's. */
export interface Landmark {
  /** Painted dark: the lamps bring its colours out. */
  paint: Svg;
  /** Glows that light the paint, its neighbours' too. */
  lamps: Svg;
  /** What goes on top unlit: sign boards, neon, screens and beams. */
  signs: Svg;
  spills: Spill[];
}

/** A small picture that the scene moves, blinks or scatters, drawn round the origin. */
export type Piece = [width: number, height: number, draw: () => Svg];

export interface District {
  sky: (width: number) => Svg;
  far: (width: number) => Svg;
  middle: (width: number) => Svg;
  /** The road and pavement of the whole street. `reflections` belong between the two. */
  ground: (reflections: Svg) => Svg;
  /** How wet or polished the road is, from 0 to 1. */
  shine: number;
  /** The sky's light on the landmarks' edges. */
  rim: string;
  /** From back to front. */
  landmarks: [x: number, draw: () => Landmark][];
  pieces: Record<string, Piece>;
}
