import { type GameEvent } from '../../../../core/simulation';
import { Saves } from '../../../../shell/saves/saves';
import { ScreenMetrics } from '../../../../shell/screen/screen_metrics';
import { PlatformerCourse } from '../../rules/course';
import { type PlatformerPlacedEvent } from '../../rules/events';
import { PlatformerWorld } from '../../rules/world';
import { PlatformerLevelScene } from '../levels/level_scene';
import { PlatformerCameraRig } from './camera_rig';
import { PlatformerEffects } from './effects';
import { PlatformerHeroView } from './hero_view';
import { PlatformerPitsView } from './pits_view';
import { PlatformerThingsView } from './things_view';

/** Everything that the camera sees. It holds every level, hidden, so that starting the next one loads nothing. */
export class PlatformerStage extends Node2D {
  /** A flag reaches this far from its node. */
  private static readonly OVERHANG: float = 140.0;
  private static readonly DUST_TICKS: int = 11;
  private static readonly JOLTS: Record<string, float> = { stomp: 0.3, spring: 0.2, hurt: 0.9, goal: 0.3 };

  @onready camera: PlatformerCameraRig = this.get_node('Camera') as PlatformerCameraRig;
  @onready hero: PlatformerHeroView = this.get_node('Hero') as PlatformerHeroView;
  @onready effects: PlatformerEffects = this.get_node('Effects') as PlatformerEffects;
  @onready private levels: Node2D = this.get_node('Levels') as Node2D;
  @onready private things: PlatformerThingsView = this.get_node('Things') as PlatformerThingsView;
  @onready private pits: PlatformerPitsView = this.get_node('Pits') as PlatformerPitsView;
  private course: PlatformerCourse | null = null;
  private is_cut: boolean = false;

  add_level(scene: PlatformerLevelScene): void {
    scene.visible = false;
    this.levels.add_child(scene);
  }

  show_event(world: PlatformerWorld, event: GameEvent): void {
    this.hero.show_event(event.type);
    if (event.type in PlatformerStage.JOLTS)
      this.camera.jolt(PlatformerStage.JOLTS[event.type], Saves.settings.share('shake'));
    if (event.type === 'respawn') this.is_cut = true;
    if ('x' in event) this.effects.show_event(event as PlatformerPlacedEvent);
    const hero = world.course.hero;
    if (event.type === 'hurt' && world.course.outcome !== PlatformerCourse.Outcome.FALLEN) {
      this.effects.puff('spark', Vector2(hero.x, hero.y - 46.0), 1.2);
    }
  }

  show_state(world: PlatformerWorld): void {
    const course = world.course;
    if (course !== this.course) this.open_level(world);
    if (this.is_cut) this.camera.cut_to(course);
    this.camera.show_state(course);
    this.hero.show_state(world);
    const reach = 0.5 * ScreenMetrics.PICTURE.x + PlatformerStage.OVERHANG;
    const in_sight = course.level.things_between(this.camera.position.x - reach, this.camera.position.x + reach);
    this.things.show_state(course, in_sight);
    this.pits.show_state(in_sight, course.clock);
    this.kick_dust(course);
    this.effects.advance();
    this.effects.popups.advance();
    if (!this.is_cut) return;
    this.is_cut = false;
    this.camera.reset_physics_interpolation();
    this.hero.reset_physics_interpolation();
  }

  private open_level(world: PlatformerWorld): void {
    this.course = world.course;
    this.is_cut = true;
    this.effects.clear();
    this.effects.popups.clear();
    for (const scene of this.levels.get_children()) (scene as Node2D).visible = scene.get_index() === world.level_index;
  }

  private kick_dust(course: PlatformerCourse): void {
    const hero = course.hero;
    const is_skidding = hero.speed_x * hero.facing < 0.0;
    const is_due = is_skidding || (course.clock % PlatformerStage.DUST_TICKS === 0 && hero.speed_x !== 0.0);
    if (!hero.is_grounded || !is_due) return;
    this.effects.puff('dust', Vector2(hero.x - hero.facing * 14.0, hero.y), 0.7, hero.facing);
  }
}
