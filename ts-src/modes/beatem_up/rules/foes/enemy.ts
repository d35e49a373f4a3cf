import { Tape } from '../../../../core/tape';
import * as BrawlFoes from '../../content/foes';
import { BrawlMoves } from '../../content/moves';
import { EnemySpec, Move, Trait } from '../../content/specs';
import { BrawlBody } from '../body';
import { BrawlApproach } from './approach';
import { BrawlEnemyAttack } from './enemy_attack';
import { BrawlEnemyFall } from './enemy_fall';
import { BrawlFoe } from './foe';
import { BrawlPlayer } from '../hero/player';
import { BrawlStrike } from '../hero/strike';
import { make_traits } from '../traits/registry';
import { BrawlTrait } from '../traits/trait';
import { BrawlTumble } from './tumble';
import { BrawlWorld } from '../world';

/** An enemy that is not a boss: its state, and how hits change it. Its row and its traits hold all that is special. */
export class BrawlEnemy extends BrawlFoe {
  spec: EnemySpec;
  traits: BrawlTrait[];
  state: BrawlEnemy.State = BrawlEnemy.State.WAITING;
  state_ticks: int = 0;
  is_walking: boolean = false;
  /** The side of Hoppy that it keeps to: -1 or 1. */
  side: int = 1;
  /** Counts down from its last attack. At zero and below it wants a turn, and the lowest gets one. */
  rest_ticks: int = 0;
  tumble: BrawlTumble = new BrawlTumble();

  // Only traits change the fields below. They are here for the view, and to keep their place in the state hash.
  /** Counts down to zero. A trait uses it as its cooldown. */
  trait_rest_ticks: int = 0;
  is_armored: boolean = false;
  can_revive: boolean = false;
  /** True until its blast has gone off. */
  is_volatile: boolean = false;
  /** What it has stolen, as a row of the campaign's loot, or -1. */
  stolen_kind: int = -1;
  stolen_charges: int = 0;

  constructor(row: int, spec: EnemySpec) {
    super();
    this.row = row;
    this.spec = spec;
    this.hp = spec.hp;
    this.traits = make_traits(spec.traits);
    for (const behaviour of this.traits) behaviour.on_spawn(this);
  }

  /** For views. A rule calls the traits' hooks instead. */
  has_trait(name: Trait): boolean {
    return this.spec.traits.includes(name);
  }

  /** Whether the wave goes on because of it. */
  is_living(): boolean {
    if (this.hp > 0) return true;
    return this.traits.some((behaviour) => behaviour.holds_wave(this));
  }

  has_poise(): boolean {
    return this.traits.some((behaviour) => behaviour.has_poise());
  }

  flanks(): boolean {
    for (const behaviour of this.traits) {
      if (behaviour.flanks()) return true;
    }
    return false;
  }

  needs_throw(): boolean {
    return this.traits.some((behaviour) => behaviour.needs_throw(this));
  }

  is_on_the_move(): boolean {
    return this.state === BrawlEnemy.State.WAITING || this.state === BrawlEnemy.State.CLOSING_IN;
  }

  is_attacking(): boolean {
    return this.state === BrawlEnemy.State.WINDING_UP || this.state === BrawlEnemy.State.STRIKING;
  }

  /** Whether it uses one of the crowd's turns to attack. */
  has_turn(): boolean {
    return this.state >= BrawlEnemy.State.CLOSING_IN && this.state <= BrawlEnemy.State.STRIKING;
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

  step(world: BrawlWorld, approach: BrawlApproach): void {
    this.state_ticks += 1;
    this.rest_ticks -= 1;
    if (this.trait_rest_ticks > 0) this.trait_rest_ticks -= 1;
    let is_overridden = false;
    for (const behaviour of this.traits) {
      if (behaviour.on_tick(world, this)) is_overridden = true;
    }
    if (is_overridden) return;
    if (this.state <= BrawlEnemy.State.CLOSING_IN) approach.step(world, this);
    else if (this.state <= BrawlEnemy.State.STRIKING) BrawlEnemyAttack.step(world, this);
    else if (this.is_standing()) this.recover(world);
    else BrawlEnemyFall.step(world, this);
  }

  is_reached(source: BrawlBody, move: Move): boolean {
    return (
      this.can_be_hit() &&
      Math.abs(this.z - source.z) <= BrawlMoves.HEIGHT_REACH_PX &&
      BrawlStrike.covers(source, move, this, 0.0, 0.0)
    );
  }

  deflects(world: BrawlWorld, move: Move, way: int): boolean {
    return this.traits.some((behaviour) => behaviour.deflects(world, this, move, way));
  }

  damage_from(_move: Move, damage: int): int {
    let taken = damage;
    for (const behaviour of this.traits) taken = behaviour.damage_taken(this, taken);
    return taken;
  }

  react(world: BrawlWorld, player: BrawlPlayer, move: Move, way: int): void {
    const resists_launch = this.traits.some((behaviour) => behaviour.resists_launch(this));
    for (const behaviour of this.traits) behaviour.on_hit(world, this, player, way);
    const goes_flying =
      this.hp <= 0 || this.state === BrawlEnemy.State.AIRBORNE || (move.reaction === 'launch' && !resists_launch);
    if (!goes_flying && this.is_attacking() && this.has_poise()) return;
    world.threats.cancel_owned_by(this.id);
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
    this.is_volatile = tape.flag(this.is_volatile);
    this.is_walking = tape.flag(this.is_walking);
    this.side = tape.whole(this.side);
    this.rest_ticks = tape.whole(this.rest_ticks);
    this.trait_rest_ticks = tape.whole(this.trait_rest_ticks);
    this.stolen_kind = tape.whole(this.stolen_kind);
    this.stolen_charges = tape.whole(this.stolen_charges);
    this.tumble.sync(tape);
    for (const behaviour of this.traits) behaviour.sync(tape);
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
  /**
   * The order matters: an enemy has a turn from `CLOSING_IN` to `STRIKING`, and is off its feet from `GRABBED` on.
   * `DODGING`, `HEALING`, `DORMANT` and `PRIMED` are entered only by traits.
   */
  export enum State {
    WAITING,
    CLOSING_IN,
    WINDING_UP,
    STRIKING,
    RECOVERING,
    DODGING,
    STAGGERED,
    STUNNED,
    HEALING,
    GRABBED,
    AIRBORNE,
    DOWNED,
    DORMANT,
    RISING,
    PRIMED,
    DEFEATED,
  }
}
