import { erase } from '../../../core/lists';
import { clampf, roundi } from '../../../core/math';
import { RunSetup } from '../../../core/run_setup';
import { type GameEvent, Simulation } from '../../../core/simulation';
import { Tape } from '../../../core/tape';
import { RunnerBiomes } from '../content/biomes';
import { RunnerPaces } from '../content/paces';
import * as RunnerTuning from '../content/tuning';
import { RunnerBody } from './body';
import { RunnerEvents } from './events';
import { RunnerLayer } from './layer';
import { RunnerPickup } from './pickup';
import { RunnerTrack } from './track';

/** One run, which ends when the last heart is lost. There is no victory. */
export class RunnerWorld extends Simulation {
  private static readonly RULES_VERSION: int = 1;
  private static readonly LAID_AHEAD_PX: float = 1300.0;
  private static readonly KEPT_BEHIND_PX: float = 500.0;

  body: RunnerBody = new RunnerBody();
  track: RunnerTrack = new RunnerTrack();
  layer: RunnerLayer;
  full_hearts: int;
  hearts: int;
  coins: int = 0;
  smashes: int = 0;
  has_shield: boolean = false;
  magnet_ticks: int = 0;
  rocket_ticks: int = 0;
  invulnerable_ticks: int = 0;
  private events: RunnerEvents = new RunnerEvents();

  constructor(setup: RunSetup) {
    super();
    this.layer = new RunnerLayer(RunnerPaces.named(setup.difficulty), setup.run_seed);
    this.full_hearts = this.layer.pace.hearts + setup.extra_hearts;
    this.hearts = this.full_hearts;
    this.layer.lay_until(this.track, RunnerWorld.LAID_AHEAD_PX);
    this.announce_biome();
  }

  step(frames: int[]): void {
    this.tick += 1;
    this.events.tick = this.tick;
    if (this.hearts === 0) return;
    const gates = RunnerBiomes.gates_before(this.body.x);
    this.move(frames[0]);
    this.step_timers();
    this.collect();
    this.collide();
    if (RunnerBiomes.gates_before(this.body.x) > gates) this.announce_biome();
    this.layer.lay_until(this.track, this.body.x + RunnerWorld.LAID_AHEAD_PX);
    this.track.remove_before(this.body.x - RunnerWorld.KEPT_BEHIND_PX);
  }

  speed(): float {
    const boost: float = this.rocket_ticks > 0 ? RunnerTuning.ROCKET_BOOST : 1.0;
    return boost * RunnerPaces.speed_at(this.layer.pace, this.body.x);
  }

  metres(): int {
    return Math.floor(this.body.x / RunnerTuning.PX_PER_METRE);
  }

  take_events(): GameEvent[] {
    return this.events.take();
  }

  result(): string {
    return this.hearts === 0 ? 'defeat' : 'unfinished';
  }

  total_score(): int {
    return this.metres() + this.coins * RunnerTuning.COIN_POINTS + this.smashes * RunnerTuning.SMASH_POINTS;
  }

  rules_version(): int {
    return RunnerWorld.RULES_VERSION;
  }

  positions(): int[] {
    return [roundi(this.body.x), roundi(this.body.y)];
  }

  sync(tape: Tape): void {
    this.tick = tape.whole(this.tick);
    this.body.sync(tape);
    this.track.sync(tape);
    this.layer.sync(tape);
    this.hearts = tape.whole(this.hearts);
    this.coins = tape.whole(this.coins);
    this.smashes = tape.whole(this.smashes);
    this.has_shield = tape.flag(this.has_shield);
    this.magnet_ticks = tape.whole(this.magnet_ticks);
    this.rocket_ticks = tape.whole(this.rocket_ticks);
    this.invulnerable_ticks = tape.whole(this.invulnerable_ticks);
  }

  private move(frame: int): void {
    if (this.rocket_ticks > 0) {
      this.body.fly(frame, this.speed());
      return;
    }
    const move = this.body.step(frame, this.speed(), this.track);
    if (move !== '') this.add_event(move, '');
  }

  private step_timers(): void {
    this.invulnerable_ticks = Math.max(this.invulnerable_ticks - 1, 0);
    if (this.magnet_ticks === 1) this.add_event('power_end', 'magnet');
    if (this.rocket_ticks === 1) {
      this.add_event('power_end', 'rocket');
      this.invulnerable_ticks = RunnerTuning.INVULNERABLE_TICKS;
    }
    this.magnet_ticks = Math.max(this.magnet_ticks - 1, 0);
    this.rocket_ticks = Math.max(this.rocket_ticks - 1, 0);
  }

  private collect(): void {
    const body = this.body;
    const is_pulling = this.magnet_ticks > 0 || this.rocket_ticks > 0;
    for (const pickup of this.track.pickups.slice()) {
      const across = body.x - pickup.x;
      if (Math.abs(across) > RunnerTuning.MAGNET_REACH_PX) continue;
      const up = clampf(pickup.y, body.y, body.y + body.height()) - pickup.y;
      const distance = Math.sqrt(across * across + up * up);
      if (distance <= RunnerTuning.PICKUP_REACH_PX) {
        this.take(pickup);
      } else if (is_pulling && pickup.kind === RunnerPickup.COIN && distance <= RunnerTuning.MAGNET_REACH_PX) {
        pickup.x += (across / distance) * RunnerTuning.MAGNET_PULL;
        pickup.y += (up / distance) * RunnerTuning.MAGNET_PULL;
      }
    }
  }

  private take(pickup: RunnerPickup): void {
    const kind = pickup.kind_name();
    erase(this.track.pickups, pickup);
    if (kind === 'coin') this.coins += 1;
    else if (kind === 'shield') this.has_shield = true;
    else if (kind === 'magnet') this.magnet_ticks = RunnerTuning.MAGNET_TICKS;
    else this.rocket_ticks = RunnerTuning.ROCKET_TICKS;
    this.add_event_at(kind === 'coin' ? 'coin' : 'power', kind, pickup.x, pickup.y);
  }

  private collide(): void {
    const body = this.body;
    if (this.rocket_ticks === 0 && body.has_fallen(this.track)) {
      this.take_hit('pit');
      if (this.hearts === 0) return;
      body.launch(RunnerTuning.RESCUE_SPEED);
      this.add_event('rescue', 'pit');
      return;
    }
    const hazard = this.track.hazard_at(body.x, body.y, body.height());
    if (hazard === null) return;
    if (this.rocket_ticks > 0) this.smashes += 1;
    else this.take_hit(hazard.spec().name);
    if (this.hearts === 0) return;
    erase(this.track.pieces, hazard);
    this.add_event_at('smash', hazard.spec().name, hazard.x_seen_from(body.x), body.y + body.height() / 2.0);
  }

  private take_hit(cause: string): void {
    if (this.invulnerable_ticks > 0) return;
    this.invulnerable_ticks = RunnerTuning.INVULNERABLE_TICKS;
    if (this.has_shield) {
      this.has_shield = false;
      this.add_event('shield_break', cause);
      return;
    }
    this.hearts -= 1;
    this.add_event('hurt', cause);
  }

  private announce_biome(): void {
    this.add_event('biome', RunnerBiomes.ALL[RunnerBiomes.index_at(this.body.x)].name);
  }

  private add_event(event_type: string, by: string): void {
    this.add_event_at(event_type, by, this.body.x, this.body.y);
  }

  private add_event_at(event_type: string, by: string, x: float, y: float): void {
    this.events.add(event_type, by, x, y, this.hearts);
  }
}
