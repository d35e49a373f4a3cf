import { BrawlPartNode } from './part_node';

/** Something that lies on the street from the start. */
@tool
@icon('res://editor/icons/pickup.svg')
export class BrawlPickupNode extends BrawlPartNode {
  /** An item, or a row of the campaign's weapons.ts. */
  @exports item: string = '';

  has_place(): boolean {
    return true;
  }
}
