import { BrawlPartNode } from './part_node';

/** A danger that strikes again and again while its room's waves last. */
@tool
@icon('res://editor/icons/hazard.svg')
export class BrawlHazardNode extends BrawlPartNode {
  /** A row of the campaign's street.ts, which says where and how often it strikes. */
  @exports hazard: string = '';

  static all_in(room: Node): BrawlHazardNode[] {
    return room.get_children().filter((child): child is BrawlHazardNode => child instanceof BrawlHazardNode);
  }
}
