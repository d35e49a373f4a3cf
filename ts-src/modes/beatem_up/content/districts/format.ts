// What the reader of a district's scene, its nodes and the tools agree on. A scene is measured in screen pixels.
import * as BrawlCatalog from '../catalog';

/** Where the rules' street lies on the screen: length and height are magnified, and depth is foreshortened. */
export const ZOOM: float = 1.6;
export const DEPTH_ZOOM: float = 0.875;
export const BAND_TOP: float = 490.0;
export const BAND_BOTTOM: float = BAND_TOP + BrawlCatalog.DEPTH_PX * DEPTH_ZOOM;

export const USUAL_WIDTH: int = 1920;
/** One screen, since the camera never looks past a room's walls. */
export const LEAST_WIDTH: int = 1280;
export const MOST_WIDTH: int = 64000;
export const USUAL_AT_ONCE: int = 3;
export const USUAL_PAR_SECONDS: int = 180;
export const MOST_PAR_SECONDS: int = 3600;
export const MOST_WIND_SPEED: float = 3.0;
/** Half of what the street can hold. The rest is for drops, since the oldest pickup goes when it is full. */
export const MOST_PICKUPS: int = 12;
export const NO_ALLY: string = 'none';
export const RANDOM_DROP: string = 'random';

export type Part = 'district' | 'room' | 'wave' | 'spawn' | 'prop' | 'pickup' | 'hazard';

export const PARTS: Part[] = ['district', 'room', 'wave', 'spawn', 'prop', 'pickup', 'hazard'];

/** The part that each is a child of. */
export const PARENTS: Record<Part, string> = {
  district: '',
  room: 'district',
  wave: 'room',
  spawn: 'wave',
  prop: 'room',
  pickup: 'room',
  hazard: 'room',
};

export function script_of(part: Part): string {
  return `res://modes/beatem_up/view/districts/${part}_node.gd`;
}
