// Hearts, lives, rewards, and the length of each pause in a run.

export interface PlatformerDifficulty {
  hearts: int;
  lives: int;
}

export const DIFFICULTIES: Record<string, PlatformerDifficulty> = {
  easy: { hearts: 5, lives: 9 },
  normal: { hearts: 3, lives: 5 },
  hard: { hearts: 2, lives: 3 },
};

export const COINS_PER_LIFE: int = 50;
/** Indexed by how many goals were met: the par time, every gem, and no life lost. */
export const RANKS: string[] = ['C', 'B', 'A', 'S'];

export const FALL_TICKS: int = 56;
export const CLEAR_TICKS: int = 270;
/** Jump skips the level's results card once the card has been up this long. */
export const CLEAR_SKIP_TICKS: int = 80;
/** The length of the iris wipe at the end of a fall or a level. */
export const CLOSING_TICKS: int = 22;
