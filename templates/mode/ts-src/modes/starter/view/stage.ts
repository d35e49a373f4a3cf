import { Saves } from '../../../shell/saves/saves';
import { Popups } from '../../../stagecraft/popups';
import { ShakeCamera } from '../../../stagecraft/shake_camera';
import { StarterPalette } from '../content/palette';
import { StarterTuning } from '../content/tuning';
import { type StarterEvent } from '../rules/events';
import { StarterWorld } from '../rules/world';
import { StarterBackdrop } from './backdrop';
import { StarterHeroView } from './hero_view';
import { StarterSparks } from './sparks';
import { StarterThingView } from './thing_view';

/** The play layer over its scenery. It draws state and shows events, and owns no rule. */
export class StarterStage extends Node2D {
  @onready hero: StarterHeroView = this.get_node('%Hero') as StarterHeroView;
  @onready camera: ShakeCamera = this.get_node('%Camera') as ShakeCamera;
  @onready private scenery: Node = this.get_node('%Scenery') as Node;
  @onready private things: Node = this.get_node('%Things') as Node;
  @onready private sparks: StarterSparks = this.get_node('%Sparks') as StarterSparks;
  @onready private popups: Popups = this.get_node('%Popups') as Popups;

  reset(world: StarterWorld): void {
    this.camera.position = Vector2(StarterTuning.WIDTH / 2.0, StarterTuning.HEIGHT / 2.0);
    this.camera.shake = 0.0;
    this.sparks.clear();
    this.popups.clear();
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
        this.sparks.burst(Vector2(event.x, event.y), Color(StarterPalette.PRIZE));
        this.popups.say(`+${event.amount}`, Vector2(event.x, event.y - 56.0), Color(StarterPalette.PRIZE));
        break;
      case 'miss':
        this.sparks.burst(Vector2(event.x, event.y), Color(Color(StarterPalette.HORIZON), 0.6));
        break;
      case 'hurt':
        this.hero.squash = 0.4;
        this.camera.jolt(1.0, Saves.settings.share('shake'));
        this.sparks.burst(Vector2(event.x, event.y), Color(StarterPalette.HAZARD));
        break;
    }
  }

  show_state(world: StarterWorld): void {
    this.hero.show_state(world.hero);
    for (const layer of this.scenery.get_children()) (layer as StarterBackdrop).slide_against(world.hero.x);
    for (const index of range(world.shower.things.length)) {
      (this.things.get_child(index) as StarterThingView).show_state(world.shower.things[index]);
    }
    this.sparks.advance();
    this.popups.advance();
    this.camera.advance(world.tick);
  }
}
