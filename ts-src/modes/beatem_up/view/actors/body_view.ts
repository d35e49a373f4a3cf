import { BrawlBody } from '../../rules/body';
import { BrawlWorld } from '../../rules/world';
import { BrawlArt } from '../art';
import { BrawlLens } from '../lens';

/** Draws one body of the rules. It stands at the body's place on the ground, which is what the stage sorts by. */
export abstract class BrawlBodyView extends Node2D {
  body: BrawlBody = new BrawlBody();

  /** Once a tick. */
  abstract update(world: BrawlWorld, art: BrawlArt): void;

  /** Starts showing a new body. Views are pooled, so an override resets what the last body left. */
  attach(body: BrawlBody, _art: BrawlArt): void {
    this.body = body;
  }

  /** `BrawlLens.point`, written out to save a call for every body on every tick. */
  protected move_to_body(): void {
    const place = Vector2(this.body.x * BrawlLens.ZOOM, BrawlLens.BAND_TOP + this.body.y * BrawlLens.DEPTH_ZOOM);
    if (place !== this.get_position()) this.set_position(place);
  }
}
