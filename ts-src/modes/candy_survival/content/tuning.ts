/**
 * Candy Survival's figures. A beat is a sixtieth of a second of match time: a tick plays one, or two in a Sugar Rush.
 */
export class CandyTuning extends RefCounted {
  static readonly RULES_VERSION: int = 2;
  static readonly SEATS: int = 4;

  static readonly COUNTDOWN_TICKS: int = 180;
  static readonly MATCH_BEATS: int = 10800;
  /** From the whistle to the results. */
  static readonly FINISH_TICKS: int = 120;
  static readonly STEP_BEATS: int = 12;

  static readonly FACE_BEATS: int = 300;
  static readonly DELIVERY_STEPS: int = 2;

  static readonly DEALT_PER_COLOUR: int = 16;
  /** A shower tops its colour up to this many tiles. */
  static readonly SHOWER_TILES: int = 26;
  /** A floor that is down to this many tiles gets a shower at once. */
  static readonly BARE_FLOOR_TILES: int = 15;
  static readonly OPENING_TILES: int = 4;
  static readonly OPENING_STEPS: int = 4;

  static readonly BOARD_SLOTS: int = 25;
  static readonly BLUEPRINT_SLOTS: int = 9;
  static readonly JAM_BEATS: int = 90;

  static readonly TALLEST_STACK: int = 10;
  /** Multipliers are counted in tenths, so that scores stay whole: 1.0, and 0.1 more for each candy. */
  static readonly BASE_TENTHS: int = 10;
  static readonly TENTHS_PER_CANDY: int = 1;
  static readonly BLUEPRINT_POINTS: int = 100;
  static readonly MIXED_BLUEPRINT_POINTS: int = 50;
  static readonly INCOME_BEATS: int = 60;
  static readonly INCOME_PER_CANDY: int = 1;
  /** A delivered candy pays this much for each level of its height, so one tall stack beats several short ones. */
  static readonly DELIVERY_PER_LEVEL: int = 80;

  static readonly RUSH_SPEED: int = 2;
  static readonly RUSH_BASE_BEATS: int = 120;
  static readonly RUSH_BEATS_PER_CANDY: int = 24;
  static readonly RUSH_TILE_POINTS: int = 20;

  static readonly CHARGES: int = 5;
  /** A swing cannot be repeated for this long. */
  static readonly SWING_BEATS: int = 20;
  static readonly DAZE_BEATS: int = 75;
  static readonly GHOST_BEATS: int = 240;
}
