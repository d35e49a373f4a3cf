export type PlatformerTrait = 'stands' | 'walks' | 'spiked' | 'crumbles' | 'springs';

/** One kind of thing in a level. Its node marks the bottom centre of its box, or a platform's or pit's top centre. */
export interface PlatformerKind {
  name: string;
  group: string;
  width: int;
  height: int;
  /** `still`; `pace`, at a constant speed; `glide`, with a pause at each end; or `leap`, once in each period. */
  motion: string;
  travel_x: int;
  travel_y: int;
  /** The time to travel there and back. A walker's period is worked out from its `speed` and its floor. */
  period_ticks: int;
  /** A walker's speed or a spring's launch speed, in pixels a tick. */
  speed: float;
  points: int;
  traits: PlatformerTrait[];
  /** How long a removed thing takes to return; 0 is never. Anything needed to finish a level must return. */
  respawn_ticks: int;
}

/** A row says only what differs from this. */
const DEFAULTS: PlatformerKind = {
  name: '',
  group: '',
  width: 0,
  height: 0,
  motion: 'still',
  travel_x: 0,
  travel_y: 0,
  period_ticks: 1,
  speed: 0.0,
  points: 0,
  traits: [],
  respawn_ticks: 0,
};

/** What a node in a group can be. The first kind of a group is what a node with no `kind` becomes. */
export class PlatformerKinds {
  /** From the first footstep on a crumbling stone to its fall. */
  static readonly CRUMBLE_TICKS: int = 32;

  // prettier-ignore
  static readonly ALL: PlatformerKind[] = [
    { ...DEFAULTS, name: 'start', group: 'start', traits: ['stands'] },
    { ...DEFAULTS, name: 'checkpoint', group: 'checkpoint', width: 48, height: 420, traits: ['stands'] },
    { ...DEFAULTS, name: 'goal', group: 'goal', width: 32, height: 420, traits: ['stands'] },

    { ...DEFAULTS, name: 'coin', group: 'coin', width: 44, height: 52, points: 10 },
    { ...DEFAULTS, name: 'carrot', group: 'carrot', width: 48, height: 56 },
    { ...DEFAULTS, name: 'gem', group: 'gem', width: 56, height: 60, points: 50 },

    { ...DEFAULTS, name: 'goblin', group: 'enemy', width: 44, height: 58, points: 20,
      motion: 'pace', travel_x: 160, speed: 1.5, traits: ['stands', 'walks'] },
    { ...DEFAULTS, name: 'guard', group: 'enemy', width: 44, height: 72,
      motion: 'pace', travel_x: 160, speed: 1.125, traits: ['stands', 'walks', 'spiked'] },
    { ...DEFAULTS, name: 'toad', group: 'enemy', width: 52, height: 44, points: 20,
      motion: 'leap', travel_y: -190, period_ticks: 120, traits: ['stands'] },
    { ...DEFAULTS, name: 'bat', group: 'enemy', width: 60, height: 40, points: 20,
      motion: 'glide', travel_y: -48, period_ticks: 180, respawn_ticks: 150 },

    { ...DEFAULTS, name: 'spikes', group: 'hazard', width: 64, height: 26 },
    { ...DEFAULTS, name: 'mace', group: 'hazard', width: 56, height: 52,
      motion: 'glide', travel_y: -192, period_ticks: 180 },
    { ...DEFAULTS, name: 'ember', group: 'hazard', width: 40, height: 40,
      motion: 'leap', travel_y: -384, period_ticks: 180 },

    { ...DEFAULTS, name: 'water', group: 'pit', width: 64, height: 64 },
    { ...DEFAULTS, name: 'lava', group: 'pit', width: 64, height: 64 },

    { ...DEFAULTS, name: 'ferry', group: 'platform', width: 192, height: 24,
      motion: 'glide', travel_x: 384, period_ticks: 360 },
    { ...DEFAULTS, name: 'lift', group: 'platform', width: 128, height: 24,
      motion: 'glide', travel_y: -320, period_ticks: 300 },
    { ...DEFAULTS, name: 'crumble', group: 'platform', width: 128, height: 40, traits: ['crumbles'], respawn_ticks: 130 },
    { ...DEFAULTS, name: 'spring', group: 'platform', width: 96, height: 64,
      motion: 'glide', period_ticks: 240, speed: 25.0, traits: ['springs'] },
  ];

  static in_group(group: string): PlatformerKind[] {
    return PlatformerKinds.ALL.filter((kind) => kind.group === group);
  }
}
