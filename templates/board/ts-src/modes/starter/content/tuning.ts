/** The numbers that all levels share. */
export class StarterTuning {
  /** Raise this whenever the same inputs would play out differently, so that an old replay is reported as old. */
  static readonly RULES_VERSION: int = 1;

  static readonly SHORTEST_LINE: int = 3;
  /** Times the match's place in its chain. */
  static readonly GEM_POINTS: int = 10;
  static readonly SPARE_MOVE_POINTS: int = 50;
  static readonly SPARE_MOVES: Record<string, int> = { easy: 9, normal: 4, hard: 0 };
  static readonly MOVES_PER_EXTRA_HEART: int = 2;

  /** How many deals are tried before a level's fallback. */
  static readonly MAX_DEALS: int = 12;
  /** To the solver, a gem that is on order is worth this many others. */
  static readonly ORDER_WORTH: int = 5;

  /** A swap that is asked for this long before the board comes to rest is still made. */
  static readonly SWAP_BUFFER_TICKS: int = 12;
  static readonly SWAP_TICKS: int = 9;
  static readonly REFUSE_TICKS: int = 14;
  static readonly POP_TICKS: int = 13;
  static readonly FALL_TICKS: int = 20;
  static readonly CLEARED_TICKS: int = 80;
}
