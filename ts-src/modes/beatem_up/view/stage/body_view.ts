import { BrawlBody } from '../../rules/body';
import { BrawlWorld } from '../../rules/world';
import { BrawlArt } from '../art';
import { BrawlLens } from '../lens';

/** Draws one body of the rules. It stands at the body's place on the ground, which is what the stage sorts by. */
export abstract class BrawlBodyView extends Node2D {
  body: BrawlBody = new BrawlBody();

  abstract show_state(world: BrawlWorld, art: BrawlArt): void;

  /** Starts on a new body, with nothing left of the last. */
  adopt(body: BrawlBody): void {
    this.body = body;
  }

  follow(world: BrawlWorld, art: BrawlArt): void {
    this.position = BrawlLens.point(this.body.x, this.body.y);
    this.show_state(world, art);
  }
}
