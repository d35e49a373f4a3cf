import { Popups } from '../../../stagecraft/popups';
import { ShakeCamera } from '../../../stagecraft/shake_camera';
import { StarterLayout } from '../content/layout';
import { StarterPalette } from '../content/palette';
import { type StarterEvent } from '../rules/events';
import { StarterJourney } from '../rules/journey';
import { StarterWorld } from '../rules/world';
import { StarterBackdrop } from './backdrop';
import { StarterButtonView } from './button_view';
import { StarterFightView } from './fight_view';
import { StarterFocusView } from './focus_view';
import { StarterHandView } from './hand_view';
import { StarterMapView } from './map_view';
import { StarterOffersView } from './offers_view';
import { StarterSparks } from './sparks';

/** Shows the screen of the run's phase: the map, a fight or some offers. It draws state and events, and owns no rule. */
export class StarterStage extends Node2D {
  @onready map: StarterMapView = this.get_node('%Map') as StarterMapView;
  @onready fight: StarterFightView = this.get_node('%Fight') as StarterFightView;
  @onready hand: StarterHandView = this.get_node('%Hand') as StarterHandView;
  @onready camera: ShakeCamera = this.get_node('%Camera') as ShakeCamera;
  @onready private backdrop: StarterBackdrop = this.get_node('%Backdrop') as StarterBackdrop;
  @onready private offers: StarterOffersView = this.get_node('%Offers') as StarterOffersView;
  @onready private button: StarterButtonView = this.get_node('%Button') as StarterButtonView;
  @onready private focus: StarterFocusView = this.get_node('%Focus') as StarterFocusView;
  @onready private sparks: StarterSparks = this.get_node('%Sparks') as StarterSparks;
  @onready private popups: Popups = this.get_node('%Popups') as Popups;
  @onready private deck: Node2D = this.get_node('%Deck') as Node2D;

  reset(journey: StarterJourney): void {
    this.camera.position = Vector2(StarterLayout.WIDTH / 2.0, StarterLayout.HEIGHT / 2.0);
    this.camera.shake = 0.0;
    this.sparks.clear();
    this.popups.clear();
    this.map.reset(journey);
    this.offers.reset();
    this.open_phase(journey);
  }

  show_event(event: StarterEvent, journey: StarterJourney): void {
    if (event.type === 'phase') this.open_phase(journey);
    if (event.type === 'take') {
      this.sparks.burst(this.offers.take(event.amount, this.deck.position), Color(StarterPalette.PRIZE), 30);
    }
    if (!this.fight.visible) return;
    this.fight.show_event(event);
    this.hand.show_event(event, journey.fight);
  }

  show_state(world: StarterWorld): void {
    const journey = world.journey;
    const focus = this.focus.find(world);
    this.backdrop.show_shade(!this.fight.visible);
    if (this.map.visible) this.map.show_state(journey, world.tick);
    if (this.fight.visible) this.fight.show_state(journey.fight, world.tick);
    if (this.hand.visible) this.hand.show_state(world, focus);
    this.offers.show_state(journey, focus);
    this.button.show_state(journey);
    this.focus.show_state(focus, world.tick);
    this.sparks.advance();
    this.popups.advance();
    this.camera.advance(world.tick);
  }

  private open_phase(journey: StarterJourney): void {
    const phase = journey.phase;
    this.map.visible = phase === StarterJourney.Phase.MAP || phase === StarterJourney.Phase.TRAVEL;
    this.fight.visible = phase === StarterJourney.Phase.FIGHT || phase === StarterJourney.Phase.FIGHT_WON;
    this.hand.visible = this.fight.visible;
    this.map.queue_redraw();
    this.offers.deal(journey.offers);
    if (phase !== StarterJourney.Phase.FIGHT) return;
    this.fight.enter(journey.fight);
    this.hand.reset();
  }
}
