import { Tape } from '../../../core/tape';
import { type StarterMove } from '../content/cards';
import { StarterEnemies, type StarterEnemy } from '../content/enemies';
import { StarterEvents } from './events';

/** The hero or an enemy: health, block and burn. */
export class StarterFighter {
  id: int;
  hp: int;
  max_hp: int;
  block: int = 0;
  burn: int = 0;
  /** Only for an enemy: its index in `StarterEnemies.ALL`, and how far it is through its moves. */
  kind: int = 0;
  moves_made: int = 0;
  private events: StarterEvents;

  constructor(id: int, hp: int, events: StarterEvents) {
    this.id = id;
    this.hp = hp;
    this.max_hp = hp;
    this.events = events;
  }

  row(): StarterEnemy {
    return StarterEnemies.ALL[this.kind];
  }

  intent(): StarterMove {
    const moves = this.row().moves;
    return moves[this.moves_made % moves.length];
  }

  start_turn(): void {
    this.block = 0;
    if (this.burn === 0) return;
    this.events.add('burn', this.burn, this.id);
    this.lose_hp(this.burn);
    this.burn -= 1;
  }

  take_damage(damage: int): void {
    const absorbed = Math.min(damage, this.block);
    this.block -= absorbed;
    if (absorbed > 0) this.events.add('absorb', absorbed, this.id);
    if (absorbed === damage) return;
    this.events.add(this.id === StarterEvents.HERO ? 'hurt' : 'hit', damage - absorbed, this.id);
    this.lose_hp(damage - absorbed);
  }

  add_block(block: int): void {
    this.block += block;
    if (block > 0) this.events.add('block', block, this.id);
  }

  add_burn(burn: int): void {
    if (burn === 0 || this.hp === 0) return;
    this.burn += burn;
    this.events.add('ignite', burn, this.id);
  }

  /** `growth` raises both the health and its limit. */
  heal(hp: int, growth: int): void {
    this.max_hp += growth;
    const healed = Math.min(hp + growth, this.max_hp - this.hp);
    this.hp += healed;
    if (healed > 0) this.events.add('heal', healed, this.id);
  }

  sync(tape: Tape): void {
    this.hp = tape.whole(this.hp);
    this.max_hp = tape.whole(this.max_hp);
    this.block = tape.whole(this.block);
    this.burn = tape.whole(this.burn);
    this.kind = tape.whole(this.kind);
    this.moves_made = tape.whole(this.moves_made);
  }

  private lose_hp(hp: int): void {
    this.hp = Math.max(0, this.hp - hp);
    if (this.hp === 0) this.events.add('knockout', 0, this.id);
  }
}
