// The parts that a stage is made of. Its measures are a district's, so the same view shows both.
import { layers } from '../../../code_city/districts/scenery/brush.ts';
import { type Piece, ROOM_WIDTH } from '../../../code_city/districts/scenery/stage.ts';
import { type Svg, at } from '../../../kit/svg.ts';

/** A layer behind the street: one picture for the whole stage, or a tile that repeats as it rushes by. */
export type Backdrop =
  | { scroll_rate: number; draw: (width: number) => Svg }
  | { tile_width: number; top: number; bottom: number; draw: (width: number) => Svg };

export interface Stage {
  backdrops: Record<string, Backdrop>;
  /** The floor of the whole street. */
  ground: () => Svg;
  /** From back to front. Each one's x runs from its own left edge; its y is the screen's. */
  landmarks: [x: number, draw: () => Svg][];
  pieces: Record<string, Piece>;
}

/** No landmark reaches farther than this from its own x. */
const REACH_LEFT = 200;
const REACH_RIGHT = 1500;

/** One room (0 to 2), its left edge at x 0. Its neighbours' landmarks are drawn too, so that the rooms join. */
export function room(stage: Stage, index: number): Svg {
  const left = index * ROOM_WIDTH;
  const nearby = stage.landmarks.filter(([x]) => x > left - REACH_RIGHT && x < left + ROOM_WIDTH + REACH_LEFT);
  return at(-left, 0, stage.ground() + layers(nearby.map(([x, draw]) => at(x, 0, draw()))));
}

/** Repeats a drawing on either side, so that what leaves one edge of a tile comes back at the other. */
export const wrapped = (width: number, body: Svg): Svg => layers([-width, 0, width].map((x) => at(x, 0, body)));
