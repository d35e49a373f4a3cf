/** Plays one seat of a simulation, through input frames alone. */
export abstract class Bot {
  static readonly NAMES: string[] = ['expert', 'average', 'novice', 'masher'];

  /** Called once before each step. */
  abstract next_frame(): int;
}
