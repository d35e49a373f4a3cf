import { BrawlBody } from '../../rules/body';
import { BrawlWorld } from '../../rules/world';
import { BrawlArt } from '../art';
import { BrawlLens } from '../lens';

/** Draws one body of the rules. It stands at the body's place on the ground, which is what the stage sorts by. */
export abstract class BrawlBodyView extends Node2D {
  body: BrawlBody = new BrawlBody();

  abstract show_state(world: BrawlWorld, art: BrawlArt): void;

  /** Starts showing a new body. Views are pooled, so an override resets what the last body left. */
  attach(body: BrawlBody, _art: BrawlArt): void {
    this.body = body;
  }

  /** Once a tick. */
  update(world: BrawlWorld, art: BrawlArt): void {
    this.move_to_body();
    this.show_state(world, art);
  }

  protected move_to_body(): void {
    const place = BrawlLens.point(this.body.x, this.body.y);
    if (place !== this.position) this.set_position(place);
  }
}
