import { Dice } from '../../../core/dice';
import { range } from '../../../core/math';
import { RunSetup } from '../../../core/run_setup';
import { Tape } from '../../../core/tape';
import { StarterCards } from '../content/cards';
import { StarterEnemies } from '../content/enemies';
import { StarterTuning } from '../content/tuning';
import { StarterEvents } from './events';
import { StarterFight } from './fight';
import { StarterFighter } from './fighter';
import { StarterMap, type StarterPlace } from './map';
import { StarterPiles } from './piles';

/** A run across the map: travel to a place, fight or camp there, take one of its offers, and travel on. */
export class StarterJourney {
  phase: StarterJourney.Phase = StarterJourney.Phase.MAP;
  /** Follows from the seed and never changes, so it is not synced. */
  places: StarterPlace[];
  /** The places visited. The hero is at the last. */
  trail: int[] = [0];
  /** Both hold indices of `StarterCards.ALL`. */
  deck: int[] = [];
  offers: int[] = [];
  hero: StarterFighter;
  fight: StarterFight;
  score: int = 0;
  private wait_ticks: int = 0;
  private dice: Dice;
  private events: StarterEvents;

  constructor(setup: RunSetup, events: StarterEvents) {
    this.events = events;
    this.dice = new Dice(setup.run_seed);
    this.places = StarterMap.make_verified(this.dice);
    const hp = StarterTuning.HERO_HP[setup.difficulty] + setup.extra_hearts * StarterTuning.HP_PER_EXTRA_HEART;
    this.hero = new StarterFighter(StarterEvents.HERO, hp, events);
    this.fight = new StarterFight(this.hero, this.dice, events);
    for (const card of range(StarterCards.ALL.length)) {
      for (const _copy of range(StarterCards.ALL[card].copies)) this.deck.push(card);
    }
  }

  /** Plays whatever needs no choice from the player. */
  step(): void {
    this.wait_ticks = Math.max(0, this.wait_ticks - 1);
    if (this.wait_ticks > 0) return;
    if (this.phase === StarterJourney.Phase.TRAVEL) this.arrive();
    else if (this.phase === StarterJourney.Phase.FIGHT_WON) this.offer_cards();
    else if (this.phase === StarterJourney.Phase.FIGHT) this.step_fight();
  }

  place(): StarterPlace {
    return this.places[this.trail[this.trail.length - 1]];
  }

  is_pausing(): boolean {
    return this.wait_ticks > 0;
  }

  is_won(): boolean {
    return this.phase === StarterJourney.Phase.FIGHT_WON && this.place().kind === 'boss';
  }

  is_lost(): boolean {
    return this.hero.hp === 0;
  }

  /** `place` is one of this place's exits. */
  travel(place: int): void {
    this.trail.push(place);
    this.events.add('travel', place);
    this.enter(StarterJourney.Phase.TRAVEL, StarterTuning.TRAVEL_TICKS);
  }

  end_turn(): void {
    this.fight.end_turn();
    this.wait_ticks = StarterTuning.BEAT_TICKS;
  }

  take_offer(slot: int): void {
    const card = StarterCards.ALL[this.offers[slot]];
    if (card.source === 'camp') this.hero.heal(card.heal, card.max_hp);
    else this.deck.push(this.offers[slot]);
    this.events.add('take', slot);
    this.leave();
  }

  leave(): void {
    this.offers = [];
    this.enter(StarterJourney.Phase.MAP);
  }

  sync(tape: Tape): void {
    this.phase = tape.whole(this.phase);
    this.trail = tape.wholes(this.trail);
    this.deck = tape.wholes(this.deck);
    this.offers = tape.wholes(this.offers);
    this.score = tape.whole(this.score);
    this.wait_ticks = tape.whole(this.wait_ticks);
    this.hero.sync(tape);
    this.fight.sync(tape);
    this.dice.sync(tape);
  }

  /** The only way to change phase, so that the view hears of each change. */
  private enter(phase: StarterJourney.Phase, wait_ticks: int = StarterTuning.BEAT_TICKS): void {
    this.phase = phase;
    this.wait_ticks = wait_ticks;
    this.events.add('phase', phase);
  }

  private arrive(): void {
    const { kind, floor } = this.place();
    if (kind === 'camp') return this.offer_cards();
    const rows = StarterEnemies.ALL;
    const pool = range(rows.length).filter((row) => rows[row].place === kind && rows[row].first_floor <= floor);
    const count = kind === 'fight' ? StarterTuning.PACK_SIZES[Math.min(floor, StarterTuning.PACK_SIZES.length) - 1] : 1;
    this.enter(StarterJourney.Phase.FIGHT);
    this.fight.start(this.deck, StarterPiles.shuffled(pool, this.dice).slice(0, count));
  }

  private step_fight(): void {
    if (this.fight.is_won()) return this.win_fight();
    if (this.fight.is_hero_turn()) return;
    this.fight.next_turn();
    if (!this.fight.is_hero_turn()) this.wait_ticks = StarterTuning.ENEMY_TICKS;
  }

  private win_fight(): void {
    let hp = this.place().kind === 'boss' ? this.hero.hp : 0;
    for (const enemy of this.fight.enemies) hp += enemy.max_hp;
    this.score += hp * StarterTuning.POINTS_PER_HP;
    this.events.add('win', hp * StarterTuning.POINTS_PER_HP);
    this.hero.block = 0;
    this.hero.burn = 0;
    this.enter(StarterJourney.Phase.FIGHT_WON, StarterTuning.WIN_TICKS);
  }

  private offer_cards(): void {
    const pool = range(StarterCards.ALL.length).filter((card) => StarterCards.ALL[card].source === this.place().kind);
    this.offers = StarterPiles.shuffled(pool, this.dice).slice(0, StarterTuning.OFFERS);
    this.enter(StarterJourney.Phase.OFFER);
  }
}

export namespace StarterJourney {
  export enum Phase {
    MAP,
    TRAVEL,
    FIGHT,
    FIGHT_WON,
    /** A reward or a camp. */
    OFFER,
  }
}
