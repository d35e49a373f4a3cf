import { BrawlPartNode } from './part_node';

/** One enemy of a wave. */
@tool
@icon('res://editor/icons/spawn.svg')
export class BrawlSpawnNode extends BrawlPartNode {
  /** Who comes: a row of the campaign's enemies.ts. */
  @exports enemy: string = '';
  /**
   * On: the enemy appears where this node stands. Off: it walks in from one side, in a random lane.
   * Dragging the enemy onto the street turns this on, and dragging it back below the picture turns it off.
   */
  @exports is_placed: boolean = false;

  static all_in(wave: Node): BrawlSpawnNode[] {
    return wave.get_children().filter((child): child is BrawlSpawnNode => child instanceof BrawlSpawnNode);
  }

  has_place(): boolean {
    return this.is_placed;
  }
}
