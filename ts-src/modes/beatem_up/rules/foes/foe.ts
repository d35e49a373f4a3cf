import { Tape } from '../../../../core/tape';
import { Move } from '../../content/specs';
import { BrawlBody } from '../body';
import { BrawlPlayer } from '../hero/player';
import { BrawlWorld } from '../world';

/** What enemies and bosses share. `BrawlStrike` asks the four questions below, in their order. */
export abstract class BrawlFoe extends BrawlBody {
  /** Its row in the campaign's enemies, or in its bosses. */
  row: int = 0;
  hp: int = 0;
  /** The world tick on which it was last hit. */
  flash_tick: int = 0;
  /** The world tick on which it last blocked a blow. */
  block_tick: int = 0;
  /** The seat of whoever hit it last. */
  rival_seat: int = 0;

  abstract is_reached(source: BrawlBody, move: Move): boolean;

  /** Its chance to dodge or deflect the blow. `way` is the way that the blow pushes. */
  abstract turns_aside(world: BrawlWorld, move: Move, way: int): boolean;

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
    this.rival_seat = tape.whole(this.rival_seat);
  }
}
