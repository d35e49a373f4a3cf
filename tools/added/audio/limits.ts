export interface Limits {
  megabytes: number;
  seconds: number;
}

/** Masters are committed, and GitHub refuses a larger file. */
export const TRACK_LIMITS: Limits = { megabytes: 100, seconds: 600 };
/** The game keeps every effect decoded in memory. */
export const SOUND_LIMITS: Limits = { megabytes: 20, seconds: 15 };
