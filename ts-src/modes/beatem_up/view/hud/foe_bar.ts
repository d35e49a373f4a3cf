import { BrawlFoe } from '../../rules/foes/foe';
import { BrawlGauge } from './gauge';

/** The name and health of a boss, or of the enemy that was hit last. */
export class BrawlFoeBar extends Control {
  @onready title: Label = this.get_node('%Title') as Label;
  @onready gauge: BrawlGauge = this.get_node('%Gauge') as BrawlGauge;
  private foe_id: int = 0;

  clear(): void {
    this.visible = false;
    this.title.text = '';
    this.foe_id = 0;
  }

  show_foe(foe: BrawlFoe, title: string, full_hp: int, colour: Color): void {
    if (foe.id !== this.foe_id) {
      this.foe_id = foe.id;
      this.gauge.notches = full_hp;
      this.gauge.lagging_share = Math.min(1.0, (foe.hp + 1) / full_hp);
      this.gauge.queue_redraw();
    }
    this.visible = true;
    this.title.text = title;
    this.gauge.show_share(foe.hp / full_hp, colour);
  }
}
