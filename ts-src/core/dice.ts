import { posmod, range } from './math';
import { Tape } from './tape';

/** A seeded Lehmer generator, whose products stay under 2^53 and so agree on Node and in Godot. */
export class Dice {
  private static readonly MODULUS: int = 2147483647;

  private state: int = 1;

  constructor(start: int) {
    this.state = posmod(start, Dice.MODULUS - 1) + 1;
    // Neighbouring seeds give related numbers, so the state is mixed first.
    for (const _round of range(4)) this.state = ((this.advance() ^ 0x5bd1e995) % (Dice.MODULUS - 1)) + 1;
  }

  /** From 0 up to, but not including, 1. */
  fraction(): float {
    return (this.advance() - 1) / (Dice.MODULUS - 1);
  }

  chance(odds: float): boolean {
    return this.fraction() < odds;
  }

  between(low: float, high: float): float {
    return low + (high - low) * this.fraction();
  }

  /** Both ends included. */
  roll(low: int, high: int): int {
    return low + Math.floor(this.fraction() * (high - low + 1));
  }

  sync(tape: Tape): void {
    this.state = tape.whole(this.state);
  }

  private advance(): int {
    this.state = (this.state * 48271) % Dice.MODULUS;
    return this.state;
  }
}
