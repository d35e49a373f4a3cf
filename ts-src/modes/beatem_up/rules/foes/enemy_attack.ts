import { BrawlCampaign } from '../../content/campaign';
import * as BrawlCatalog from '../../content/catalog';
import * as BrawlFoes from '../../content/foes';
import { BrawlEnemy } from './enemy';
import { BrawlPlayer } from '../hero/player';
import { BrawlTeam } from '../hero/team';
import { BrawlWarning } from './warning';
import { BrawlWorld } from '../world';

/** An enemy's telegraph and strike. Its warning does the hurting; the enemy only keeps time with it. */
export class BrawlEnemyAttack {
  static wind_up(world: BrawlWorld, enemy: BrawlEnemy, target: BrawlPlayer): void {
    const threat = world.campaign.threats[BrawlCampaign.row_of(world.campaign.threats, enemy.spec.threat)];
    const is_lob: boolean = enemy.spec.aim === 'lob';
    // A lunge carries its area along; a blow from the spot reaches out from just behind the enemy's feet.
    const is_centred: boolean = threat.sweep_px > 0 || enemy.spec.aim === 'around';
    const reach_px: float = is_centred ? 0.0 : threat.half_width_px - BrawlFoes.AIM_SLACK_PX;
    const at_x = is_lob ? target.x : enemy.x + enemy.facing * reach_px;
    const warning = world.threats.warn(world, threat.name, at_x, is_lob ? target.y : enemy.y, enemy.facing);
    if (warning === null) return;
    warning.owner_id = enemy.id;
    warning.from_x = enemy.x;
    warning.from_y = enemy.y;
    const wall_x = world.encounter.within(world.camera.edge(enemy.facing, BrawlCatalog.WALL_MARGIN_PX));
    warning.limit_sweep((wall_x - enemy.x) * enemy.facing);
    enemy.enter(BrawlEnemy.State.WINDING_UP);
    enemy.tumble.stop();
    world.crowd.quiet_ticks = BrawlFoes.TELEGRAPH_GAP_TICKS;
  }

  static step(world: BrawlWorld, enemy: BrawlEnemy): void {
    const warning = world.threats.owned_by(enemy.id);
    if (warning === null) {
      if (enemy.state_ticks >= BrawlFoes.STRIKE_POSE_TICKS) BrawlEnemyAttack.finish(enemy);
    } else if (enemy.state === BrawlEnemy.State.WINDING_UP) {
      BrawlEnemyAttack.hold(world, enemy, warning);
    } else if (warning.spec.sweep_px > 0) {
      enemy.x = warning.live_x();
      world.terrain.trample(world, enemy);
    }
  }

  private static hold(world: BrawlWorld, enemy: BrawlEnemy, warning: BrawlWarning): void {
    if (!world.camera.shows(enemy.x, 0.0)) {
      world.threats.call_back(enemy.id);
      enemy.enter(BrawlEnemy.State.WAITING);
      return;
    }
    if (enemy.has_trait('pull')) BrawlEnemyAttack.pull(world, enemy, warning);
    // Warnings step after enemies, so this is the tick on which it is released.
    if (warning.clock + 1 < warning.release_tick()) return;
    if (warning.spec.flight_ticks > 0) warning.owner_id = 0;
    enemy.enter(BrawlEnemy.State.STRIKING);
  }

  /** Drags whoever is ahead in its lane toward the mark, more slowly than he walks. */
  private static pull(world: BrawlWorld, enemy: BrawlEnemy, warning: BrawlWarning): void {
    for (const player of world.players) {
      if (player.hp <= 0 || (player.x - warning.x) * enemy.facing <= 0.0) continue;
      if (!player.is_near(enemy, BrawlFoes.PULL_REACH_PX, warning.spec.half_depth_px)) continue;
      world.terrain.slide(player, -enemy.facing * BrawlFoes.PULL_SPEED, 0.0);
      player.x = BrawlTeam.tethered(world, player, player.x);
    }
  }

  private static finish(enemy: BrawlEnemy): void {
    enemy.rest_ticks = enemy.spec.rest_ticks + enemy.spec.recovery_ticks;
    enemy.enter(enemy.has_trait('reckless') ? BrawlEnemy.State.STUNNED : BrawlEnemy.State.RECOVERING);
  }
}
