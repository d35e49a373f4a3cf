import { lerpf, range, roundi } from '../../../core/math';
import { StarterLayout } from '../content/layout';
import { StarterFight } from './fight';
import { StarterJourney } from './journey';
import { type StarterPlace } from './map';

export type StarterSpotKind = 'place' | 'card' | 'enemy' | 'end_turn' | 'offer' | 'skip';

/** Something that the player can choose, and the rectangle around its middle that a tap must hit. */
export interface StarterSpot {
  kind: StarterSpotKind;
  /** A place's index, a card's or offer's slot, or an enemy's id. */
  index: int;
  x: int;
  y: int;
  width: int;
  height: int;
}

/** Lays the choices out. The controls, the bots and the view all find things here, so they cannot disagree. */
export class StarterSpots {
  /** What can be chosen now, in the cursor's order. */
  static open(journey: StarterJourney): StarterSpot[] {
    if (journey.is_pausing()) return [];
    const { phase, places, offers, fight } = journey;
    if (phase === StarterJourney.Phase.MAP)
      return journey.place().exits.map((exit) => StarterSpots.place(places, exit));
    if (phase === StarterJourney.Phase.OFFER) {
      return [...range(offers.length).map((slot) => StarterSpots.offer(slot, offers.length)), StarterSpots.skip()];
    }
    if (phase !== StarterJourney.Phase.FIGHT || !fight.is_hero_turn() || fight.is_won()) return [];
    const count = fight.piles.hand.length;
    return [...range(count).map((slot) => StarterSpots.card(slot, count)), StarterSpots.end_turn()];
  }

  static targets(fight: StarterFight): StarterSpot[] {
    return fight.standing().map((enemy) => StarterSpots.enemy(enemy.id, fight.enemies.length));
  }

  /** Where spots overlap, the later one is on top. */
  static at(spots: StarterSpot[], x: int, y: int): StarterSpot | undefined {
    return spots.findLast((spot) => 2 * Math.abs(x - spot.x) <= spot.width && 2 * Math.abs(y - spot.y) <= spot.height);
  }

  static place(places: StarterPlace[], index: int): StarterSpot {
    const { floor, across } = places[index];
    const along = floor / places[places.length - 1].floor;
    const x = lerpf(StarterLayout.START_X, StarterLayout.BOSS_X, along) + across * StarterLayout.SPREAD_X;
    const y = lerpf(StarterLayout.START_Y, StarterLayout.BOSS_Y, along) + across * StarterLayout.SPREAD_Y;
    return spot_of('place', index, x, y, StarterLayout.PLACE_SIZE, StarterLayout.PLACE_SIZE);
  }

  static card(slot: int, count: int): StarterSpot {
    const spacing = Math.min(StarterLayout.CARD_WIDTH, StarterLayout.HAND_SPAN / Math.max(1, count - 1));
    const x = StarterLayout.WIDTH / 2 + from_middle(slot, count) * spacing;
    return spot_of('card', slot, x, StarterLayout.HAND_Y, StarterLayout.CARD_WIDTH, StarterLayout.CARD_HEIGHT);
  }

  static enemy(id: int, count: int): StarterSpot {
    const x = StarterLayout.PACK_X + from_middle(id, count) * StarterLayout.ENEMY_SPACING;
    const y = StarterLayout.GROUND_Y - StarterLayout.ENEMY_HEIGHT / 4;
    return spot_of('enemy', id, x, y, StarterLayout.ENEMY_SPACING, StarterLayout.ENEMY_HEIGHT);
  }

  static offer(slot: int, count: int): StarterSpot {
    const x = StarterLayout.WIDTH / 2 + from_middle(slot, count) * StarterLayout.OFFER_SPACING;
    const width = StarterLayout.CARD_WIDTH * StarterLayout.OFFER_SCALE;
    return spot_of(
      'offer',
      slot,
      x,
      StarterLayout.OFFER_Y,
      width,
      StarterLayout.CARD_HEIGHT * StarterLayout.OFFER_SCALE,
    );
  }

  static end_turn(): StarterSpot {
    return button_at('end_turn', StarterLayout.END_TURN_X, StarterLayout.END_TURN_Y);
  }

  static skip(): StarterSpot {
    return button_at('skip', StarterLayout.WIDTH / 2, StarterLayout.SKIP_Y);
  }
}

function from_middle(index: int, count: int): float {
  return index - (count - 1) / 2;
}

function button_at(kind: StarterSpotKind, x: float, y: float): StarterSpot {
  return spot_of(kind, 0, x, y, StarterLayout.BUTTON_WIDTH, StarterLayout.BUTTON_HEIGHT);
}

function spot_of(kind: StarterSpotKind, index: int, x: float, y: float, width: float, height: float): StarterSpot {
  return { kind, index, x: roundi(x), y: roundi(y), width: roundi(width), height: roundi(height) };
}
