/** What the whole window needs to know of a run's input. It is apart from `InputDevices`, which the hub need not compile. */
export abstract class RunInput extends Node {
  /** That of the run on the screen. */
  static current: RunInput | null = null;

  /** Whether the game takes taps and drags. */
  is_pointing: boolean = false;

  /** Whether presses reach the game, and not a menu. */
  abstract is_live(): boolean;

  /** Whether several people are playing just now, each with a device of their own. */
  abstract is_shared_play(): boolean;
}
