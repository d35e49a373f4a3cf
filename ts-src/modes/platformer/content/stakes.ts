// What a run has to lose, what it can earn, and how long each pause in it lasts.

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
/** By how many of these a level earned: its par time, every gem, and no life lost. */
export const RANKS: string[] = ['C', 'B', 'A', 'S'];

export const FALL_TICKS: int = 56;
export const CLEAR_TICKS: int = 270;
/** Jump cuts the level's card short, once it has been up this long. */
export const CLEAR_SKIP_TICKS: int = 80;
/** The end of a fall or of a level, in which the picture closes. */
export const CLOSING_TICKS: int = 22;
