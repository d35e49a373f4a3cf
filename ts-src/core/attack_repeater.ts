import { Buttons } from './buttons';

/** Hold to attack: turns a held attack button into a press every few ticks, before the frame is recorded. */
export class AttackRepeater {
  /** Shorter than any attack, so the next press is always buffered. */
  private static readonly PERIOD_TICKS: int = 12;

  private held_ticks: int = 0;

  repeat(frame: int): int {
    this.held_ticks = Buttons.holds(frame, Buttons.ATTACK) ? this.held_ticks + 1 : 0;
    if (this.held_ticks < AttackRepeater.PERIOD_TICKS) return frame;
    this.held_ticks = 0;
    return frame - Buttons.ATTACK;
  }
}
