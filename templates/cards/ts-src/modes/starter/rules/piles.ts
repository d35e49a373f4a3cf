import { Dice } from '../../../core/dice';
import { range } from '../../../core/math';
import { Tape } from '../../../core/tape';

/** A deck during a fight. Each list holds indices of `StarterCards.ALL`. */
export class StarterPiles {
  draw: int[] = [];
  hand: int[] = [];
  discard: int[] = [];

  /** A Fisher-Yates shuffle of a copy. */
  static shuffled(items: int[], dice: Dice): int[] {
    const result = items.slice();
    for (const index of range(result.length - 1, 0, -1)) {
      const other = dice.roll(0, index);
      [result[index], result[other]] = [result[other], result[index]];
    }
    return result;
  }

  reset(deck: int[], dice: Dice): void {
    this.draw = StarterPiles.shuffled(deck, dice);
    this.hand = [];
    this.discard = [];
  }

  /** An empty draw pile is refilled from the discards. False when both are empty. */
  draw_one(dice: Dice): boolean {
    if (this.draw.length === 0) {
      this.draw = StarterPiles.shuffled(this.discard, dice);
      this.discard = [];
    }
    if (this.draw.length === 0) return false;
    this.hand.push(this.draw.pop()!);
    return true;
  }

  discard_hand(): void {
    this.discard.push(...this.hand);
    this.hand = [];
  }

  sync(tape: Tape): void {
    this.draw = tape.wholes(this.draw);
    this.hand = tape.wholes(this.hand);
    this.discard = tape.wholes(this.discard);
  }
}
