import { Tape } from '../../../core/tape';
import { BrawlCatalog } from '../content/catalog';
import { BrawlFoes } from '../content/foes';
import { BrawlMoves } from '../content/moves';
import { EnemySpec, Move, Trait } from '../content/specs';
import { BrawlBody } from './body';
import { BrawlEnemyAttack } from './enemy_attack';
import { BrawlEnemyFall } from './enemy_fall';
import { BrawlFoe } from './foe';
import { BrawlPlayer } from './player';
import { BrawlStalking } from './stalking';
import { BrawlStrike } from './strike';
import { BrawlTumble } from './tumble';
import { BrawlWorld } from './world';

/** A common enemy: its state, and how blows change it. What sets one kind apart is all in its row. */
export class BrawlEnemy extends BrawlFoe {
  spec: EnemySpec;
  state: BrawlEnemy.State = BrawlEnemy.State.WAITING;
  state_ticks: int = 0;
  is_armored: boolean = false;
  can_revive: boolean = false;
  is_walking: boolean = false;
  /** The side of Hoppy that it keeps to: -1 or 1. */
  side: int = 1;
  /** Counts down from its last attack. At zero and below it wants a turn, and the lowest gets one. */
  rest_ticks: int = 0;
  dodge_rest_ticks: int = 0;
  tumble: BrawlTumble = new BrawlTumble();

  constructor(row: int, spec: EnemySpec) {
    super();
    this.row = row;
    this.spec = spec;
    this.hp = spec.hp;
    this.is_armored = BrawlEnemy.lists(spec, 'armor');
    this.can_revive = BrawlEnemy.lists(spec, 'revive');
  }

  private static lists(spec: EnemySpec, wanted: Trait): boolean {
    for (const listed of spec.traits) {
      if (listed === wanted) return true;
    }
    return false;
  }

  has_trait(wanted: Trait): boolean {
    return BrawlEnemy.lists(this.spec, wanted);
  }

  /** Whether it still holds the gate shut, as one that has yet to revive does. */
  is_living(): boolean {
    return this.hp > 0 || this.can_revive;
  }

  is_on_the_move(): boolean {
    return this.state === BrawlEnemy.State.WAITING || this.state === BrawlEnemy.State.CLOSING_IN;
  }

  is_attacking(): boolean {
    return this.state === BrawlEnemy.State.WINDING_UP || this.state === BrawlEnemy.State.STRIKING;
  }

  is_standing(): boolean {
    return this.state < BrawlEnemy.State.GRABBED;
  }

  can_be_hit(): boolean {
    if (this.state === BrawlEnemy.State.AIRBORNE) return this.hp > 0 && this.tumble.can_be_juggled();
    return this.is_standing() && this.state !== BrawlEnemy.State.DODGING;
  }

  enter(state: BrawlEnemy.State): void {
    this.state = state;
    this.state_ticks = 0;
    this.is_walking = false;
  }

  step(world: BrawlWorld): void {
    this.state_ticks += 1;
    this.rest_ticks -= 1;
    if (this.dodge_rest_ticks > 0) this.dodge_rest_ticks -= 1;
    if (this.is_on_the_move()) BrawlStalking.step(world, this);
    else if (this.is_attacking()) BrawlEnemyAttack.step(world, this);
    else if (this.is_standing()) this.recover(world);
    else BrawlEnemyFall.step(world, this);
    // Arrivals start outside the room, and keep coming in whatever happens to them.
    this.x = move_toward(this.x, world.encounter.within(this.x), BrawlFoes.WALK_IN_SPEED);
  }

  is_reached(source: BrawlBody, move: Move): boolean {
    return (
      this.can_be_hit() &&
      absf(this.z - source.z) <= BrawlMoves.HEIGHT_REACH_PX &&
      BrawlStrike.covers(source, move, this, 0.0, 0.0)
    );
  }

  turns_aside(world: BrawlWorld, move: Move): boolean {
    if (move.step === 0 || !this.is_on_the_move() || this.dodge_rest_ticks > 0 || !this.has_trait('dodge'))
      return false;
    if (!world.dice.chance(BrawlFoes.DODGE_ODDS)) return false;
    this.enter(BrawlEnemy.State.DODGING);
    this.dodge_rest_ticks = BrawlFoes.DODGE_REST_TICKS;
    this.tumble.speed_y = this.y < BrawlCatalog.DEPTH_PX * 0.5 ? BrawlFoes.DODGE_SPEED : -BrawlFoes.DODGE_SPEED;
    world.events.cue('evade', this);
    return true;
  }

  damage_from(_move: Move, damage: int): int {
    return this.is_armored ? 1 : damage;
  }

  react(world: BrawlWorld, player: BrawlPlayer, move: Move, way: int): void {
    const was_armored = this.is_armored;
    this.is_armored = false;
    if (was_armored) world.events.cue('armor_break', this);
    const goes_flying =
      this.hp <= 0 || this.state === BrawlEnemy.State.AIRBORNE || (move.reaction === 'launch' && !was_armored);
    if (!goes_flying && this.is_attacking() && this.has_trait('poise')) return;
    world.threats.call_back(this.id);
    this.facing = -way;
    if (goes_flying) {
      this.tumble.launch(this, move, way);
      if (this.hp <= 0) BrawlEnemyFall.defeat(world, this, player);
      return;
    }
    this.tumble.speed_x = way * move.push_speed;
    this.enter(move.reaction === 'stagger' ? BrawlEnemy.State.STAGGERED : BrawlEnemy.State.STUNNED);
  }

  sync(tape: Tape): void {
    super.sync(tape);
    this.state = tape.whole(this.state);
    this.state_ticks = tape.whole(this.state_ticks);
    this.is_armored = tape.flag(this.is_armored);
    this.can_revive = tape.flag(this.can_revive);
    this.is_walking = tape.flag(this.is_walking);
    this.side = tape.whole(this.side);
    this.rest_ticks = tape.whole(this.rest_ticks);
    this.dodge_rest_ticks = tape.whole(this.dodge_rest_ticks);
    this.tumble.sync(tape);
  }

  private recover(world: BrawlWorld): void {
    this.tumble.skid(world, this);
    if (this.state_ticks < this.recovery_ticks()) return;
    this.tumble.stop();
    this.enter(BrawlEnemy.State.WAITING);
  }

  private recovery_ticks(): int {
    switch (this.state) {
      case BrawlEnemy.State.DODGING:
        return BrawlFoes.DODGE_TICKS;
      case BrawlEnemy.State.STAGGERED:
        return BrawlFoes.STAGGER_TICKS;
      case BrawlEnemy.State.STUNNED:
        return BrawlFoes.STUN_TICKS;
      default:
        return this.spec.recovery_ticks;
    }
  }
}

export namespace BrawlEnemy {
  /** Before `GRABBED` it is on its feet. `DORMANT` is a first defeat that it will rise from. */
  export enum State {
    WAITING,
    CLOSING_IN,
    WINDING_UP,
    STRIKING,
    RECOVERING,
    DODGING,
    STAGGERED,
    STUNNED,
    GRABBED,
    AIRBORNE,
    DOWNED,
    DORMANT,
    RISING,
    DEFEATED,
  }
}
