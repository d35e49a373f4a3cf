import { PlatformerThing } from './thing';

/** A vertical slice of a level, listing everything that Hoppy could touch from inside it. */
export class PlatformerStrip {
  static readonly WIDTH: int = 128;
  /** Half of Hoppy's width, plus more than he moves in a tick. */
  static readonly MARGIN: float = 48.0;

  platforms: PlatformerThing[] = [];
  others: PlatformerThing[] = [];
}
