import { move_toward } from '../../../../core/math';
import { Tape } from '../../../../core/tape';
import * as BrawlFoes from '../../content/foes';
import { BrawlMoves } from '../../content/moves';
import { EnemySpec, Move, Trait } from '../../content/specs';
import { BrawlBody } from '../body';
import { BrawlEnemyAttack } from './enemy_attack';
import { BrawlEnemyFall } from './enemy_fall';
import { BrawlFoe } from './foe';
import { BrawlPlayer } from '../hero/player';
import { BrawlApproach } from './approach';
import { BrawlStrike } from '../hero/strike';
import { BrawlDefence } from '../traits/defence';
import { BrawlHealing } from '../traits/healing';
import { BrawlThieving } from '../traits/thieving';
import { BrawlTumble } from './tumble';
import { BrawlWorld } from '../world';

/** A common enemy: its state, and how blows change it. What sets one kind apart is all in its row. */
export class BrawlEnemy extends BrawlFoe {
  spec: EnemySpec;
  state: BrawlEnemy.State = BrawlEnemy.State.WAITING;
  state_ticks: int = 0;
  is_armored: boolean = false;
  can_revive: boolean = false;
  /** Until its last blast has gone off. */
  is_volatile: boolean = false;
  is_walking: boolean = false;
  /** The side of Hoppy that it keeps to: -1 or 1. */
  side: int = 1;
  /** Counts down from its last attack. At zero and below it wants a turn, and the lowest gets one. */
  rest_ticks: int = 0;
  /** Until it can dodge, heal or steal again. */
  trait_rest_ticks: int = 0;
  /** What it has pocketed, as `BrawlLoot` numbers things, or -1. */
  stolen_kind: int = -1;
  stolen_charges: int = 0;
  tumble: BrawlTumble = new BrawlTumble();
  private can_fly: boolean = false;

  constructor(row: int, spec: EnemySpec) {
    super();
    this.row = row;
    this.spec = spec;
    this.hp = spec.hp;
    this.is_armored = BrawlEnemy.lists(spec, 'armor') || BrawlEnemy.lists(spec, 'guard');
    this.can_revive = BrawlEnemy.lists(spec, 'revive');
    this.is_volatile = BrawlEnemy.lists(spec, 'volatile');
    this.can_fly = BrawlEnemy.lists(spec, 'fly');
    if (this.can_fly) this.z = BrawlFoes.HOVER_PX;
  }

  private static lists(spec: EnemySpec, wanted: Trait): boolean {
    return spec.traits.some((listed) => listed === wanted);
  }

  has_trait(wanted: Trait): boolean {
    return BrawlEnemy.lists(this.spec, wanted);
  }

  /** Whether it still holds the gate shut, as one that has yet to revive or to blow up does. */
  is_living(): boolean {
    return this.hp > 0 || this.can_revive || this.is_volatile;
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
    if (this.trait_rest_ticks > 0) this.trait_rest_ticks -= 1;
    if (this.can_fly && this.is_standing()) this.hover();
    if (this.is_on_the_move()) BrawlApproach.step(world, this);
    else if (this.is_attacking()) BrawlEnemyAttack.step(world, this);
    else if (this.state === BrawlEnemy.State.HEALING) BrawlHealing.step(world, this);
    else if (this.is_standing()) this.recover(world);
    else BrawlEnemyFall.step(world, this);
    // Arrivals start outside the room, and keep coming in whatever happens to them.
    this.x = move_toward(this.x, world.encounter.within(this.x), BrawlFoes.WALK_IN_SPEED);
  }

  is_reached(source: BrawlBody, move: Move): boolean {
    return (
      this.can_be_hit() &&
      Math.abs(this.z - source.z) <= BrawlMoves.HEIGHT_REACH_PX &&
      BrawlStrike.covers(source, move, this, 0.0, 0.0)
    );
  }

  turns_aside(world: BrawlWorld, move: Move, way: int): boolean {
    return BrawlDefence.turns_aside(world, this, move, way);
  }

  damage_from(_move: Move, damage: int): int {
    return this.is_armored ? 1 : damage;
  }

  react(world: BrawlWorld, player: BrawlPlayer, move: Move, way: int): void {
    const is_braced = this.is_armored && !BrawlDefence.is_guarding(this);
    if (this.is_armored) world.events.cue('armor_break', this, this.spec.name);
    this.is_armored = false;
    if (this.stolen_kind >= 0) BrawlThieving.drop(world, this, -way);
    const goes_flying =
      this.hp <= 0 || this.state === BrawlEnemy.State.AIRBORNE || (move.reaction === 'launch' && !is_braced);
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
    this.is_volatile = tape.flag(this.is_volatile);
    this.is_walking = tape.flag(this.is_walking);
    this.side = tape.whole(this.side);
    this.rest_ticks = tape.whole(this.rest_ticks);
    this.trait_rest_ticks = tape.whole(this.trait_rest_ticks);
    this.stolen_kind = tape.whole(this.stolen_kind);
    this.stolen_charges = tape.whole(this.stolen_charges);
    this.tumble.sync(tape);
  }

  /** A blow brings it down within reach, and it is slow to climb out again. */
  private hover(): void {
    const is_dazed = this.state === BrawlEnemy.State.STAGGERED || this.state === BrawlEnemy.State.STUNNED;
    if (is_dazed) this.z = move_toward(this.z, 0.0, BrawlFoes.SINK_SPEED);
    else this.z = move_toward(this.z, BrawlFoes.HOVER_PX, BrawlFoes.CLIMB_SPEED);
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
  /** Before `GRABBED` it is on its feet. `DORMANT` is a first defeat that it will rise from, and `PRIMED` one that it will blow up in. */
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
