import { Easing } from '../../../../stagecraft/easing';
import * as BrawlCoop from '../../content/coop';
import { BrawlPlayer } from '../../rules/hero/player';
import { BrawlWorld } from '../../rules/world';
import { BrawlGauge } from '../hud/gauge';
import { BrawlPalette } from '../palette';

/** In co-op, the label over a player: the seat's number, or a call for help once the player has fallen. */
export class BrawlPlayerMarker extends Node2D {
  private static readonly STANDING_Y: float = -206.0;
  private static readonly FALLEN_Y: float = -150.0;

  @onready words: Label = this.get_node('%Words') as Label;
  @onready help: BrawlGauge = this.get_node('%Help') as BrawlGauge;
  @onready private pointer: Polygon2D = this.get_node('%Pointer') as Polygon2D;

  show_state(world: BrawlWorld, player: BrawlPlayer): void {
    this.visible = world.players.length > 1 && world.flow.is_fighting();
    if (!this.visible) return;
    const is_fallen = player.hp <= 0;
    const colour = BrawlPalette.of_seat(player.seat);
    const bob: float = is_fallen ? 5.0 * Easing.wave(world.tick, 30) : 0.0;
    this.position = Vector2(0.0, (is_fallen ? BrawlPlayerMarker.FALLEN_Y : BrawlPlayerMarker.STANDING_Y) + bob);
    this.words.text = is_fallen ? this.tr('Stand here to help!') : this.tr('P{0}').format([player.seat + 1]);
    this.words.self_modulate = colour;
    this.pointer.color = colour;
    this.help.visible = is_fallen;
    this.help.show_share(player.revive_ticks / BrawlCoop.REVIVE_TICKS, colour);
  }
}
