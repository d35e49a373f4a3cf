import * as Format from '../../content/districts/format';
import { BrawlPartNode } from './part_node';
import { BrawlTrial } from './trial';

/**
 * The root of a district's scene. Its rooms lie end to end, in the order of its children.
 * Run Current Scene plays from the room that is selected.
 */
@tool
@icon('res://editor/icons/district.svg')
export class BrawlDistrictNode extends BrawlPartNode {
  /** The track that plays until the boss comes. */
  @exports music: string = '';
  /** Drops in when the last room's waves are beaten. */
  @exports boss: string = '';
  /** Finishing sooner than this counts toward the rank. */
  @export_range(1, Format.MOST_PAR_SECONDS, 1, 'suffix:s') par_seconds: int = Format.USUAL_PAR_SECONDS;
  /** Carries a jumping hero along the street, or back if it is below 0. A hero walks at 3.5. */
  @export_range(-Format.MOST_WIND_SPEED, Format.MOST_WIND_SPEED, 0.05) wind_speed: float = 0.0;

  _ready(): void {
    if (this.get_parent() === this.get_tree().root) BrawlTrial.start(this, OS.get_cmdline_args());
  }
}
