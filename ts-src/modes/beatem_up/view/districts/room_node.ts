import * as Format from '../../content/districts/format';
import { BrawlPartNode } from './part_node';

/** One fight. Its waves come in the order of its children, and then its gate opens. */
@tool
@icon('res://editor/icons/room.svg')
export class BrawlRoomNode extends BrawlPartNode {
  /** Shown as the fight begins. */
  @exports title: string = '';
  /** From its left wall to its gate. The screen is 1280 wide. */
  @export_range(Format.LEAST_WIDTH, Format.MOST_WIDTH, 1, 'hide_slider', 'suffix:px') width: int = Format.USUAL_WIDTH;
  /** Optional: a picture in place of the scenery. It is scaled to the screen's height, and repeats across the room. */
  @export_file_path('*.webp', '*.png', '*.jpg', '*.jpeg') backdrop: string = '';

  static all_in(district: Node): BrawlRoomNode[] {
    return district.get_children().filter((child): child is BrawlRoomNode => child instanceof BrawlRoomNode);
  }
}
