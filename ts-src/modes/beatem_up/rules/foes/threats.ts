import { erase } from '../../../../core/lists';
import { range, roundi } from '../../../../core/math';
import { Tape } from '../../../../core/tape';
import { BrawlCampaign } from '../../content/campaign';
import * as BrawlCatalog from '../../content/catalog';
import { ThreatSpec } from '../../content/specs';
import { BrawlHarm } from '../hero/harm';
import { BrawlShot } from './shot';
import { BrawlWarning } from './warning';
import { BrawlWorld } from '../world';

/** The only way that anything hurts Hoppy: a warning goes live, or a shot that it released arrives. */
export class BrawlThreats {
  warnings: BrawlWarning[] = [];
  shots: BrawlShot[] = [];

  clear(): void {
    this.warnings = [];
    this.shots = [];
  }

  /** Marks the ground. Null at the cap, and then the attack does not happen. */
  warn(
    world: BrawlWorld,
    spec: ThreatSpec,
    at_x: float,
    at_y: float,
    facing: int,
    wind_up_share: float = 1.0,
  ): BrawlWarning | null {
    if (this.warnings.length >= BrawlCatalog.MAX_WARNINGS) return null;
    const warning = new BrawlWarning(world.campaign.threats.indexOf(spec), spec);
    warning.id = world.new_id();
    warning.place(at_x, at_y);
    warning.from_x = at_x;
    warning.from_y = at_y;
    warning.facing = facing;
    warning.warn_ticks =
      roundi((spec.warn_ticks - spec.flight_ticks) * world.difficulty.warning_share * wind_up_share) +
      spec.flight_ticks;
    this.warnings.push(warning);
    world.events.cue('warning', warning, spec.name, warning.warn_ticks);
    return warning;
  }

  owned_by(owner_id: int): BrawlWarning | null {
    for (const warning of this.warnings) {
      if (warning.owner_id === owner_id) return warning;
    }
    return null;
  }

  cancel_owned_by(owner_id: int): void {
    this.warnings = this.warnings.filter((warning) => warning.owner_id !== owner_id);
  }

  /** A hit may end the fight and clear both lists, so its loop then stops. */
  step(world: BrawlWorld): void {
    if (this.shots.length > 0) this.step_shots(world);
    for (const warning of this.warnings.slice()) {
      warning.clock += 1;
      if (warning.clock < warning.warn_ticks) continue;
      this.step_live_warning(world, warning);
      if (!world.flow.is_fighting()) return;
    }
  }

  sync(tape: Tape, campaign: BrawlCampaign): void {
    if (tape.is_reading) this.clear();
    for (const index of range(tape.whole(this.warnings.length))) {
      const row = tape.whole(tape.is_reading ? 0 : this.warnings[index].row);
      if (tape.is_reading) this.warnings.push(new BrawlWarning(row, campaign.threats[row]));
      this.warnings[index].sync(tape);
    }
    for (const index of range(tape.whole(this.shots.length))) {
      const row = tape.whole(tape.is_reading ? 0 : this.shots[index].row);
      if (tape.is_reading) this.shots.push(new BrawlShot(row, campaign.threats[row]));
      this.shots[index].sync(tape);
    }
  }

  private step_shots(world: BrawlWorld): void {
    const left_x = world.camera.edge(-1, -BrawlCatalog.OFF_SCREEN_PX);
    const right_x = world.camera.edge(1, -BrawlCatalog.OFF_SCREEN_PX);
    for (const shot of this.shots.slice()) {
      if (!shot.fly(left_x, right_x)) {
        erase(this.shots, shot);
        continue;
      }
      for (const player of world.players) {
        if (!shot.catches(player) || player.is_untouchable()) continue;
        erase(this.shots, shot);
        BrawlHarm.deal(world, player, shot.spec, shot.x - shot.speed_x, shot.warning_id);
        if (!world.flow.is_fighting()) return;
        break;
      }
    }
  }

  private step_live_warning(world: BrawlWorld, warning: BrawlWarning): void {
    if (warning.is_over()) {
      erase(this.warnings, warning);
      return;
    }
    const live_tick = warning.clock - warning.warn_ticks;
    if (live_tick === 0) world.events.cue('fire', warning, warning.spec.name);
    if (live_tick % BrawlCatalog.BURST_GAP_TICKS === 0) this.shoot(world, warning);
    for (const player of world.players) {
      if (!warning.catches(player) || player.is_untouchable()) continue;
      if (warning.spec.shape === 'trap') erase(this.warnings, warning);
      BrawlHarm.deal(
        world,
        player,
        warning.spec,
        warning.spec.flight_ticks > 0 ? warning.x : warning.from_x,
        warning.id,
      );
    }
  }

  private shoot(world: BrawlWorld, warning: BrawlWarning): void {
    if (!world.camera.shows(warning.x, -BrawlCatalog.OFF_SCREEN_PX)) return;
    for (const heading of warning.spec.headings) {
      if (this.shots.length >= BrawlCatalog.MAX_SHOTS) return;
      const shot = warning.make_shot(heading);
      shot.id = world.new_id();
      this.shots.push(shot);
      world.events.cue('shot', shot, warning.spec.projectile);
    }
  }
}
