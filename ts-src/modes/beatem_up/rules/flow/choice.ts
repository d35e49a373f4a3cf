import { Buttons } from '../../../../core/buttons';
import { posmod } from '../../../../core/math';
import { Tape } from '../../../../core/tape';
import { BrawlWorld } from '../world';

/** One card of a choice. `picture` names an item or an actor's sheet. */
export interface ChoiceOption {
  title: string;
  text: string;
  picture: string;
}

/** A menu between fights. It is a rule and takes input frames, so a replay makes the same choice. Any player can use it. */
export class BrawlChoice {
  static readonly COLUMNS: int = 4;
  static readonly CONFIRM_BUTTONS: int = Buttons.ATTACK + Buttons.JUMP;
  /** Someone still pressing attack as the cards come up must not pick one by accident. */
  static readonly LOCKED_TICKS: int = 40;

  cursor: int = 0;
  private held: int = 0;

  /** True once the card under the cursor is taken. */
  step(world: BrawlWorld, clock: int): boolean {
    let frame: int = 0;
    for (const player of world.players) frame = frame | player.controls.held;
    const pressed: int = clock <= 1 ? 0 : frame & ~this.held;
    this.held = frame;
    const count = world.variant.options(world).length;
    const row_step: int = count > BrawlChoice.COLUMNS ? BrawlChoice.COLUMNS : 0;
    const moved =
      Buttons.axis(pressed, Buttons.LEFT, Buttons.RIGHT) + Buttons.axis(pressed, Buttons.UP, Buttons.DOWN) * row_step;
    this.cursor = posmod(this.cursor + moved, count);
    if (moved !== 0) world.events.cue('cursor', world.leader(), '', this.cursor);
    return clock >= BrawlChoice.LOCKED_TICKS && Buttons.holds(pressed, BrawlChoice.CONFIRM_BUTTONS);
  }

  sync(tape: Tape): void {
    this.cursor = tape.whole(this.cursor);
    this.held = tape.whole(this.held);
  }
}
