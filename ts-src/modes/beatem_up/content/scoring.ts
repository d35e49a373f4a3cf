// Points, the combo multiplier, and a district's rank.

export const HIT_POINTS: int = 10;
export const PROP_POINTS: int = 25;
export const HITS_PER_MULTIPLIER: int = 10;
export const MAX_MULTIPLIER: int = 4;
/** A combo also ends after this long in a fight without a hit. */
export const COMBO_LAPSE_TICKS: int = 300;

export const RANKS: string[] = ['D', 'C', 'B', 'A', 'S'];
/** The least merit for each rank after D. */
export const RANK_MERITS: int[] = [30, 50, 70, 90];
export const BASE_MERIT: int = 60;
export const MERIT_PER_HURT: int = -15;
export const MERIT_UNDER_PAR: int = 10;
/** The best combo earns a merit for every two hits, up to this many. */
export const MAX_COMBO_MERIT: int = 25;
