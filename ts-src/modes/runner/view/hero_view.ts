import { Easing } from '../../../stagecraft/easing';
import { SheetSprite } from '../../../stagecraft/sheet_sprite';
import * as RunnerTuning from '../content/tuning';
import { type RunnerEvent } from '../rules/events';
import { RunnerTrack } from '../rules/track';
import { RunnerWorld } from '../rules/world';
import { RunnerFrame } from './frame';

/** Hoppy, with his shadow, shield, magnet and rocket. */
export class RunnerHeroView extends Node2D {
  private static readonly STRIDE_PX: float = 30.0;
  /** From this speed up he runs with his head down. */
  private static readonly SPRINT_SPEED: float = 12.0;
  private static readonly APEX_RISE: float = 5.0;
  private static readonly SQUASH: float = 0.22;
  private static readonly SQUASH_DECAY: float = 0.8;
  private static readonly FLINCH_TICKS: int = 14;
  private static readonly TUMBLE_TICKS: int = 26;
  /** A power-up that is about to run out blinks. */
  private static readonly WARNING_TICKS: int = 70;

  @onready sprite: SheetSprite = this.get_node('%Sprite') as SheetSprite;
  /** Carries all that leaves the ground with him. */
  @onready private lift: Node2D = this.get_node('%Lift') as Node2D;
  @onready private shadow: Node2D = this.get_node('%Shadow') as Node2D;
  @onready private rocket: SheetSprite = this.get_node('%Rocket') as SheetSprite;
  @onready private bubble: SheetSprite = this.get_node('%Bubble') as SheetSprite;
  @onready private magnet: Node2D = this.get_node('%Magnet') as Node2D;
  /** Above 0 he is stretched, and below it squashed. */
  private stretch: float = 0.0;
  private hurt_tick: int = 0;

  clear(): void {
    this.stretch = 0.0;
    this.hurt_tick = -RunnerHeroView.FLINCH_TICKS;
  }

  show_event(event: RunnerEvent): void {
    if (event.type === 'jump' || event.type === 'rescue') this.stretch = RunnerHeroView.SQUASH;
    else if (event.type === 'land' || event.type === 'slide') this.stretch = -RunnerHeroView.SQUASH;
    else if (event.type === 'hurt') this.hurt_tick = event.tick;
  }

  show_state(world: RunnerWorld): void {
    const body = world.body;
    const is_alive = world.hearts > 0;
    this.position = RunnerFrame.point(body.x, 0.0);
    this.lift.position = Vector2(0.0, -body.y);
    this.lift.scale = Vector2(1.0 - this.stretch, 1.0 + this.stretch);
    this.stretch *= RunnerHeroView.SQUASH_DECAY;
    const is_blinking = is_alive && !Easing.blink(world.invulnerable_ticks, 5);
    this.sprite.modulate = Color(Color.WHITE, is_blinking ? 0.45 : 1.0);
    if (is_alive) this.show_move(world);
    else this.show_wipeout(world);
    this.show_shadow(world.track, body.x + this.lift.position.x, -this.lift.position.y);
    this.rocket.visible = world.rocket_ticks > 0;
    this.rocket.modulate = RunnerHeroView.tint_for(world.rocket_ticks);
    this.rocket.show_cycled('ride', Math.floor(world.tick / 3));
    this.bubble.visible = world.has_shield;
    this.bubble.position = Vector2(0.0, -0.64 * body.height());
    this.bubble.show_cycled('shield_bubble', Math.floor(world.tick / 7));
    this.magnet.visible = is_alive && world.magnet_ticks > 0;
    this.magnet.modulate = RunnerHeroView.tint_for(world.magnet_ticks);
    this.magnet.position = Vector2(-84.0, -132.0 + 6.0 * Math.sin(world.tick * 0.15));
  }

  private static tint_for(ticks_left: int): Color {
    return Color(Color.WHITE, ticks_left < RunnerHeroView.WARNING_TICKS && !Easing.blink(ticks_left, 7) ? 0.4 : 1.0);
  }

  private show_move(world: RunnerWorld): void {
    const body = world.body;
    const beat = Math.floor(world.tick / 4);
    const stride = Math.floor(body.x / RunnerHeroView.STRIDE_PX);
    if (world.rocket_ticks > 0) this.sprite.show_cycled('ride', beat);
    else if (world.tick - this.hurt_tick < RunnerHeroView.FLINCH_TICKS) this.sprite.show_cycled('hurt', 0);
    else if (body.is_sliding()) this.sprite.show_cycled('slide', beat);
    else if (body.is_diving) this.sprite.show_cycled('dodge', 1 + (Math.floor(world.tick / 2) % 3));
    else if (!body.is_grounded)
      this.sprite.show_cycled(
        'jump',
        Math.abs(body.speed_y) < RunnerHeroView.APEX_RISE ? 1 : 1 - int(signf(body.speed_y)),
      );
    else if (world.speed() >= RunnerHeroView.SPRINT_SPEED) this.sprite.show_cycled('dash', beat);
    else this.sprite.show_cycled('run', stride);
  }

  /** The rules have stopped. He bounces back off what he hit, or drops out of sight. */
  private show_wipeout(world: RunnerWorld): void {
    const body = world.body;
    const share = Easing.ramp(world.tick, this.hurt_tick, RunnerHeroView.TUMBLE_TICKS);
    if (body.has_fallen(world.track)) {
      this.sprite.show_cycled('knockout', 0);
      this.lift.position = Vector2(-30.0 * share, -body.y + 380.0 * share);
      return;
    }
    const height =
      Math.max(body.y, 0.0) * (1.0 - share * share) + 2.4 * RunnerTuning.STANDING_PX * share * (1.0 - share);
    this.sprite.show_cycled(share < 1.0 ? 'knockout' : 'defeat', 0);
    this.lift.position = Vector2(-90.0 * share, -height);
  }

  private show_shadow(track: RunnerTrack, x: float, height: float): void {
    const floor_y = track.floor_under(x, height);
    this.shadow.visible = floor_y > RunnerTrack.NO_FLOOR;
    this.shadow.position = Vector2(this.lift.position.x, -Math.max(floor_y, 0.0));
    this.shadow.scale = gd.ops.mul(Vector2.ONE, clampf(1.0 - (height - floor_y) / 400.0, 0.4, 1.0));
  }
}
