import { PlatformerThing } from './thing';

/** An upright slice of a level, with all that Hoppy could touch while he is in it. */
export class PlatformerStrip {
  static readonly WIDTH: int = 128;
  /** Half of Hoppy, and more than he moves in a tick. */
  static readonly MARGIN: float = 48.0;

  platforms: PlatformerThing[] = [];
  others: PlatformerThing[] = [];
}
