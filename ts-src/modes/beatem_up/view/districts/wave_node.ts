import * as BrawlCatalog from '../../content/catalog';
import * as Format from '../../content/districts/format';
import { BrawlPartNode } from './part_node';

/** A group of enemies, who arrive in the order of its spawns. The next wave waits until all are beaten. */
@tool
@icon('res://editor/icons/wave.svg')
export class BrawlWaveNode extends BrawlPartNode {
  /** How many may be alive at once. The others wait their turn. */
  @export_range(1, BrawlCatalog.MAX_ENEMIES) at_once: int = Format.USUAL_AT_ONCE;
  /** Brings a gift as the wave ends. */
  @exports ally: string = Format.NO_ALLY;

  static all_in(room: Node): BrawlWaveNode[] {
    return room.get_children().filter((child): child is BrawlWaveNode => child instanceof BrawlWaveNode);
  }
}
