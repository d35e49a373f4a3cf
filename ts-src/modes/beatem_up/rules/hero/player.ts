import { Tape } from '../../../../core/tape';
import { BrawlCampaign } from '../../content/campaign';
import * as BrawlCatalog from '../../content/catalog';
import * as BrawlHero from '../../content/hero';
import { BrawlMoves } from '../../content/moves';
import { BrawlActions } from './actions';
import { BrawlAttack } from './attack';
import { BrawlBody } from '../body';
import { BrawlCombo } from './combo';
import { BrawlControls } from './controls';
import { BrawlGear } from './gear';
import { BrawlGrab } from './grab';
import { BrawlPerks } from './perks';
import { BrawlScore } from './score';
import { BrawlStatuses } from './statuses';
import { BrawlTeam } from './team';
import { BrawlWorld } from '../world';

/** Hoppy. Each tick finishes what he is doing, starts what was pressed, and then moves him. */
export class BrawlPlayer extends BrawlBody {
  seat: int = 0;
  is_present: boolean = false;
  /** Whether his player has asked to be in the run. */
  is_wanted: boolean = false;
  hp: int = 0;
  meter: int = 0;
  state: BrawlPlayer.State = BrawlPlayer.State.FREE;
  state_ticks: int = 0;
  /** The way that he is walking, jumping or rolling: -1, 0 or 1 on each axis. */
  heading_x: int = 0;
  heading_y: int = 0;
  speed_z: float = 0.0;
  /** Whether his last jump came out of a dash, and so keeps its speed. */
  is_leaping: boolean = false;
  /** Nothing can hurt him while this is above zero. */
  safe_ticks: int = 0;
  /** The recoil of a block, which does not interrupt him. */
  block_ticks: int = 0;
  /** The enemy in his grip, or 0. */
  held_id: int = 0;
  /** How long a partner has been helping him up. */
  revive_ticks: int = 0;
  perks: BrawlPerks = new BrawlPerks();
  controls: BrawlControls = new BrawlControls();
  combo: BrawlCombo = new BrawlCombo();
  statuses: BrawlStatuses = new BrawlStatuses();
  score: BrawlScore = new BrawlScore();
  attack: BrawlAttack;
  gear: BrawlGear;

  constructor(seat: int, campaign: BrawlCampaign, is_present: boolean) {
    super();
    this.seat = seat;
    this.id = seat + 1;
    this.is_present = is_present;
    this.is_wanted = is_present;
    this.attack = new BrawlAttack(campaign);
    this.gear = new BrawlGear(campaign);
  }

  /** Fresh health and equipment, just off the left of the screen. */
  start_district(hearts: int, room_x: float, lane_y: float): void {
    this.hp = hearts;
    this.meter = 0;
    this.place(room_x - BrawlCatalog.OFF_SCREEN_PX, lane_y);
    this.z = 0.0;
    this.speed_z = 0.0;
    this.facing = 1;
    this.heading_x = 0;
    this.heading_y = 0;
    this.safe_ticks = 0;
    this.block_ticks = 0;
    this.held_id = 0;
    this.revive_ticks = 0;
    this.enter(BrawlPlayer.State.AUTO_RUN);
    this.combo.reset();
    this.statuses.clear();
    this.gear.empty();
    this.score.start_district();
  }

  /** Ends whatever he was doing when a fight ends. The stage flow moves him from then on. */
  leave_combat(world: BrawlWorld): void {
    if (this.state === BrawlPlayer.State.FALLEN) return;
    BrawlGrab.release(world, this);
    this.enter(this.hp > 0 ? BrawlPlayer.State.CHEER : BrawlPlayer.State.KNOCKED_OUT);
    this.heading_x = 0;
    this.heading_y = 0;
    this.speed_z = 0.0;
    this.safe_ticks = 0;
    this.block_ticks = 0;
    this.statuses.clear();
  }

  enter(state: BrawlPlayer.State): void {
    this.state = state;
    this.state_ticks = 0;
  }

  /** Keeps a scripted pose for one more tick. */
  hold(state: BrawlPlayer.State): void {
    if (this.state === state) this.state_ticks += 1;
    else this.enter(state);
  }

  is_grounded(): boolean {
    return this.z <= 0.0 && this.speed_z <= 0.0;
  }

  /** Whether his player steers him. Otherwise he is lying down, or the stage flow moves him. */
  is_controlled(): boolean {
    if (this.state === BrawlPlayer.State.FALLEN || this.state === BrawlPlayer.State.AUTO_RUN) return false;
    return (
      this.state !== BrawlPlayer.State.CHEER && this.state !== BrawlPlayer.State.FORCE_MERGE && !this.is_knocked_out()
    );
  }

  is_knocked_out(): boolean {
    return this.state === BrawlPlayer.State.KNOCKED_OUT || this.state === BrawlPlayer.State.DEFEATED;
  }

  is_doing(move_row: int): boolean {
    return this.state === BrawlPlayer.State.ATTACK && this.attack.row === move_row;
  }

  is_rolling(): boolean {
    return this.state === BrawlPlayer.State.DODGE && this.state_ticks < BrawlHero.DODGE_SAFE_TICKS;
  }

  /** His speed, as a share of the usual. */
  pace(): float {
    return this.statuses.speed_share() * (1.0 + this.perks.extra_pace);
  }

  is_untouchable(): boolean {
    if (this.hp <= 0) return true;
    return (
      this.safe_ticks > 0 || this.is_rolling() || this.is_doing(BrawlMoves.SPECIAL) || this.is_doing(BrawlMoves.THROW)
    );
  }

  step(world: BrawlWorld): void {
    this.state_ticks += 1;
    if (this.state === BrawlPlayer.State.FALLEN) {
      this.fall(world);
      BrawlTeam.step_revive(world, this);
      return;
    }
    if (this.safe_ticks > 0) this.safe_ticks -= 1;
    if (this.block_ticks > 0) this.block_ticks -= 1;
    this.statuses.step();
    this.score.step(world, this);
    if (this.state === BrawlPlayer.State.ATTACK) this.attack.step(world, this);
    else this.combo.wait();
    if (this.is_finished()) this.enter(BrawlPlayer.State.FREE);
    BrawlActions.start(world, this);
    this.travel(world);
    this.fall(world);
  }

  sync(tape: Tape): void {
    super.sync(tape);
    this.is_present = tape.flag(this.is_present);
    this.is_wanted = tape.flag(this.is_wanted);
    this.hp = tape.whole(this.hp);
    this.meter = tape.whole(this.meter);
    this.state = tape.whole(this.state);
    this.state_ticks = tape.whole(this.state_ticks);
    this.heading_x = tape.whole(this.heading_x);
    this.heading_y = tape.whole(this.heading_y);
    this.speed_z = tape.real(this.speed_z);
    this.is_leaping = tape.flag(this.is_leaping);
    this.safe_ticks = tape.whole(this.safe_ticks);
    this.block_ticks = tape.whole(this.block_ticks);
    this.held_id = tape.whole(this.held_id);
    this.revive_ticks = tape.whole(this.revive_ticks);
    this.perks.sync(tape);
    this.controls.sync(tape);
    this.combo.sync(tape);
    this.statuses.sync(tape);
    this.score.sync(tape);
    this.attack.sync(tape);
    this.gear.sync(tape);
  }

  private is_finished(): boolean {
    switch (this.state) {
      case BrawlPlayer.State.ATTACK:
        return this.is_doing(BrawlMoves.JUMP_KICK) ? this.is_grounded() : this.state_ticks >= this.attack.move.ticks;
      case BrawlPlayer.State.DASH:
        return (
          this.state_ticks >= BrawlHero.DASH_TICKS && this.controls.axis_x() * this.statuses.steering() !== this.facing
        );
      case BrawlPlayer.State.DODGE:
        return this.state_ticks >= BrawlHero.DODGE_TICKS;
      case BrawlPlayer.State.PICKUP:
        return this.state_ticks >= BrawlHero.PICKUP_TICKS;
      case BrawlPlayer.State.HURT:
        return this.state_ticks >= BrawlHero.HURT_TICKS && this.is_grounded();
      default:
        return false;
    }
  }

  private travel(world: BrawlWorld): void {
    // A roll and a jump kick keep the heading that they began with.
    const is_rolling = this.is_rolling();
    if (!is_rolling && !this.is_doing(BrawlMoves.JUMP_KICK)) this.steer();
    const pace = this.pace();
    const speed_x = is_rolling ? BrawlHero.DODGE_SPEED : BrawlHero.WALK_SPEED * pace;
    const speed_y = is_rolling ? BrawlHero.DODGE_SPEED : BrawlHero.LANE_SPEED * pace;
    let step_x = this.heading_x * speed_x;
    if (this.is_leaping && !this.is_grounded()) step_x = this.heading_x * BrawlHero.DASH_SPEED * pace;
    if (this.state === BrawlPlayer.State.DASH) step_x = this.facing * BrawlHero.DASH_SPEED * pace;
    if (this.state === BrawlPlayer.State.HURT)
      step_x = -this.facing * BrawlHero.HURT_PUSH_SPEED * this.ease_out(BrawlHero.HURT_TICKS);
    if (this.is_doing(BrawlMoves.DASH_ATTACK))
      step_x = this.facing * BrawlHero.DASH_ATTACK_SPEED * this.ease_out(this.attack.move.ticks);
    if (!this.is_grounded()) step_x += world.encounter.district(world).wind_speed;
    world.terrain.slide(this, step_x, this.heading_y * speed_y);
    this.x = world.encounter.within(BrawlTeam.tethered(world, this, this.x));
  }

  private steer(): void {
    const is_steering = this.state === BrawlPlayer.State.FREE || this.state === BrawlPlayer.State.DASH;
    const steering: int = is_steering ? this.statuses.steering() : 0;
    this.heading_x = this.controls.axis_x() * steering;
    this.heading_y = this.controls.axis_y() * steering;
  }

  private ease_out(ticks: int): float {
    return Math.max(0.0, 1.0 - this.state_ticks / ticks);
  }

  private fall(world: BrawlWorld): void {
    if (this.is_grounded()) return;
    this.speed_z -= BrawlCatalog.GRAVITY;
    this.z += this.speed_z;
    if (this.z > 0.0) return;
    this.z = 0.0;
    this.speed_z = 0.0;
    world.events.cue('land', this);
  }
}

export namespace BrawlPlayer {
  /** `FREE` covers standing, walking and jumping. `FALLEN` waits for a partner. */
  export enum State {
    FREE,
    ATTACK,
    DASH,
    DODGE,
    PICKUP,
    GRAB,
    HURT,
    FALLEN,
    AUTO_RUN,
    CHEER,
    FORCE_MERGE,
    KNOCKED_OUT,
    DEFEATED,
  }
}
