// The types of the brawler's content. Lengths are in sheet pixels, and speeds in pixels per tick.
// A row refers to another by its constant. `rows.ts` and `threat_shapes.ts` have the defaults.
// A sound is a file's name in `Assets/Audio/brawl/`, or '' for silence; `view/sound/sound_table.ts` has their defaults.
import { Status } from './statuses';

export interface Named {
  name: string;
}

/** What a hit does to an enemy that survives it. */
export type Reaction = 'stagger' | 'stun' | 'launch';

/** One of Hoppy's attacks. */
export interface Move {
  name: string;
  /** 1 to 3 within the combo, and 0 for any other move. */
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
  breaks_guard: boolean;
}

export interface WeaponSpec {
  /** Also names its drawing. */
  name: string;
  title: string;
  durability: int;
  /** A guard spends its durability on absorbing hits, and Hoppy keeps his unarmed combo. */
  is_guard: boolean;
  /** Added to each unarmed step's length. */
  extra_ticks: int;
  damage: int;
  finisher_damage: int;
  reach_px: float;
  lane_px: float;
  aim: 'ahead' | 'single';
  /** Above zero, every step launches its target at this speed. */
  knockback_speed: float;
  sounds?: { swing?: string; hit?: string; block?: string };
}

/** Something that Hoppy collects on contact. */
export interface ItemSpec {
  name: string;
  heals?: int;
  points?: int;
  status?: Status;
  sounds?: { collect?: string };
}

/** Anything that can be picked up. */
export type Loot = ItemSpec | WeaponSpec;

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
  /** The last ticks of the warning, in which the attack has left its owner and cannot be interrupted. */
  flight_ticks: int;
  live_ticks: int;
  half_width_px: float;
  half_depth_px: float;
  /** Hoppy clears it by being this high. */
  height_px: float;
  /** How far the live area travels over `live_ticks`. Its owner travels with it. */
  sweep_px: float;
  /** Given to whoever it hurts. */
  status?: Status;
  /** The clip of its shots, or of the missile that is drawn during its flight. */
  projectile: string;
  shot_speed: float;
  headings: Heading[];
  /** How its projectile is drawn in the live area: in a `row` across it, in a `heap`, or falling from a cloud. */
  body: '' | 'row' | 'heap' | 'bolts' | 'rain';
  /** The effect clip that is played as it fires, in place of its shape's. */
  impact: string;
  /** Shown on the warning, when walking away will not avoid it. */
  hint: string;
  /** Threats that share a projectile share its `shot`. */
  sounds?: { warn?: string; fire?: string; shot?: string };
}

/** A behaviour. Each is a file of that name in `rules/traits/`. */
export type Trait =
  | 'armor'
  | 'dodge'
  | 'flank'
  | 'fly'
  | 'guard'
  | 'heal'
  | 'parry'
  | 'poise'
  | 'pull'
  | 'reckless'
  | 'revive'
  | 'steal'
  | 'volatile';

export interface EnemySpec {
  name: string;
  /** Its name in a trace's `spawn` event. */
  kind: string;
  title: string;
  /** A baked actor sheet. If there is also a `SHEET_bare`, that is drawn once the enemy has lost its armour. */
  sheet: string;
  hp: int;
  points: int;
  speed: float;
  /** How far from Hoppy it waits for its turn. */
  standoff_px: float;
  /** How far from Hoppy it attacks. */
  strike_px: float;
  attack: ThreatSpec;
  /** Where the warning goes: `ahead` of the enemy, `around` it, or for a `lob` on Hoppy. */
  aim: 'ahead' | 'around' | 'lob';
  recovery_ticks: int;
  /** The least time between its attacks. */
  rest_ticks: int;
  traits: Trait[];
  /** The enemies that replace it when it is defeated. */
  splits_into: EnemySpec[];
  sounds?: { defeat?: string };
}

/** A step of a routine that hurts nobody. */
export interface BossMovement {
  move: 'pursue' | 'hover' | 'summon' | 'line_up' | 'flank' | 'rest' | 'expose';
  ticks: int;
}

export interface BossAttack {
  move: 'bombard' | 'shelter' | 'leap' | 'dash' | 'volley' | 'storm';
  /** The pause after the threat is over. For `bombard`, the whole step's length. */
  ticks: int;
  threat: ThreatSpec;
}

export type BossStep = BossMovement | BossAttack;

export interface BossPhase {
  title: string;
  sheet: string;
  /** The phase begins once the boss has this many HP or fewer. */
  from_hp: int;
  /** What the view lays over the screen. */
  overlay: '' | 'divide' | 'distortion' | 'eclipse';
  speed: float;
  routine: BossStep[];
}

export interface BossSpec {
  name: string;
  title: string;
  hp: int;
  bonus: int;
  /** A final boss is hurt only through its exposed core, and falls to a finisher; a district boss is hurt by every hit. */
  is_final: boolean;
  /** A district boss with a shield can be hit only from behind, or as it lands. */
  has_shield: boolean;
  /** A track in `Assets/Audio/Beat'em Up/`. */
  music: string;
  /** The enemy whose sheet is drawn when the boss's own is missing. */
  stand_in: EnemySpec;
  /** The enemies that it summons. */
  adds: EnemySpec[];
  phases: BossPhase[];
}

export interface HazardSpec {
  name: string;
  threat: ThreatSpec;
  /** On Hoppy, a little to one side of him, at the screen's edge in his lane, `ahead` at its right edge, or at each `prop`. */
  place: 'on_player' | 'beside_player' | 'screen_edge' | 'ahead' | 'at_prop';
  prop?: PropSpec;
  every_ticks: int;
}

export interface PropSpec {
  name: string;
  hp: int;
  /** Hoppy passes over it from this height. */
  height_px: float;
  /** One is picked at random when the room names no drop. */
  drops: Loot[];
  sounds?: { hit?: string; smash?: string };
}

export interface AllySpec {
  /** Also names its sheet. */
  name: string;
  title: string;
  gift: Loot;
  line: string;
}

export interface StoryPage {
  picture: string;
  caption: string;
}

// The rest is read from the districts' scenes. The nodes in `view/districts/` explain the fields.

/** `x` is from the room's left edge, and `y` from the back of the street. */
export interface Place {
  x: float;
  y: float;
}

export interface PropPlacement extends Place {
  prop: PropSpec;
  drop?: Loot;
}

export interface PickupPlacement extends Place {
  item: Loot;
}

export interface Spawn {
  enemy: EnemySpec;
  /** Without one, the enemy walks in from off screen. */
  place?: Place;
}

export interface Wave {
  spawns: Spawn[];
  at_once: int;
  ally?: AllySpec;
}

export interface Room {
  title: string;
  /** From the start of the district. */
  left_px: float;
  width_px: float;
  backdrop: string;
  waves: Wave[];
  hazards: HazardSpec[];
  props: PropPlacement[];
  pickups: PickupPlacement[];
}

export interface District {
  /** Its scene's file name, without the extension. */
  name: string;
  title: string;
  scene_path: string;
  /** A track in `Assets/Audio/Beat'em Up/`. */
  music: string;
  boss: BossSpec;
  par_seconds: int;
  wind_speed: float;
  rooms: Room[];
}
