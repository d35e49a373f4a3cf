import { Tape } from '../../../../core/tape';
import * as BrawlFoes from '../../content/foes';
import { BrawlMoves } from '../../content/moves';
import { Move } from '../../content/specs';
import { BrawlBody } from '../body';
import { BrawlBossBase } from './boss_base';
import { BrawlBossMoves } from './boss_moves';
import { BrawlPlayer } from '../hero/player';
import { BrawlStrike } from '../hero/strike';
import { BrawlWorld } from '../world';

/** A district boss: every hit that gets past any shield lands, every fourth makes it reel, and below half HP it is enraged. */
export class BrawlMiniBoss extends BrawlBossBase {
  hits_taken: int = 0;
  is_enraged: boolean = false;

  is_reached(source: BrawlBody, move: Move): boolean {
    if (this.is_hovering() && this.z - source.z > BrawlMoves.HEIGHT_REACH_PX) return false;
    return this.hp > 0 && this.z <= BrawlFoes.BOSS_LEAP_HEIGHT_PX && BrawlStrike.covers(source, move, this, 0.0, 0.0);
  }

  /** A shield covers its front, except while it jumps, lands or reels. `way` is the way that a hit would push. */
  is_shielded(way: int): boolean {
    if (!this.spec.has_shield || this.facing === way) return false;
    const pose = this.pose;
    return pose !== BrawlBossBase.Pose.LEAP && pose !== BrawlBossBase.Pose.LANDED && pose !== BrawlBossBase.Pose.REEL;
  }

  deflects(world: BrawlWorld, _move: Move, way: int): boolean {
    if (!this.is_shielded(way)) return false;
    this.block(world, 'shield');
    return true;
  }

  damage_from(move: Move, damage: int): int {
    return move.step > 0 ? damage : Math.min(damage, BrawlFoes.BOSS_NON_COMBO_DAMAGE);
  }

  react(world: BrawlWorld, _player: BrawlPlayer, _move: Move, _way: int): void {
    this.hits_taken += 1;
    if (this.hp <= 0) return;
    if (this.hits_taken % BrawlFoes.HITS_TO_REEL === 0) this.reel(world);
    if (this.is_enraged || 2 * this.hp >= this.spec.hp) return;
    this.is_enraged = true;
    this.wind_up_share = BrawlFoes.ENRAGED_WINDUP_SHARE;
    world.events.cue('enrage', this, this.spec.name);
    BrawlBossMoves.call_adds(world, this);
  }

  sync(tape: Tape): void {
    super.sync(tape);
    this.hits_taken = tape.whole(this.hits_taken);
    this.is_enraged = tape.flag(this.is_enraged);
  }

  /** Skips the interrupted step, so that the boss goes on with the next one. */
  private reel(world: BrawlWorld): void {
    if (this.clock > 0 && this.routine_step().move !== 'line_up') this.next_step();
    this.pause(world, BrawlFoes.REEL_TICKS, BrawlBossBase.Pose.REEL);
    world.events.cue('reel', this, this.spec.name);
  }
}
