import { StarterCards } from '../../modes/starter/content/cards';
import { StarterEnemies } from '../../modes/starter/content/enemies';
import { StarterFight } from '../../modes/starter/rules/fight';
import { StarterJourney } from '../../modes/starter/rules/journey';
import { type StarterPlaceKind } from '../../modes/starter/rules/map';
import { type StarterSpot, type StarterSpotKind, StarterSpots } from '../../modes/starter/rules/spots';
import { StarterWorld } from '../../modes/starter/rules/world';
import { ModeRun } from '../mode_support/run';

/** Plays a run by taps and drags, which in a scene are real mouse or touch events. It can also arrange a situation. */
export class StarterPlayer {
  private static readonly LONGEST_WAIT_TICKS: int = 300;

  run: ModeRun;
  world: StarterWorld;
  journey: StarterJourney;
  fight: StarterFight;

  constructor(run: ModeRun) {
    this.run = run;
    this.world = run.simulation as StarterWorld;
    this.journey = this.world.journey;
    this.fight = this.journey.fight;
  }

  /** Taps the spot of that kind that comes `nth` in the cursor's order. */
  tap(kind: StarterSpotKind, nth: int = 0): void {
    const spot = this.spot(kind, nth);
    this.run.tap(spot.x, spot.y);
    this.wait();
  }

  drag(slot: int, x: int, y: int): void {
    const card = this.spot('card', slot);
    this.run.drag(card.x, card.y, x, y);
  }

  /** Until there is something to choose, or the run is over. */
  wait(): void {
    for (const _tick of range(StarterPlayer.LONGEST_WAIT_TICKS)) {
      if (this.run.is_over() || this.world.controls.spots().length > 0) return;
      this.run.step(0);
    }
  }

  /** Stands the hero before the first place of that kind, and taps it. */
  visit(kind: StarterPlaceKind): void {
    const places = this.journey.places;
    const goal = places.findIndex((place) => place.kind === kind);
    this.journey.trail = [places.findIndex((place) => place.exits.includes(goal))];
    this.tap('place', this.journey.place().exits.indexOf(goal));
  }

  /** Enters a fight against those enemies, with those cards in hand and ten Thumps in the deck. */
  arrange_fight(enemies: string[], hand: string[]): void {
    this.visit('fight');
    const kinds = enemies.map((title) => StarterEnemies.ALL.findIndex((row) => row.title === title));
    this.fight.start(
      range(10).map(() => this.card_named('Thump')),
      kinds,
    );
    this.fight.piles.hand = hand.map((title) => this.card_named(title));
    this.world.take_events();
  }

  /** Leaves each enemy with 1 health, and plays a card that hits them all. */
  win_fight(): void {
    for (const enemy of this.fight.enemies) enemy.hp = 1;
    this.fight.piles.hand[0] = this.card_named('Ear Spin');
    this.tap('card');
  }

  lose_fight(): void {
    this.journey.hero.hp = 1;
    for (const _turn of range(3)) if (!this.run.is_over()) this.tap('end_turn');
  }

  private card_named(title: string): int {
    return StarterCards.ALL.findIndex((card) => card.title === title);
  }

  private spot(kind: StarterSpotKind, nth: int): StarterSpot {
    const spots = kind === 'enemy' ? this.world.controls.spots() : StarterSpots.open(this.journey);
    return spots.filter((spot) => spot.kind === kind)[nth];
  }
}
