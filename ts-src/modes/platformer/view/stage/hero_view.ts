import { Simulation } from '../../../../core/simulation';
import { Sheets } from '../../../../shell/screen/sheets';
import * as PlatformerFeel from '../../content/feel';
import { PlatformerCourse } from '../../rules/course';
import { PlatformerWorld } from '../../rules/world';
import { PlatformerCanvas } from './canvas';

/** Hoppy: his pose, squash and stretch, the double jump's spin, and the blink while nothing can hurt him. */
export class PlatformerHeroView extends Node2D {
  private static readonly SQUASH: float = 0.2;
  private static readonly SQUASH_DECAY: float = 0.8;
  private static readonly SPIN_TICKS: int = 18;
  private static readonly LAND_TICKS: int = 5;
  private static readonly BLINK_TICKS: int = 5;
  private static readonly BLINK_OPACITY: float = 0.3;
  /** He spins about his middle. */
  private static readonly MIDDLE: float = 48.0;
  /** He runs faster here than the clip was timed for. */
  private static readonly RUN_HASTE: float = 1.25;
  private static readonly APEX_SPEED: float = 4.0;

  /** The poses that he has in every game, and those that only this one needs. Both have the same pivot. */
  @exports basics: SpriteFrames | null = null;
  @exports tricks: SpriteFrames | null = null;

  @onready body: Node2D = this.get_node('Body') as Node2D;
  @onready sprite: AnimatedSprite2D = this.get_node('Body/Sprite') as AnimatedSprite2D;
  /** Above 0 he is stretched. */
  private stretch: float = 0.0;
  private spin_ticks: int = 0;
  private land_ticks: int = 0;

  _ready(): void {
    this.sprite.offset = Sheets.corner_of(this.basics!);
    this.sprite.position = Vector2(0.0, PlatformerHeroView.MIDDLE);
  }

  show_event(event_type: string): void {
    if (['jump', 'spring', 'stomp'].includes(event_type)) this.stretch = PlatformerHeroView.SQUASH;
    if (['land', 'spring', 'stomp', 'hurt', 'phase'].includes(event_type)) this.spin_ticks = 0;
    if (event_type === 'air_jump') this.spin_ticks = PlatformerHeroView.SPIN_TICKS;
    if (event_type !== 'land') return;
    this.stretch = -PlatformerHeroView.SQUASH;
    this.land_ticks = PlatformerHeroView.LAND_TICKS;
  }

  show_state(world: PlatformerWorld): void {
    const hero = world.course.hero;
    this.position = Vector2(hero.x, hero.y);
    this.body.rotation = 0.0;
    if (world.course.outcome === PlatformerCourse.Outcome.KNOCKED_OUT) this.tumble(world);
    else if (world.course.outcome === PlatformerCourse.Outcome.FALLEN) this.sink(world);
    else if (hero.stun_ticks > 0) this.show_frame('hurt', 0);
    else if (hero.is_grounded) this.show_standing(world);
    else this.show_airborne(hero.speed_y, hero.facing);

    const size = PlatformerCanvas.SHEET_SCALE;
    this.sprite.scale = Vector2(size * hero.facing * (1.0 - this.stretch), size * (1.0 + this.stretch));
    const is_shielded = hero.invulnerable_ticks > 0 && world.phase === PlatformerWorld.Phase.PLAY;
    const is_faint = is_shielded && Math.floor(hero.invulnerable_ticks / PlatformerHeroView.BLINK_TICKS) % 2 === 1;
    this.modulate = Color(Color.WHITE, is_faint ? PlatformerHeroView.BLINK_OPACITY : 1.0);
    this.stretch *= PlatformerHeroView.SQUASH_DECAY;
    this.spin_ticks = Math.max(0, this.spin_ticks - 1);
    this.land_ticks = Math.max(0, this.land_ticks - 1);
  }

  private show_standing(world: PlatformerWorld): void {
    const hero = world.course.hero;
    if (world.course.outcome === PlatformerCourse.Outcome.FINISHED && hero.speed_x === 0.0) {
      const is_leaping = world.phase === PlatformerWorld.Phase.CLEAR && world.phase_clock < 72;
      const hop = is_leaping ? Math.abs(Math.sin((world.phase_clock * Math.PI) / 24.0)) : 0.0;
      this.position = Vector2(hero.x, hero.y - 36.0 * hop);
      this.show_frame('cheer', is_leaping ? int(hop > 0.3) : 2);
    } else if (hero.speed_x * hero.facing < 0.0) this.show_frame('skid', 0);
    else if (Math.abs(hero.speed_x) > PlatformerFeel.GROUND_BRAKE * 0.5)
      this.show_loop('run', roundi(world.tick * PlatformerHeroView.RUN_HASTE));
    else if (this.land_ticks > 0) this.show_frame('land', 0);
    else this.show_loop('idle', world.tick);
  }

  private show_airborne(speed_y: float, facing: int): void {
    if (this.spin_ticks > 0) {
      this.show_frame('tuck', 0);
      this.body.rotation = (-facing * TAU * this.spin_ticks) / PlatformerHeroView.SPIN_TICKS;
    } else if (Math.abs(speed_y) < PlatformerHeroView.APEX_SPEED) this.show_frame('jump', 1);
    else this.show_frame('jump', speed_y < 0.0 ? 0 : 2);
  }

  private ticks_down(world: PlatformerWorld): int {
    return world.phase === PlatformerWorld.Phase.FALL ? world.phase_clock : 2 * Simulation.TICKS_PER_SECOND;
  }

  private tumble(world: PlatformerWorld): void {
    const hero = world.course.hero;
    const ticks = this.ticks_down(world);
    this.position = Vector2(hero.x - hero.facing * ticks * 1.5, hero.y - 13.0 * ticks + 0.36 * ticks * ticks);
    this.body.rotation = -hero.facing * ticks * 0.07;
    this.show_frame('knockout', 0);
  }

  private sink(world: PlatformerWorld): void {
    this.position = Vector2(world.course.hero.x, world.course.hero.y + 5.0 * this.ticks_down(world));
    this.show_frame('hurt', 0);
  }

  private show_loop(clip: string, ticks: int): void {
    this.show_frame(clip, Sheets.frame_after(this.basics!, clip, ticks));
  }

  private show_frame(clip: string, index: int): void {
    this.sprite.sprite_frames = this.tricks!.has_animation(clip) ? this.tricks : this.basics;
    this.sprite.animation = clip;
    this.sprite.frame = index;
  }
}
