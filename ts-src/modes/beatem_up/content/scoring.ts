/** Points, the combo multiplier, and a district's rank. */
export class BrawlScoring extends RefCounted {
  static readonly HIT_POINTS: int = 10;
  static readonly PROP_POINTS: int = 25;
  static readonly HITS_PER_MULTIPLIER: int = 10;
  static readonly MAX_MULTIPLIER: int = 4;
  /** A combo also ends after this long in a fight without a hit. */
  static readonly COMBO_LAPSE_TICKS: int = 300;

  static readonly RANKS: string[] = ['D', 'C', 'B', 'A', 'S'];
  /** The least merit for each rank after D. */
  static readonly RANK_MERITS: int[] = [30, 50, 70, 90];
  static readonly BASE_MERIT: int = 60;
  static readonly MERIT_PER_HURT: int = -15;
  static readonly MERIT_UNDER_PAR: int = 10;
  /** The best combo earns a merit for every two hits, up to this many. */
  static readonly MAX_COMBO_MERIT: int = 25;
}
