import { Simulation } from '../../../../core/simulation';
import { Easing } from '../../../../stagecraft/easing';
import { SheetSprite } from '../../../../stagecraft/sheet_sprite';
import * as PlatformerFeel from '../../content/feel';
import { PlatformerCourse } from '../../rules/course';
import { PlatformerHero } from '../../rules/hero';
import { PlatformerWorld } from '../../rules/world';

/** Hoppy: his pose, squash and stretch, the double jump's spin, and the blink while nothing can hurt him. */
export class PlatformerHeroView extends Node2D {
  private static readonly SQUASH: float = 0.2;
  private static readonly SQUASH_DECAY: float = 0.8;
  private static readonly SPIN_TICKS: int = 18;
  private static readonly LAND_TICKS: int = 5;
  private static readonly BLINK_TICKS: int = 5;
  private static readonly BLINK_OPACITY: float = 0.3;
  /** He runs faster here than the clip was timed for. */
  private static readonly RUN_HASTE: float = 1.25;
  private static readonly APEX_SPEED: float = 4.0;

  /** At his middle, which he spins about. */
  @onready body: Node2D = this.get_node('Body') as Node2D;
  @onready sprite: SheetSprite = this.get_node('Body/Sprite') as SheetSprite;
  /** Above 0 he is stretched. */
  private stretch: float = 0.0;
  private spin_ticks: int = 0;
  private land_ticks: int = 0;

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
    else if (hero.stun_ticks > 0) this.sprite.show_frame('hurt', 0, hero.facing);
    else if (hero.is_grounded) this.show_standing(world);
    else this.show_airborne(hero);

    this.sprite.set_stretch(Vector2(1.0 - this.stretch, 1.0 + this.stretch));
    const is_shielded = hero.invulnerable_ticks > 0 && world.phase === PlatformerWorld.Phase.PLAY;
    const is_faint = is_shielded && !Easing.blink(hero.invulnerable_ticks, PlatformerHeroView.BLINK_TICKS);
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
      this.sprite.show_frame('cheer', is_leaping ? int(hop > 0.3) : 2, hero.facing);
    } else if (hero.speed_x * hero.facing < 0.0) this.sprite.show_frame('skid', 0, hero.facing);
    else if (Math.abs(hero.speed_x) > PlatformerFeel.GROUND_BRAKE * 0.5)
      this.sprite.show_after('run', roundi(world.tick * PlatformerHeroView.RUN_HASTE), hero.facing);
    else if (this.land_ticks > 0) this.sprite.show_frame('land', 0, hero.facing);
    else this.sprite.show_after('idle', world.tick, hero.facing);
  }

  private show_airborne(hero: PlatformerHero): void {
    if (this.spin_ticks > 0) {
      this.sprite.show_frame('tuck', 0, hero.facing);
      this.body.rotation = (-hero.facing * TAU * this.spin_ticks) / PlatformerHeroView.SPIN_TICKS;
    } else if (Math.abs(hero.speed_y) < PlatformerHeroView.APEX_SPEED) this.sprite.show_frame('jump', 1, hero.facing);
    else this.sprite.show_frame('jump', hero.speed_y < 0.0 ? 0 : 2, hero.facing);
  }

  private ticks_down(world: PlatformerWorld): int {
    return world.phase === PlatformerWorld.Phase.FALL ? world.phase_clock : 2 * Simulation.TICKS_PER_SECOND;
  }

  private tumble(world: PlatformerWorld): void {
    const hero = world.course.hero;
    const ticks = this.ticks_down(world);
    this.position = Vector2(hero.x - hero.facing * ticks * 1.5, hero.y - 13.0 * ticks + 0.36 * ticks * ticks);
    this.body.rotation = -hero.facing * ticks * 0.07;
    this.sprite.show_frame('knockout', 0, hero.facing);
  }

  private sink(world: PlatformerWorld): void {
    const hero = world.course.hero;
    this.position = Vector2(hero.x, hero.y + 5.0 * this.ticks_down(world));
    this.sprite.show_frame('hurt', 0, hero.facing);
  }
}
