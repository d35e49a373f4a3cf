import { BrawlWorld } from '../../rules/world';
import { BrawlAreaList } from './area_list';

/** Training's overlay of hit areas. */
export class BrawlHitAreas extends Node2D {
  areas: BrawlAreaList = new BrawlAreaList();

  _draw(): void {
    this.areas.draw(this);
  }

  show_state(world: BrawlWorld): void {
    this.visible = world.variant.is_practice() && world.flow.is_fighting();
    if (!this.visible) return;
    this.areas.clear();
    for (const player of world.players) this.areas.add_player(player);
    for (const foe of world.crowd.foes()) this.areas.add_feet(foe);
    for (const warning of world.threats.warnings) this.areas.add_warning(warning);
    for (const shot of world.threats.shots) this.areas.add_shot(shot);
    this.queue_redraw();
  }
}
