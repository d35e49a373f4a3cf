/** An input frame is one int per player and tick: the sum of the buttons that are held, and of any `PointerFrames`. */
export class Buttons {
  static readonly LEFT: int = 1;
  static readonly RIGHT: int = 2;
  static readonly UP: int = 4;
  static readonly DOWN: int = 8;
  static readonly JUMP: int = 16;
  static readonly ATTACK: int = 32;
  static readonly PICKUP: int = 64;
  static readonly DODGE: int = 128;
  static readonly SPECIAL: int = 256;
  /** Takes an empty seat in mid-run. Like the two that follow, it is sent by the session and bound to no key. */
  static readonly JOIN: int = 512;
  static readonly LEAVE: int = 1024;
  /** Plays on after a defeat, in a game that allows it. */
  static readonly RETRY: int = 2048;
  /** As replays and input actions spell them, lowest bit first. */
  static readonly NAMES: string[] = ['left', 'right', 'up', 'down', 'jump', 'attack', 'pickup', 'dodge', 'special'];
  /** The names of the bits that follow, which only replays spell. */
  static readonly SESSION_NAMES: string[] = ['join', 'leave', 'retry'];

  static holds(frame: int, button: int): boolean {
    return (frame & button) !== 0;
  }

  /** -1, 0 or 1. Opposite buttons cancel. */
  static axis(frame: int, negative: int, positive: int): int {
    return ((frame & positive) === 0 ? 0 : 1) - ((frame & negative) === 0 ? 0 : 1);
  }
}
