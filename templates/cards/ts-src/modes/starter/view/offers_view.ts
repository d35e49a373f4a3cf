import { StarterCards } from '../content/cards';
import { StarterLayout } from '../content/layout';
import { StarterPalette } from '../content/palette';
import { StarterJourney } from '../rules/journey';
import { type StarterSpot, StarterSpots } from '../rules/spots';
import { StarterCardView } from './card_view';

/** The cards of a reward or a camp, over rays of light. */
export class StarterOffersView extends Node2D {
  private static readonly RAYS: int = 14;
  private static readonly RAY_PX: float = 620.0;

  private cards: StarterCardView[] = [];
  private turn: float = 0.0;

  _draw(): void {
    if (this.self_modulate.a < 0.02) return;
    const light = Color(StarterPalette.HORIZON);
    const colours = PackedColorArray([Color(light, 0.55), Color(light, 0.0), Color(light, 0.0)]);
    this.draw_set_transform(Vector2(StarterLayout.WIDTH / 2.0, StarterLayout.OFFER_Y), this.turn);
    for (const ray of range(StarterOffersView.RAYS)) {
      const tip = Vector2(StarterOffersView.RAY_PX, 0.0).rotated((TAU * ray) / StarterOffersView.RAYS);
      this.draw_polygon(PackedVector2Array([Vector2.ZERO, tip, tip.rotated(0.22)]), colours);
    }
  }

  reset(): void {
    this.cards = this.get_children().map((child) => child as StarterCardView);
    for (const card of this.cards) card.put_away();
  }

  /** Call it as each phase begins. Any cards of the last offer shrink away. */
  deal(offers: int[]): void {
    for (const card of this.cards) if (!card.is_leaving()) card.send(card.position);
    const middle = Vector2(StarterLayout.WIDTH / 2.0, StarterLayout.OFFER_Y);
    for (const slot of range(offers.length)) this.cards[slot].deal(StarterCards.ALL[offers[slot]], middle);
  }

  /** Sends the chosen card to `goal`, and returns where it was. */
  take(slot: int, goal: Vector2): Vector2 {
    this.cards[slot].send(goal);
    return this.cards[slot].position;
  }

  show_state(journey: StarterJourney, focus: StarterSpot | undefined): void {
    const count = journey.offers.length;
    for (const slot of range(count)) {
      const spot = StarterSpots.offer(slot, count);
      const lift: float = focus?.kind === 'offer' && focus.index === slot ? 1.0 : 0.0;
      this.cards[slot].send(Vector2(spot.x, spot.y - 16.0 * lift), StarterLayout.OFFER_SCALE + 0.1 * lift);
    }
    for (const card of this.cards) card.advance();
    this.turn += 0.003;
    this.self_modulate = this.self_modulate.lerp(Color(Color.WHITE, count > 0 ? 1.0 : 0.0), 0.2);
    this.queue_redraw();
  }
}
