import { type Tape } from '../../../../core/tape';
import { type Move } from '../../content/specs';
import { type BrawlEnemy } from '../foes/enemy';
import { type BrawlWarning } from '../foes/warning';
import { type BrawlPlayer } from '../hero/player';
import { type BrawlWorld } from '../world';

/**
 * One behaviour of one enemy. A trait overrides the hooks that concern it, and `registry.ts` lists it. In every hook,
 * `way` is the direction in which a hit would push the enemy: -1 or 1.
 */
export class BrawlTrait {
  on_spawn(_enemy: BrawlEnemy): void {}

  /** Called on every tick. Return true to take the place of the enemy's usual behaviour for this tick. */
  on_tick(_world: BrawlWorld, _enemy: BrawlEnemy): boolean {
    return false;
  }

  /** Called on each tick of waiting for a turn. Return true to take the place of the walk to its waiting spot. */
  on_wait(_world: BrawlWorld, _enemy: BrawlEnemy): boolean {
    return false;
  }

  /** Called on each tick of its wind-up. */
  on_wind_up(_world: BrawlWorld, _enemy: BrawlEnemy, _warning: BrawlWarning): void {}

  /** Called as it starts to recover from its attack. */
  on_attack_end(_enemy: BrawlEnemy): void {}

  /** Called when a move reaches it. Return true to block or dodge the move. */
  deflects(_world: BrawlWorld, _enemy: BrawlEnemy, _move: Move, _way: int): boolean {
    return false;
  }

  damage_taken(_enemy: BrawlEnemy, damage: int): int {
    return damage;
  }

  /** Whether a launching hit only stuns it. Asked before `on_hit`. */
  resists_launch(_enemy: BrawlEnemy): boolean {
    return false;
  }

  /** Called after a hit has taken its HP, and before it staggers or is launched. */
  on_hit(_world: BrawlWorld, _enemy: BrawlEnemy, _player: BrawlPlayer, _way: int): void {}

  /** Whether its attack goes on through a hit that does not launch it. */
  has_poise(): boolean {
    return false;
  }

  /** Whether it is the first to cross to Hoppy's other side. */
  flanks(): boolean {
    return false;
  }

  /** Whether only a throw can hurt it. It can then be grabbed without being stunned, and bots do so. */
  needs_throw(_enemy: BrawlEnemy): boolean {
    return false;
  }

  /** Whether losing its last HP is not yet its defeat, and so gives no points. */
  postpones_defeat(_enemy: BrawlEnemy): boolean {
    return false;
  }

  /** Called when it lands with no HP. Return true after putting it in a state other than `DEFEATED`. */
  on_fall(_world: BrawlWorld, _enemy: BrawlEnemy): boolean {
    return false;
  }

  /** Whether it keeps the wave going although it has no HP. */
  holds_wave(_enemy: BrawlEnemy): boolean {
    return false;
  }

  /** Added to its distance when a bot picks the nearest target. Below zero, bots prefer it. */
  bot_bias_px(_enemy: BrawlEnemy, _way: int): float {
    return 0.0;
  }

  /** A trait with fields of its own syncs them here, so that hashes and snapshots cover them. */
  sync(_tape: Tape): void {}
}
