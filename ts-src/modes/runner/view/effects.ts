import { Sheets } from '../../../shell/screen/sheets';
import * as RunnerTuning from '../content/tuning';
import { type RunnerEvent } from '../rules/events';
import { RunnerWorld } from '../rules/world';
import { RunnerFrame } from './frame';
import { RunnerSheet } from './sheet';

interface Puff {
  clip: string;
  born_tick: int;
  x: float;
  y: float;
  size: float;
  /** Pixels a tick along the track. */
  carry: float;
}

/** Dust, sparks and the rocket's speed lines. */
export class RunnerEffects extends Node2D {
  private static readonly BAKED_SCALE: float = 2.0;
  private static readonly STREAKS: int = 14;
  private static readonly STREAK_COLOUR: Color = Color(1.0, 1.0, 1.0, 0.5);

  @exports frames: SpriteFrames | null = null;

  @onready private sheet: RunnerSheet = new RunnerSheet(this.frames!, RunnerEffects.BAKED_SCALE);
  private puffs: Puff[] = [];
  private world: RunnerWorld | null = null;

  _draw(): void {
    const world = this.world;
    if (world === null) return;
    if (world.rocket_ticks > 0) this.draw_streaks(world);
    for (const puff of this.puffs) {
      const age = world.tick - puff.born_tick;
      const place = RunnerFrame.place(puff.x + puff.carry * age, puff.y).scaled_local(Vector2(puff.size, puff.size));
      this.sheet.draw(this, puff.clip, age, place);
    }
  }

  clear(): void {
    this.puffs.length = 0;
  }

  show_event(world: RunnerWorld, event: RunnerEvent): void {
    const chest = event.y + RunnerTuning.STANDING_PX / 2.0;
    const carry: float = world.hearts > 0 ? 0.7 * world.speed() : 0.0;
    if (event.type === 'jump') this.add('dust', event.tick, event.x, event.y, 1.3, 0.0);
    else if (event.type === 'land') this.add('landing', event.tick, event.x, event.y, 1.0, 0.5 * carry);
    else if (event.type === 'coin') this.add('glint', event.tick, event.x, event.y, 1.3, carry);
    else if (event.type === 'power') this.add('sparkle', event.tick, event.x, event.y, 2.0, carry);
    else if (event.type === 'hurt') this.add('spark_big', event.tick, event.x + 24.0, chest, 1.4, carry);
    else if (event.type === 'shield_break') this.add('armor_break', event.tick, event.x, chest, 1.8, carry);
    else if (event.type === 'rescue') this.add('poof', event.tick, event.x, 0.0, 1.8, 0.0);
    else if (event.type === 'smash') this.add('poof', event.tick, event.x, event.y, 2.2, 0.6 * carry);
    else if (event.type === 'power_end') this.add('poof', event.tick, event.x, event.y, 1.2, 0.6 * carry);
  }

  show_state(world: RunnerWorld): void {
    const body = world.body;
    const is_sliding = body.is_sliding();
    this.world = world;
    if (world.hearts > 0 && body.is_grounded && world.tick % (is_sliding ? 3 : 12) === 0) {
      this.add('dust', world.tick, body.x - 14.0, body.y, is_sliding ? 1.2 : 0.7, 0.3 * world.speed());
    }
    this.puffs = this.puffs.filter(
      (puff: Puff): boolean => world.tick - puff.born_tick < Sheets.ticks_of(this.frames!, puff.clip),
    );
    this.queue_redraw();
  }

  private add(clip: string, born_tick: int, x: float, y: float, size: float, carry: float): void {
    this.puffs.push({ clip, born_tick, x, y, size, carry });
  }

  private draw_streaks(world: RunnerWorld): void {
    const left = RunnerFrame.left_edge(world.body.x);
    for (const index of range(RunnerEffects.STREAKS)) {
      const x = fposmod(index * 487.0 - world.tick * (52.0 + index * 2.0), RunnerFrame.WIDTH + 300.0) - 300.0;
      const streak = Rect2(left + x, 90.0 + index * 34.0, 140.0 + (index % 4) * 50.0, 2.0 + (index % 2));
      this.draw_rect(streak, RunnerEffects.STREAK_COLOUR);
    }
  }
}
