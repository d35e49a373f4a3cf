import { BrawlPlayer } from '../../rules/hero/player';
import { BrawlAlly } from '../../rules/street/ally';
import { BrawlWorld } from '../../rules/world';
import { BrawlArt } from '../art';
import { BrawlActorView } from './actor_view';
import { BrawlHeroView } from './hero_view';
import { BrawlPool } from './pool';

/** The views of the heroes, the enemies, the boss and the ally. */
export class BrawlCast extends Node2D {
  /** One for each seat. */
  @onready heroes: BrawlHeroView[] = [
    this.get_node('%Hero') as BrawlHeroView,
    this.get_node('%Partner') as BrawlHeroView,
  ];
  @onready enemies: BrawlPool = this.get_node('%Enemies') as BrawlPool;
  @onready bosses: BrawlPool = this.get_node('%Bosses') as BrawlPool;
  @onready allies: BrawlPool = this.get_node('%Allies') as BrawlPool;

  attach_heroes(world: BrawlWorld, art: BrawlArt): void {
    for (const player of world.seats) this.heroes[player.seat].attach(player, art);
  }

  show_state(world: BrawlWorld, art: BrawlArt): void {
    for (const player of world.seats) {
      const view = this.heroes[player.seat];
      if (!player.is_present && !view.visible) continue;
      const has_joined = !view.visible;
      view.visible = player.is_present;
      if (player.is_present) view.update(world, art);
      if (has_joined) view.reset_physics_interpolation();
    }
    this.enemies.show_bodies(world, art, world.crowd.enemies);
    const boss = world.crowd.boss;
    if (boss !== null || this.bosses.views.length > 0) this.bosses.show_bodies(world, art, boss === null ? [] : [boss]);
    // The rules stop moving an ally when the fight ends.
    const has_ally = world.ally.state !== BrawlAlly.State.AWAY && world.leader().state !== BrawlPlayer.State.AUTO_RUN;
    if (has_ally || this.allies.views.length > 0) this.allies.show_bodies(world, art, has_ally ? [world.ally] : []);
  }

  /** The view of a hero, an enemy or a boss. */
  actor_with_id(id: int): BrawlActorView | null {
    for (const hero of this.heroes) {
      if (id === hero.body.id) return hero;
    }
    return (this.enemies.view_of(id) ?? this.bosses.view_of(id)) as BrawlActorView | null;
  }

  /** Lets the district's sheets be unloaded. */
  drop_sheets(world: BrawlWorld, art: BrawlArt): void {
    for (const pool of [this.enemies, this.bosses, this.allies]) pool.show_bodies(world, art, []);
    this.drop_spare_sheets();
  }

  /** A view that is not on show would keep its last sheet loaded. */
  drop_spare_sheets(): void {
    for (const pool of [this.enemies, this.bosses, this.allies]) {
      for (const view of pool.get_children()) {
        if (view instanceof BrawlActorView && !view.visible) view.drop_sheet();
      }
    }
  }
}
