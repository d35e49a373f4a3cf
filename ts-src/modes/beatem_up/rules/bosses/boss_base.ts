import { move_toward } from '../../../../core/math';
import { Tape } from '../../../../core/tape';
import * as BrawlCatalog from '../../content/catalog';
import * as BrawlFoes from '../../content/foes';
import { BossPhase, BossSpec, BossStep } from '../../content/specs';
import { BrawlBossMoves } from './boss_moves';
import { BrawlFoe } from '../foes/foe';
import { BrawlWorld } from '../world';

/** What every boss does: drop in, loop its phase's routine, and fall. None can be grabbed, launched or pushed. */
export abstract class BrawlBossBase extends BrawlFoe {
  spec: BossSpec;
  phase_index: int = 0;
  step_index: int = 0;
  /** Ticks into the routine's step. */
  clock: int = 0;
  /** While above zero the routine waits: the boss is arriving, reeling or changing phase. */
  pause_ticks: int = 0;
  pose: BrawlBossBase.Pose = BrawlBossBase.Pose.IDLE;
  pose_ticks: int = 0;
  /** The tick of the step on which its threat was over; 0 until then. */
  struck_tick: int = 0;
  goal_x: float = 0.0;
  goal_y: float = 0.0;
  /** Multiplies the length of its wind-ups. */
  wind_up_share: float = 1.0;
  summons: int = 0;
  private speed_z: float = 0.0;

  constructor(row: int, spec: BossSpec) {
    super();
    this.row = row;
    this.spec = spec;
    this.hp = spec.hp;
  }

  phase(): BossPhase {
    return this.spec.phases[this.phase_index];
  }

  routine_step(): BossStep {
    return this.phase().routine[this.step_index];
  }

  /** Whether it is staying in the air, where only a jump reaches it. */
  is_hovering(): boolean {
    const move = this.routine_step().move;
    return this.pause_ticks === 0 && this.z > 0.0 && (move === 'hover' || move === 'bombard');
  }

  drop_in(world: BrawlWorld): void {
    this.id = world.new_id();
    this.place(world.encounter.within(world.camera.edge(1, BrawlFoes.BOSS_INSET_PX)), BrawlCatalog.DEPTH_PX * 0.5);
    this.z = BrawlFoes.BOSS_DROP_PX;
    this.facing = -1;
    this.pause(world, BrawlFoes.BOSS_ARRIVAL_TICKS, BrawlBossBase.Pose.LEAP);
    world.events.spawn(this.id, this.spec.name, this.hp);
  }

  set_pose(pose: BrawlBossBase.Pose): void {
    if (this.pose === pose) return;
    this.pose = pose;
    this.pose_ticks = 0;
  }

  /** Cancels its attack and waits. Afterwards it starts the same step of its routine again. */
  pause(world: BrawlWorld, ticks: int, pose: BrawlBossBase.Pose): void {
    world.threats.cancel_owned_by(this.id);
    this.pause_ticks = ticks;
    this.clock = 0;
    this.struck_tick = 0;
    this.speed_z = 0.0;
    this.set_pose(pose);
  }

  step(world: BrawlWorld): void {
    if (this.hp <= 0) {
      this.fall(world);
      return;
    }
    if (this.pause_ticks > 0) {
      this.wait(world);
      return;
    }
    this.pose_ticks += 1;
    this.clock += 1;
    // A leap sets its own height; from a hover, any other move brings it down.
    if (!this.is_hovering()) this.z = move_toward(this.z, 0.0, BrawlFoes.SINK_SPEED);
    if (BrawlBossMoves.play(world, this, this.routine_step())) this.next_step();
    world.terrain.trample(world, this);
  }

  /** One tick outside its routine: its pose advances, and it falls to the ground. */
  step_idle(): void {
    this.pose_ticks += 1;
    if (this.z <= 0.0) return;
    this.speed_z -= BrawlCatalog.GRAVITY;
    this.z = Math.max(0.0, this.z + this.speed_z);
  }

  next_step(): void {
    this.step_index = (this.step_index + 1) % this.phase().routine.length;
    this.clock = 0;
    this.struck_tick = 0;
  }

  sync(tape: Tape): void {
    super.sync(tape);
    this.phase_index = tape.whole(this.phase_index);
    this.step_index = tape.whole(this.step_index);
    this.clock = tape.whole(this.clock);
    this.pause_ticks = tape.whole(this.pause_ticks);
    this.pose = tape.whole(this.pose);
    this.pose_ticks = tape.whole(this.pose_ticks);
    this.struck_tick = tape.whole(this.struck_tick);
    this.goal_x = tape.real(this.goal_x);
    this.goal_y = tape.real(this.goal_y);
    this.wind_up_share = tape.real(this.wind_up_share);
    this.summons = tape.whole(this.summons);
    this.speed_z = tape.real(this.speed_z);
  }

  private wait(world: BrawlWorld): void {
    this.step_idle();
    this.pause_ticks -= 1;
    if (this.pose !== BrawlBossBase.Pose.LEAP || this.z > 0.0) return;
    this.set_pose(BrawlBossBase.Pose.LANDED);
    world.events.cue('boss_land', this, this.spec.name);
  }

  /** The final boss's bonus waits for the Force Merge. */
  private fall(world: BrawlWorld): void {
    this.pause(world, 0, BrawlBossBase.Pose.DEFEATED);
    world.events.cue('defeat', this, this.spec.name);
    if (!this.spec.is_final) world.seats[this.attacker_seat].score.award(world, this, this.spec.bonus);
    world.variant.boss_fell(world, this.spec.is_final);
  }
}

export namespace BrawlBossBase {
  export enum Pose {
    IDLE,
    MOVE,
    WIND_UP,
    LEAP,
    LANDED,
    DASH_WIND_UP,
    DASH,
    CAST,
    EXPOSED,
    REEL,
    DEFEATED,
    RESOLVED,
    HOVER,
    SHELTER,
  }
}
