import { Dice } from '../../../core/dice';
import { range } from '../../../core/math';
import { Tape } from '../../../core/tape';
import { type StarterCard, StarterCards } from '../content/cards';
import { StarterEnemies } from '../content/enemies';
import { StarterTuning } from '../content/tuning';
import { StarterEvents } from './events';
import { StarterFighter } from './fighter';
import { StarterPiles } from './piles';

/** The turns of a fight. The hero spends energy on cards, and then each enemy makes the move that it showed. */
export class StarterFight {
  hero: StarterFighter;
  /** A beaten enemy stays in the list, so that ids do not change. */
  enemies: StarterFighter[] = [];
  piles: StarterPiles = new StarterPiles();
  energy: int = 0;
  turn: int = 0;
  /** The hero's id on the hero's turn. After that, enemies with a lower id than this have moved. */
  actor: int = StarterEvents.HERO;
  private dice: Dice;
  private events: StarterEvents;

  constructor(hero: StarterFighter, dice: Dice, events: StarterEvents) {
    this.hero = hero;
    this.dice = dice;
    this.events = events;
  }

  /** `kinds` are indices of `StarterEnemies.ALL`. */
  start(deck: int[], kinds: int[]): void {
    this.enemies = [];
    for (const kind of kinds) {
      const enemy = new StarterFighter(this.enemies.length, StarterEnemies.ALL[kind].hp, this.events);
      enemy.kind = kind;
      // Enemies of one kind start on different moves.
      enemy.moves_made = enemy.id;
      this.enemies.push(enemy);
    }
    this.piles.reset(deck, this.dice);
    this.turn = 0;
    this.start_hero_turn();
  }

  standing(): StarterFighter[] {
    return this.enemies.filter((enemy) => enemy.hp > 0);
  }

  is_won(): boolean {
    return this.standing().length === 0;
  }

  is_hero_turn(): boolean {
    return this.actor === StarterEvents.HERO;
  }

  card_in(slot: int): StarterCard {
    return StarterCards.ALL[this.piles.hand[slot]];
  }

  can_afford(slot: int): boolean {
    return this.card_in(slot).cost <= this.energy;
  }

  damage_to(enemy: StarterFighter, card: StarterCard): int {
    return card.damage + (enemy.burn > 0 ? card.bonus : 0);
  }

  /** Plays an affordable card. `target` is a standing enemy's id, which only an aimed card uses. */
  play_card(slot: int, target: int): void {
    const card = this.card_in(slot);
    const [played] = this.piles.hand.splice(slot, 1);
    const is_attack = card.damage + card.burn > 0;
    this.energy += card.energy - card.cost;
    this.events.add('play', slot, is_attack ? target : this.hero.id);
    if (is_attack) this.events.add('attack');
    for (const enemy of this.standing()) {
      if (card.hits_all || enemy.id === target) this.strike(enemy, card);
    }
    this.hero.add_block(card.block);
    this.hero.heal(card.heal, card.max_hp);
    this.draw_cards(card.draw);
    // Last, so that a card cannot draw itself.
    this.piles.discard.push(played);
  }

  end_turn(): void {
    this.piles.discard_hand();
    this.actor = 0;
    this.events.add('end_turn', this.turn);
  }

  /** Plays the next standing enemy's turn or, after the last, starts the hero's. */
  next_turn(): void {
    const enemy = this.standing().find((other) => other.id >= this.actor);
    if (enemy === undefined) return this.start_hero_turn();
    this.actor = enemy.id + 1;
    enemy.start_turn();
    if (enemy.hp === 0) return;
    const move = enemy.intent();
    enemy.moves_made += 1;
    if (move.damage + move.burn > 0) this.events.add('attack', 0, enemy.id);
    this.hero.take_damage(move.damage);
    this.hero.add_burn(move.burn);
    enemy.add_block(move.block);
  }

  sync(tape: Tape): void {
    const count = tape.whole(this.enemies.length);
    if (tape.is_reading) this.enemies = range(count).map((id) => new StarterFighter(id, 0, this.events));
    for (const enemy of this.enemies) enemy.sync(tape);
    this.piles.sync(tape);
    this.energy = tape.whole(this.energy);
    this.turn = tape.whole(this.turn);
    this.actor = tape.whole(this.actor);
  }

  private start_hero_turn(): void {
    this.actor = StarterEvents.HERO;
    this.turn += 1;
    this.energy = StarterTuning.ENERGY;
    this.events.add('turn', this.turn);
    this.hero.start_turn();
    this.draw_cards(StarterTuning.HAND_SIZE);
  }

  private strike(enemy: StarterFighter, card: StarterCard): void {
    const damage = this.damage_to(enemy, card);
    if (damage > card.damage) this.events.add('payoff', card.bonus, enemy.id);
    enemy.take_damage(damage);
    enemy.add_burn(card.burn);
  }

  private draw_cards(count: int): void {
    for (const _card of range(Math.min(count, StarterTuning.MAX_HAND_SIZE - this.piles.hand.length))) {
      if (this.piles.draw_one(this.dice)) this.events.add('draw', this.piles.hand.length - 1);
    }
  }
}
