import { ScreenMetrics } from '../../../shell/screen/screen_metrics';
import { Particles } from '../../../stagecraft/particles';
import * as RunnerTuning from '../content/tuning';
import { type RunnerEvent } from '../rules/events';
import { RunnerWorld } from '../rules/world';
import { RunnerFrame } from './frame';

/** A clip that plays once. It moves along the track at `carry` times Hoppy's speed. */
interface Puff {
  clip: string;
  size: float;
  carry: float;
  offset?: Vector2;
}

/** Dust, sparks and the rocket's speed lines. */
export class RunnerEffects extends Particles {
  private static readonly STREAKS: int = 14;
  private static readonly STREAK_COLOUR: Color = Color(1.0, 1.0, 1.0, 0.5);
  private static readonly CHEST_Y: float = -0.5 * RunnerTuning.STANDING_PX;
  private static readonly PUFFS: Record<string, Puff> = {
    jump: { clip: 'dust', size: 1.3, carry: 0.0 },
    land: { clip: 'landing', size: 1.0, carry: 0.35 },
    coin: { clip: 'glint', size: 1.3, carry: 0.7 },
    power: { clip: 'sparkle', size: 2.0, carry: 0.7 },
    power_end: { clip: 'poof', size: 1.2, carry: 0.42 },
    hurt: { clip: 'spark_big', size: 1.4, carry: 0.7, offset: Vector2(24.0, RunnerEffects.CHEST_Y) },
    shield_break: { clip: 'armor_break', size: 1.8, carry: 0.7, offset: Vector2(0.0, RunnerEffects.CHEST_Y) },
    rescue: { clip: 'poof', size: 1.8, carry: 0.0 },
    smash: { clip: 'poof', size: 2.2, carry: 0.42 },
  };
  private static readonly RUN_DUST: Puff = { clip: 'dust', size: 0.7, carry: 0.3, offset: Vector2(-14.0, 0.0) };
  private static readonly SLIDE_DUST: Puff = { ...RunnerEffects.RUN_DUST, size: 1.2 };

  private world: RunnerWorld | null = null;

  _draw(): void {
    if (this.world !== null && this.world.rocket_ticks > 0) this.draw_streaks(this.world);
    super._draw();
  }

  show_event(world: RunnerWorld, event: RunnerEvent): void {
    if (!(event.type in RunnerEffects.PUFFS)) return;
    // A rescue happens below the track, out of sight.
    this.add_puff(world, RunnerEffects.PUFFS[event.type], event.x, event.type === 'rescue' ? 0 : event.y);
  }

  show_state(world: RunnerWorld): void {
    const body = world.body;
    const is_sliding = body.is_sliding();
    this.world = world;
    if (world.hearts > 0 && body.is_grounded && world.tick % (is_sliding ? 3 : 12) === 0) {
      this.add_puff(world, is_sliding ? RunnerEffects.SLIDE_DUST : RunnerEffects.RUN_DUST, body.x, body.y);
    }
    this.advance();
    this.queue_redraw();
  }

  private add_puff(world: RunnerWorld, puff: Puff, x: float, height: float): void {
    const speed: float = world.hearts > 0 ? puff.carry * world.speed() : 0.0;
    // A particle moves once before it is first drawn.
    const start = gd.ops.add(RunnerFrame.point(x - speed, height), puff.offset ?? Vector2.ZERO);
    this.emit(puff.clip, start, puff.size).velocity = Vector2(speed, 0.0);
  }

  private draw_streaks(world: RunnerWorld): void {
    const left = RunnerFrame.left_edge(world.body.x);
    for (const index of range(RunnerEffects.STREAKS)) {
      const x = fposmod(index * 487.0 - world.tick * (52.0 + index * 2.0), ScreenMetrics.PICTURE.x + 300.0) - 300.0;
      const streak = Rect2(left + x, 90.0 + index * 34.0, 140.0 + (index % 4) * 50.0, 2.0 + (index % 2));
      this.draw_rect(streak, RunnerEffects.STREAK_COLOUR);
    }
  }
}
