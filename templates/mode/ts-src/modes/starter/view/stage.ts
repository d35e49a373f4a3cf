import { Saves } from '../../../shell/saves/saves';
import { StarterPalette } from '../content/palette';
import { StarterTuning } from '../content/tuning';
import { type StarterEvent } from '../rules/events';
import { StarterWorld } from '../rules/world';
import { StarterBackdrop } from './backdrop';
import { StarterHeroView } from './hero_view';
import { StarterThingView } from './thing_view';

/** The play layer over its scenery. It draws state and answers events, and owns no rule. */
export class StarterStage extends Node2D {
  private static readonly SHAKE_PX: float = 18.0;

  @onready hero: StarterHeroView = this.get_node('%Hero') as StarterHeroView;
  @onready camera: Camera2D = this.get_node('%Camera') as Camera2D;
  @onready private scenery: Node = this.get_node('%Scenery') as Node;
  @onready private things: Node = this.get_node('%Things') as Node;
  @onready private sparks: CPUParticles2D = this.get_node('%Sparks') as CPUParticles2D;
  @onready private points: Label = this.get_node('%Points') as Label;
  /** Each is set to 1 by an event, and fades by itself. */
  private shake: float = 0.0;
  private points_life: float = 0.0;

  reset(world: StarterWorld): void {
    this.camera.position = Vector2(StarterTuning.WIDTH / 2.0, StarterTuning.HEIGHT / 2.0);
    this.shake = 0.0;
    this.points_life = 0.0;
    this.hero.squash = 0.0;
    while (this.things.get_child_count() < world.shower.things.length) this.things.add_child(new StarterThingView());
  }

  show_event(event: StarterEvent): void {
    switch (event.type) {
      case 'jump':
        this.hero.squash = -0.25;
        break;
      case 'land':
        this.hero.squash = 0.3;
        break;
      case 'catch':
        this.hero.squash = 0.18;
        this.burst(event, Color(StarterPalette.PRIZE));
        this.points.text = `+${event.amount}`;
        this.points.position = Vector2(event.x - this.points.size.x / 2.0, event.y - 100.0);
        this.points_life = 1.0;
        break;
      case 'miss':
        this.burst(event, Color(Color(StarterPalette.HORIZON), 0.6));
        break;
      case 'hurt':
        this.hero.squash = 0.4;
        this.shake = 1.0;
        this.burst(event, Color(StarterPalette.HAZARD));
        break;
    }
  }

  show_state(world: StarterWorld): void {
    this.hero.show_state(world.hero);
    for (const layer of this.scenery.get_children()) (layer as StarterBackdrop).follow(world.hero.x);
    for (const index of range(world.shower.things.length)) {
      (this.things.get_child(index) as StarterThingView).show_state(world.shower.things[index]);
    }
    this.points.position = Vector2(this.points.position.x, this.points.position.y - 2.0 * this.points_life);
    this.points.modulate = Color(Color(StarterPalette.PRIZE), Math.min(1.0, 3.0 * this.points_life));
    this.points_life = Math.max(0.0, this.points_life - 0.03);
    const reach = this.shake * StarterStage.SHAKE_PX * Saves.settings.share('shake');
    this.camera.offset = Vector2(reach, 0.0).rotated(randf() * TAU);
    this.shake = Math.max(0.0, this.shake - 0.07);
  }

  private burst(event: StarterEvent, colour: Color): void {
    this.sparks.position = Vector2(event.x, event.y);
    this.sparks.color = colour;
    this.sparks.reset_physics_interpolation();
    this.sparks.restart();
  }
}
