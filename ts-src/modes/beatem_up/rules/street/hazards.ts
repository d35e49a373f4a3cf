import * as BrawlCatalog from '../../content/catalog';
import { HazardSpec } from '../../content/specs';
import { BrawlPlayer } from '../hero/player';
import { BrawlWorld } from '../world';

/** Triggers the room's hazards. They run only while its waves do, so never during a boss fight. */
export class BrawlHazards {
  static step(world: BrawlWorld): void {
    for (const hazard of world.encounter.room(world).hazards) {
      const every_ticks: int = hazard.every_ticks;
      if (world.encounter.clock % every_ticks !== 0) continue;
      BrawlHazards.trigger(world, hazard, world.player_in_turn(Math.trunc(world.encounter.clock / every_ticks)));
    }
  }

  private static trigger(world: BrawlWorld, hazard: HazardSpec, hero: BrawlPlayer): void {
    const side: int = hero.x < world.camera.centre() ? 1 : -1;
    switch (hazard.place) {
      case 'on_player':
        world.threats.warn(world, hazard.threat, hero.x, hero.y, side);
        return;
      case 'beside_player':
        world.threats.warn(world, hazard.threat, hero.x + side * BrawlCatalog.HAZARD_OFFSET_PX, hero.y, side);
        return;
      case 'screen_edge':
        world.threats.warn(world, hazard.threat, world.camera.edge(side, 0.0), hero.y, -side);
        return;
      case 'ahead':
        world.threats.warn(world, hazard.threat, world.camera.right(), BrawlCatalog.DEPTH_PX * 0.5, -1);
        return;
      case 'at_prop':
        BrawlHazards.trigger_at_prop(world, hazard);
        return;
    }
  }

  private static trigger_at_prop(world: BrawlWorld, hazard: HazardSpec): void {
    for (const prop of world.terrain.props) {
      if (prop.spec !== hazard.prop || prop.hp <= 0) continue;
      if (!world.camera.shows(prop.x, BrawlCatalog.WALL_MARGIN_PX)) continue;
      const warning = world.threats.warn(world, hazard.threat, prop.x, prop.y, 1);
      if (warning !== null) warning.owner_id = prop.id;
    }
  }
}
