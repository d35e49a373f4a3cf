import * as BrawlFoes from '../../content/foes';
import { BrawlEnemy } from '../foes/enemy';
import { BrawlWarning } from '../foes/warning';
import { BrawlTeam } from '../hero/team';
import { BrawlWorld } from '../world';
import { BrawlTrait } from './trait';

/** While it winds up, drags the players in its lane toward its warning, more slowly than they walk. */
export class BrawlPull extends BrawlTrait {
  on_wind_up(world: BrawlWorld, enemy: BrawlEnemy, warning: BrawlWarning): void {
    for (const player of world.players) {
      if (player.hp <= 0 || (player.x - warning.x) * enemy.facing <= 0.0) continue;
      if (!player.is_near(enemy, BrawlFoes.PULL_REACH_PX, warning.spec.half_depth_px)) continue;
      world.terrain.slide(player, -enemy.facing * BrawlFoes.PULL_SPEED, 0.0);
      player.x = BrawlTeam.tethered(world, player, player.x);
    }
  }
}
