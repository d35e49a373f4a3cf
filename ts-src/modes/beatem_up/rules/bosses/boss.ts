import * as BrawlFoes from '../../content/foes';
import { BrawlMoves } from '../../content/moves';
import { Move } from '../../content/specs';
import { BrawlBody } from '../body';
import { BrawlBossBase } from './boss_base';
import { BrawlPlayer } from '../hero/player';
import { BrawlStrike } from '../hero/strike';
import { BrawlWorld } from '../world';

/** A campaign's final boss: only a finisher or a weapon's strike on its exposed core hurts it. */
export class BrawlBoss extends BrawlBossBase {
  is_exposed(): boolean {
    return this.pose === BrawlBossBase.Pose.EXPOSED;
  }

  /** How much of the opening is left, from 1 down to 0. */
  exposure(): float {
    return this.is_exposed() ? 1.0 - (this.clock - 1) / this.routine_step().ticks : 0.0;
  }

  is_reached(source: BrawlBody, move: Move): boolean {
    if (this.hp <= 0 || this.z > BrawlMoves.HEIGHT_REACH_PX) return false;
    if (!this.is_exposed()) return BrawlStrike.covers(source, move, this, 0.0, 0.0);
    return BrawlStrike.covers(source, move, this, BrawlFoes.CORE_REACH_PX, BrawlFoes.CORE_LANE_PX);
  }

  deflects(world: BrawlWorld, move: Move, _way: int): boolean {
    if (this.is_exposed() && (move.weapon >= 0 || move.step === BrawlMoves.COMBO_STEPS)) return false;
    this.block(world, this.is_exposed() ? 'too_light' : 'closed');
    return true;
  }

  damage_from(_move: Move, damage: int): int {
    return damage;
  }

  react(world: BrawlWorld, _player: BrawlPlayer, _move: Move, _way: int): void {
    const next = this.phase_index + 1;
    if (this.hp <= 0 || next >= this.spec.phases.length || this.hp > this.spec.phases[next].from_hp) return;
    this.phase_index = next;
    this.step_index = 0;
    this.pause(world, BrawlFoes.PHASE_CHANGE_TICKS, BrawlBossBase.Pose.REEL);
    world.threats.clear();
    world.events.cue('boss_phase', this, this.phase().title, next + 1);
  }
}
