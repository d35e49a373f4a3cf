/** The numbers that belong to no one card or enemy. */
export class StarterTuning {
  /** Raise this whenever the same inputs would play out differently, so that an old replay is reported as old. */
  static readonly RULES_VERSION: int = 1;

  static readonly HERO_HP: Record<string, int> = { easy: 65, normal: 45, hard: 35 };
  static readonly HP_PER_EXTRA_HEART: int = 10;
  static readonly ENERGY: int = 3;
  static readonly HAND_SIZE: int = 5;
  /** The view has room for this many cards, and for three offers and three enemies. */
  static readonly MAX_HAND_SIZE: int = 6;
  static readonly OFFERS: int = 3;
  /** For each point of a beaten enemy's full health, and of the hero's after the boss. */
  static readonly POINTS_PER_HP: int = 10;

  /** The hero starts on floor 0. The floor before the boss's has only camps. */
  static readonly BOSS_FLOOR: int = 7;
  static readonly MIN_PLACES_PER_FLOOR: int = 2;
  static readonly MAX_PLACES_PER_FLOOR: int = 4;
  /** Earlier floors have only plain fights. */
  static readonly FIRST_MIXED_FLOOR: int = 3;
  static readonly ELITE_ODDS: float = 0.04;
  static readonly CAMP_ODDS: float = 0.2;
  /** How many enemies a plain fight has, from floor 1. Later floors take the last number. */
  static readonly PACK_SIZES: int[] = [1, 2, 2, 2, 3];

  /** The rules take no input during these pauses, so that the player can follow what happens. */
  static readonly TRAVEL_TICKS: int = 26;
  static readonly ENEMY_TICKS: int = 34;
  static readonly WIN_TICKS: int = 50;
  /** After any other change of screen, and after End turn. It also swallows the second half of a double click. */
  static readonly BEAT_TICKS: int = 16;
}
