import * as BrawlCatalog from '../../content/catalog';
import * as BrawlFoes from '../../content/foes';
import { type EnemySpec } from '../../content/specs';
import { BrawlEnemy } from './enemy';
import { BrawlPlayer } from '../hero/player';
import { BrawlWarning } from './warning';
import { BrawlWorld } from '../world';

/** An enemy's wind-up and strike. The warning deals the damage, and the enemy's state follows the warning's clock. */
export class BrawlEnemyAttack {
  /** A lunge's area is centred on the enemy. Any other reaches forward from just behind its feet. */
  static mark_offset_px(spec: EnemySpec): float {
    const is_centred: boolean = spec.attack.sweep_px > 0 || spec.aim === 'around';
    return is_centred ? 0.0 : spec.attack.half_width_px - BrawlFoes.AIM_SLACK_PX;
  }

  static wind_up(world: BrawlWorld, enemy: BrawlEnemy, target: BrawlPlayer): void {
    const threat = enemy.spec.attack;
    const is_lob: boolean = enemy.spec.aim === 'lob';
    const at_x = is_lob ? target.x : enemy.x + enemy.facing * BrawlEnemyAttack.mark_offset_px(enemy.spec);
    const warning = world.threats.warn(world, threat, at_x, is_lob ? target.y : enemy.y, enemy.facing);
    if (warning === null) return;
    warning.owner_id = enemy.id;
    warning.from_x = enemy.x;
    warning.from_y = enemy.y;
    const wall_x = world.encounter.within(world.camera.edge(enemy.facing, BrawlCatalog.WALL_MARGIN_PX));
    warning.limit_sweep((wall_x - enemy.x) * enemy.facing);
    enemy.enter(BrawlEnemy.State.WINDING_UP);
    enemy.tumble.stop();
    world.crowd.wind_up_delay_ticks = BrawlFoes.TELEGRAPH_GAP_TICKS;
  }

  static step(world: BrawlWorld, enemy: BrawlEnemy): void {
    const warning = world.threats.owned_by(enemy.id);
    if (warning === null) {
      if (enemy.state_ticks >= BrawlFoes.STRIKE_POSE_TICKS) BrawlEnemyAttack.finish(enemy);
    } else if (enemy.state === BrawlEnemy.State.WINDING_UP) {
      BrawlEnemyAttack.step_wind_up(world, enemy, warning);
    } else if (warning.spec.sweep_px > 0) {
      enemy.x = warning.live_x();
      world.terrain.trample(world, enemy);
    }
  }

  private static step_wind_up(world: BrawlWorld, enemy: BrawlEnemy, warning: BrawlWarning): void {
    if (!world.camera.shows(enemy.x, 0.0)) {
      world.threats.cancel_owned_by(enemy.id);
      enemy.enter(BrawlEnemy.State.WAITING);
      return;
    }
    for (const behaviour of enemy.traits) behaviour.on_wind_up(world, enemy, warning);
    // Warnings step after enemies, so this is the tick on which it is released.
    if (warning.clock + 1 < warning.release_tick()) return;
    if (warning.spec.flight_ticks > 0) warning.owner_id = 0;
    enemy.enter(BrawlEnemy.State.STRIKING);
  }

  private static finish(enemy: BrawlEnemy): void {
    enemy.rest_ticks = enemy.spec.rest_ticks + enemy.spec.recovery_ticks;
    enemy.enter(BrawlEnemy.State.RECOVERING);
    for (const behaviour of enemy.traits) behaviour.on_attack_end(enemy);
  }
}
