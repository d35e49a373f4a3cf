/** One kind of thing that a level can hold. Its box stands on its node, except a platform's or pit's, which hangs. */
export interface PlatformerKind {
  name: string;
  group: string;
  width: int;
  height: int;
  /** `still`; `pace`, at an even speed; `glide`, with a rest at each end; or `leap`, once in each round. */
  motion: string;
  travel_x: int;
  travel_y: int;
  /** There and back. A walker's round follows from its `speed` and its floor. */
  round_ticks: int;
  /** A walker's pace or a spring's throw, in pixels a tick. */
  speed: float;
  points: int;
  /** Any of `stands`, `walks`, `spiked`, `crumbles` and `springs`. */
  traits: string[];
  /** How long it stays away once it has gone; 0 is for good. Whatever a route depends on must come back. */
  away_ticks: int;
}

/** What a node in a group can be. The first kind of a group is what a node with no `kind` becomes. */
export class PlatformerKinds {
  /** From the first footstep on a crumbling stone to its fall. */
  static readonly CRUMBLE_TICKS: int = 32;

  // prettier-ignore
  static readonly ALL: PlatformerKind[] = [
    { name: 'start', group: 'start', width: 0, height: 0, motion: 'still', travel_x: 0, travel_y: 0,
      round_ticks: 1, speed: 0.0, points: 0, traits: ['stands'], away_ticks: 0 },
    { name: 'checkpoint', group: 'checkpoint', width: 48, height: 420, motion: 'still', travel_x: 0, travel_y: 0,
      round_ticks: 1, speed: 0.0, points: 0, traits: ['stands'], away_ticks: 0 },
    { name: 'goal', group: 'goal', width: 32, height: 420, motion: 'still', travel_x: 0, travel_y: 0,
      round_ticks: 1, speed: 0.0, points: 0, traits: ['stands'], away_ticks: 0 },

    { name: 'coin', group: 'coin', width: 44, height: 52, motion: 'still', travel_x: 0, travel_y: 0,
      round_ticks: 1, speed: 0.0, points: 10, traits: [], away_ticks: 0 },
    { name: 'carrot', group: 'carrot', width: 48, height: 56, motion: 'still', travel_x: 0, travel_y: 0,
      round_ticks: 1, speed: 0.0, points: 0, traits: [], away_ticks: 0 },
    { name: 'gem', group: 'gem', width: 56, height: 60, motion: 'still', travel_x: 0, travel_y: 0,
      round_ticks: 1, speed: 0.0, points: 50, traits: [], away_ticks: 0 },

    { name: 'goblin', group: 'enemy', width: 44, height: 58, motion: 'pace', travel_x: 160, travel_y: 0,
      round_ticks: 1, speed: 1.5, points: 20, traits: ['stands', 'walks'], away_ticks: 0 },
    { name: 'guard', group: 'enemy', width: 44, height: 72, motion: 'pace', travel_x: 160, travel_y: 0,
      round_ticks: 1, speed: 1.125, points: 0, traits: ['stands', 'walks', 'spiked'], away_ticks: 0 },
    { name: 'toad', group: 'enemy', width: 52, height: 44, motion: 'leap', travel_x: 0, travel_y: -190,
      round_ticks: 120, speed: 0.0, points: 20, traits: ['stands'], away_ticks: 0 },
    { name: 'bat', group: 'enemy', width: 60, height: 40, motion: 'glide', travel_x: 0, travel_y: -48,
      round_ticks: 180, speed: 0.0, points: 20, traits: [], away_ticks: 150 },

    { name: 'spikes', group: 'hazard', width: 64, height: 26, motion: 'still', travel_x: 0, travel_y: 0,
      round_ticks: 1, speed: 0.0, points: 0, traits: [], away_ticks: 0 },
    { name: 'mace', group: 'hazard', width: 56, height: 52, motion: 'glide', travel_x: 0, travel_y: -192,
      round_ticks: 180, speed: 0.0, points: 0, traits: [], away_ticks: 0 },
    { name: 'ember', group: 'hazard', width: 40, height: 40, motion: 'leap', travel_x: 0, travel_y: -384,
      round_ticks: 180, speed: 0.0, points: 0, traits: [], away_ticks: 0 },

    { name: 'water', group: 'pit', width: 64, height: 64, motion: 'still', travel_x: 0, travel_y: 0,
      round_ticks: 1, speed: 0.0, points: 0, traits: [], away_ticks: 0 },
    { name: 'lava', group: 'pit', width: 64, height: 64, motion: 'still', travel_x: 0, travel_y: 0,
      round_ticks: 1, speed: 0.0, points: 0, traits: [], away_ticks: 0 },

    { name: 'ferry', group: 'platform', width: 192, height: 24, motion: 'glide', travel_x: 384, travel_y: 0,
      round_ticks: 360, speed: 0.0, points: 0, traits: [], away_ticks: 0 },
    { name: 'lift', group: 'platform', width: 128, height: 24, motion: 'glide', travel_x: 0, travel_y: -320,
      round_ticks: 300, speed: 0.0, points: 0, traits: [], away_ticks: 0 },
    { name: 'crumble', group: 'platform', width: 128, height: 40, motion: 'still', travel_x: 0, travel_y: 0,
      round_ticks: 1, speed: 0.0, points: 0, traits: ['crumbles'], away_ticks: 130 },
    { name: 'spring', group: 'platform', width: 96, height: 64, motion: 'glide', travel_x: 0, travel_y: 0,
      round_ticks: 240, speed: 25.0, points: 0, traits: ['springs'], away_ticks: 0 },
  ];

  static in_group(group: string): PlatformerKind[] {
    return PlatformerKinds.ALL.filter((kind: PlatformerKind): boolean => kind.group === group);
  }
}
