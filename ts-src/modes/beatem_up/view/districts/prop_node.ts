import * as Format from '../../content/districts/format';
import { BrawlPartNode } from './part_node';

/** Something that stands in the way until it is smashed. */
@tool
@icon('res://editor/icons/prop.svg')
export class BrawlPropNode extends BrawlPartNode {
  /** What stands here: a row of the campaign's street.ts. */
  @exports prop: string = '';
  /** What falls out of it. "random" picks one of the row's own drops. */
  @exports drop: string = Format.RANDOM_DROP;

  has_place(): boolean {
    return true;
  }
}
