// The shapes of the brawler's content. Lengths are in sheet pixels and speeds in pixels per tick.
// Entries refer to one another by `name`; an empty name means none.

export interface Named {
  name: string;
}

/** What a blow does to an enemy that survives it. */
export type Reaction = 'stagger' | 'stun' | 'launch';

/** One of Hoppy's attacks. */
export interface Move {
  name: string;
  /** 1 to 3 within the combo, and 0 for a trick: any attack outside it. */
  step: int;
  /** The row of the weapon that deals it, or -1. */
  weapon: int;
  ticks: int;
  /** How long it can connect, from its contact tick on. */
  active_ticks: int;
  damage: int;
  reach_px: float;
  lane_px: float;
  aim: 'ahead' | 'single' | 'all_round';
  reaction: Reaction;
  push_speed: float;
  lift_speed: float;
  hit_stop_ticks: int;
}

export interface WeaponSpec {
  name: string;
  title: string;
  durability: int;
  /** A guard spends its durability on absorbing hits, and leaves Hoppy his unarmed combo. */
  is_guard: boolean;
  /** Added to each unarmed step's length. */
  extra_ticks: int;
  damage: int;
  finisher_damage: int;
  reach_px: float;
  lane_px: float;
  aim: 'ahead' | 'single';
  /** Above zero, every step sends its victim flying at this speed. */
  knockback_speed: float;
}

/** A shot's direction: along its source's facing, and toward the camera. */
export interface Heading {
  forward: float;
  down: float;
}

/** Anything that can hurt Hoppy: a warning, then a live area, shots, or both. */
export interface ThreatSpec {
  name: string;
  /** `circle`, `trap` and `breach` are ellipses, the rest rectangles. An `aim` only shoots; a `trap` springs once. */
  shape: 'swipe' | 'circle' | 'lane' | 'column' | 'trap' | 'breach' | 'aim';
  warn_ticks: int;
  /** The end of the warning, in which the attack has left its owner and is on its way. */
  flight_ticks: int;
  live_ticks: int;
  half_width_px: float;
  half_depth_px: float;
  /** Hoppy clears it by being this high. */
  height_px: float;
  /** How far the live area travels over `live_ticks`. Its owner travels with it. */
  sweep_px: float;
  status: string;
  /** The projectile that it releases or, during its flight, that is seen coming. */
  projectile: string;
  shot_speed: float;
  headings: Heading[];
}

export interface EnemySpec {
  /** Also names its sheet. */
  name: string;
  /** As traces report it. A copy shares its original's. */
  kind: string;
  title: string;
  hp: int;
  points: int;
  speed: float;
  /** How far from Hoppy it waits for its turn. */
  standoff_px: float;
  /** How far from Hoppy it attacks. */
  strike_px: float;
  threat: string;
  /** `ahead` warns in front of the enemy, `around` on its own spot, and `lob` on Hoppy's. */
  aim: 'ahead' | 'around' | 'lob';
  recovery_ticks: int;
  /** The least time between its attacks. */
  rest_ticks: int;
  traits: Trait[];
  splits_into: string[];
}

/**
 * - `armor`: the first hit breaks it and removes one HP.
 * - `poise`: only a launching blow stops its attack.
 * - `dodge`: hops out of the lane of a swing.
 * - `revive`: rises once from defeat.
 * - `flank`: circles round to Hoppy's back.
 * - `reckless`: stands dazed after its attack.
 * - `guard`: turns every blow aside until it is thrown, and can be grabbed as it stands.
 * - `parry`: turns aside a swing at its front, unless it is attacking or recovering.
 * - `fly`: hovers where only a jump kick or a thrown weapon reaches.
 * - `heal`: restores everyone else's HP.
 * - `steal`: pockets a pickup until it is hit.
 * - `pull`: drags Hoppy in while it winds up.
 * - `volatile`: its attack goes off once more where it falls.
 */
export type Trait =
  | 'armor'
  | 'poise'
  | 'dodge'
  | 'revive'
  | 'flank'
  | 'reckless'
  | 'guard'
  | 'parry'
  | 'fly'
  | 'heal'
  | 'steal'
  | 'pull'
  | 'volatile';

export interface BossStep {
  move:
    | 'pursue'
    | 'hover'
    | 'bombard'
    | 'shelter'
    | 'summon'
    | 'leap'
    | 'line_up'
    | 'dash'
    | 'flank'
    | 'volley'
    | 'storm'
    | 'rest'
    | 'expose';
  /** A move with a threat takes as long as that threat, and then this much longer; `bombard` takes just this. */
  ticks: int;
  threat: string;
}

export interface BossPhase {
  title: string;
  sheet: string;
  /** It begins once the boss has this many HP or fewer. */
  from_hp: int;
  /** What the view lays over the screen: `divide`, `distortion`, `eclipse` or nothing. */
  overlay: string;
  speed: float;
  routine: BossStep[];
}

export interface BossSpec {
  name: string;
  title: string;
  hp: int;
  bonus: int;
  /** A campaign's last boss is hurt only through its exposed core; a district boss by every hit. */
  is_final: boolean;
  /** A district boss with one is hit from behind, or as it lands. */
  has_shield: boolean;
  music: string;
  /** The enemy whose sheet is drawn when the boss's own is missing. */
  stand_in: string;
  adds: string[];
  phases: BossPhase[];
}

export interface HazardSpec {
  name: string;
  threat: string;
  /** On Hoppy, a little to one side of him, at the screen's edge in his lane, `ahead` at its right edge, or at a standing `prop`. */
  place: 'on_player' | 'beside_player' | 'screen_edge' | 'ahead' | 'at_prop';
  prop: string;
  every_ticks: int;
}

export interface PropSpec {
  name: string;
  hp: int;
  /** Hoppy passes over it from this height. */
  height_px: float;
  /** One is drawn by lot when the room names no drop. */
  drops: string[];
}

export interface AllySpec {
  name: string;
  title: string;
  gift: string;
  line: string;
}

/** Something on the street, measured from its room's left edge. */
export interface Placement {
  name: string;
  x: float;
  y: float;
}

export interface PropPlacement extends Placement {
  drop: string;
}

export interface Wave {
  /** In order of arrival. */
  enemies: string[];
  /** How many may be on their feet at once. */
  at_once: int;
  /** Who brings a gift as this wave ends. */
  ally: string;
}

export interface Room {
  title: string;
  waves: Wave[];
  hazards: string[];
  props: PropPlacement[];
  pickups: Placement[];
}

export interface District {
  /** Also names its scene. */
  name: string;
  title: string;
  music: string;
  /** Called in when the last room's waves are cleared. */
  boss: string;
  /** Finishing sooner counts toward the rank. */
  par_seconds: int;
  /** Carries a jumping Hoppy along the street. */
  wind_speed: float;
  rooms: Room[];
}

export interface StoryPage {
  picture: string;
  caption: string;
}
