import { StarterLayout } from '../content/layout';
import { type StarterEvent, StarterEvents } from '../rules/events';
import { StarterFight } from '../rules/fight';
import { type StarterSpot, StarterSpots } from '../rules/spots';
import { StarterWorld } from '../rules/world';
import { StarterBadge } from './badge';
import { StarterCardView } from './card_view';

/** The fan of cards, with the energy and the two piles. */
export class StarterHandView extends Node2D {
  /** For each slot from the middle: the tilt in radians, and the drop, which grows as its square. */
  private static readonly FAN_TILT: float = 0.045;
  private static readonly FAN_DROP_PX: float = 3.5;
  private static readonly LIFT_PX: float = 34.0;
  private static readonly UNAFFORDABLE: Color = Color(0.56, 0.53, 0.62);

  /** The hand's cards by slot, and then spares, which may still be flying away. */
  cards: StarterCardView[] = [];

  @onready private energy: StarterBadge = this.get_node('Energy') as StarterBadge;
  @onready private draw_pile: StarterBadge = this.get_node('DrawPile') as StarterBadge;
  @onready private discards: StarterBadge = this.get_node('Discards') as StarterBadge;

  reset(): void {
    this.cards = this.get_node('Cards')!
      .get_children()
      .map((child) => child as StarterCardView);
    for (const card of this.cards) card.put_away();
  }

  show_event(event: StarterEvent, fight: StarterFight): void {
    if (event.type === 'draw') {
      this.cards[event.amount].deal(fight.card_in(event.amount), this.draw_pile.position);
    } else if (event.type === 'play') {
      const is_on_hero = event.who === StarterEvents.HERO;
      const x: int = is_on_hero ? StarterLayout.HERO_X : StarterSpots.enemy(event.who, fight.enemies.length).x;
      const [played] = this.cards.splice(event.amount, 1);
      played.send(Vector2(x, StarterLayout.GROUND_Y - 60.0), 0.0, is_on_hero ? -0.6 : 0.6);
      this.cards.push(played);
    } else if (event.type === 'refuse') {
      this.cards[event.amount].rotation = 0.35;
      this.energy.scale = Vector2(1.5, 1.5);
    } else if (event.type === 'end_turn') {
      for (const card of this.cards) if (!card.is_leaving()) card.send(this.discards.position, 0.0, 0.8);
    }
  }

  show_state(world: StarterWorld, focus: StarterSpot | undefined): void {
    const fight = world.journey.fight;
    const controls = world.controls;
    const { x, y } = controls.pointer;
    const count = fight.piles.hand.length;
    for (const slot of range(count)) {
      const card = this.cards[slot];
      const spot = StarterSpots.card(slot, count);
      const from_middle = slot - (count - 1) / 2.0;
      const is_held = slot === controls.held;
      const is_lifted = is_held || (focus?.kind === 'card' && focus.index === slot);
      const drop = StarterHandView.FAN_DROP_PX * from_middle * from_middle;
      // A dragged card hangs below the pointer, and is small, so that its target can be seen.
      if (is_held && controls.is_dragging_card()) card.send(Vector2(x - 60.0, y + 80.0), 0.6, 0.3);
      else if (is_lifted) card.send(Vector2(spot.x, spot.y - StarterHandView.LIFT_PX * (is_held ? 1.6 : 1.0)), 1.14);
      else card.send(Vector2(spot.x, spot.y + drop), 1.0, StarterHandView.FAN_TILT * from_middle);
      card.z_index = is_lifted ? count : slot;
      card.modulate = fight.can_afford(slot) ? Color.WHITE : StarterHandView.UNAFFORDABLE;
    }
    for (const card of this.cards) card.advance();
    this.energy.show_amount(fight.energy);
    this.draw_pile.show_amount(fight.piles.draw.length);
    this.discards.show_amount(fight.piles.discard.length);
  }
}
