import { Tape } from '../../../../core/tape';
import { Move } from '../../content/specs';
import { BrawlBody } from '../body';
import { BrawlPlayer } from '../hero/player';
import { BrawlWorld } from '../world';

/** What enemies and bosses share. `BrawlStrike` calls the four abstract methods in the order below. */
export abstract class BrawlFoe extends BrawlBody {
  /** Its row in the campaign's enemies, or in its bosses. */
  row: int = 0;
  hp: int = 0;
  /** The world tick on which it was last hit. */
  flash_tick: int = 0;
  /** The world tick on which it last blocked a hit. */
  block_tick: int = 0;
  /** The seat of whoever hit it last. */
  attacker_seat: int = 0;

  abstract is_reached(source: BrawlBody, move: Move): boolean;

  /** True when the foe dodges or blocks the move. `way` is the direction in which the hit would push it. */
  abstract deflects(world: BrawlWorld, move: Move, way: int): boolean;

  abstract damage_from(move: Move, damage: int): int;

  /** Called with the damage already taken off. */
  abstract react(world: BrawlWorld, player: BrawlPlayer, move: Move, way: int): void;

  block(world: BrawlWorld, reason: string): void {
    this.block_tick = world.tick;
    world.events.cue('deflect', this, reason);
  }

  sync(tape: Tape): void {
    super.sync(tape);
    this.hp = tape.whole(this.hp);
    this.flash_tick = tape.whole(this.flash_tick);
    this.block_tick = tape.whole(this.block_tick);
    this.attacker_seat = tape.whole(this.attacker_seat);
  }
}
