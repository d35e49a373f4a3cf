// Candy Survival's tuning. A beat is 1/60 s of match time. A tick plays one beat, or two in a Sugar Rush.

export const RULES_VERSION: int = 2;
export const SEATS: int = 4;

export const COUNTDOWN_TICKS: int = 180;
export const MATCH_BEATS: int = 10800;
/** From the end of the match to the results. */
export const FINISH_TICKS: int = 120;
export const STEP_BEATS: int = 12;

export const FACE_BEATS: int = 300;
export const DELIVERY_STEPS: int = 2;

export const DEALT_PER_COLOUR: int = 16;
/** A shower tops its colour up to this many tiles. */
export const SHOWER_TILES: int = 26;
/** A floor that is down to this many tiles gets a shower at once. */
export const MIN_FLOOR_TILES: int = 15;
export const SPAWN_TILES: int = 4;
export const SPAWN_STEPS: int = 4;

export const BOARD_SLOTS: int = 25;
export const BLUEPRINT_SLOTS: int = 9;
export const JAM_BEATS: int = 90;

export const TALLEST_STACK: int = 10;
/** Multipliers are counted in tenths, so that scores stay whole: 1.0, and 0.1 more for each candy. */
export const BASE_TENTHS: int = 10;
export const TENTHS_PER_CANDY: int = 1;
export const BLUEPRINT_POINTS: int = 100;
export const MIXED_BLUEPRINT_POINTS: int = 50;
export const INCOME_BEATS: int = 60;
export const INCOME_PER_CANDY: int = 1;
/** A delivered candy pays this much for each level of its height, so one tall stack beats several short ones. */
export const DELIVERY_PER_LEVEL: int = 80;

export const RUSH_SPEED: int = 2;
export const RUSH_BASE_BEATS: int = 120;
export const RUSH_BEATS_PER_CANDY: int = 24;
export const RUSH_TILE_POINTS: int = 20;

export const CHARGES: int = 5;
/** The cooldown of Knock. */
export const SWING_BEATS: int = 20;
export const DAZE_BEATS: int = 75;
export const GHOST_BEATS: int = 240;
