import { Dice } from '../../../core/dice';
import { range } from '../../../core/math';
import { StarterTuning } from '../content/tuning';

export type StarterPlaceKind = 'start' | 'fight' | 'elite' | 'camp' | 'boss';

/** A node of the map. A map is a list of them, floor by floor, and the first is the start. */
export interface StarterPlace {
  kind: StarterPlaceKind;
  floor: int;
  /** Where it lies across its floor, from -0.5 to 0.5. */
  across: float;
  /** The indices of the places that it leads to. */
  exits: int[];
}

/** Deals a run's map, and verifies it before the player sees it. */
export class StarterMap {
  private static readonly MAX_TRIES: int = 20;

  static make_verified(dice: Dice): StarterPlace[] {
    for (const _attempt of range(StarterMap.MAX_TRIES)) {
      const places = StarterMap.generate(dice);
      if (StarterMap.is_solvable(places)) return places;
    }
    return StarterMap.fallback();
  }

  /** One boss ends the map. Every place can be reached and leads on to the boss, and some route meets no elite. */
  static is_solvable(places: StarterPlace[]): boolean {
    const boss = places.length - 1;
    if (places.findIndex((place) => place.kind === 'boss') !== boss || places[boss].exits.length > 0) return false;
    return (
      StarterMap.reached_from(0, places).length === places.length &&
      range(boss).every((index) => StarterMap.reached_from(index, places).includes(boss)) &&
      StarterMap.reached_from(0, places, 'elite').includes(boss)
    );
  }

  /** A candidate, which may put an elite on every route. */
  static generate(dice: Dice): StarterPlace[] {
    const places: StarterPlace[] = [{ kind: 'start', floor: 0, across: 0.0, exits: [] }];
    const elite_floor = dice.roll(StarterTuning.FIRST_MIXED_FLOOR, StarterTuning.BOSS_FLOOR - 2);
    let previous = 0;
    for (const floor of range(1, StarterTuning.BOSS_FLOOR + 1)) {
      const first = places.length;
      const width = dice.roll(StarterTuning.MIN_PLACES_PER_FLOOR, StarterTuning.MAX_PLACES_PER_FLOOR);
      const count = floor === StarterTuning.BOSS_FLOOR ? 1 : width;
      for (const lane of range(count)) {
        places.push({ kind: StarterMap.roll_kind(floor, dice), floor, across: (lane + 0.5) / count - 0.5, exits: [] });
      }
      if (floor === elite_floor) places[first + dice.roll(0, count - 1)].kind = 'elite';
      StarterMap.link(places, previous, first, dice);
      previous = first;
    }
    return places;
  }

  /** One straight road. */
  static fallback(): StarterPlace[] {
    const places: StarterPlace[] = [];
    for (const floor of range(StarterTuning.BOSS_FLOOR)) {
      const is_camp = floor === StarterTuning.BOSS_FLOOR - 1 || floor === StarterTuning.FIRST_MIXED_FLOOR;
      places.push({ kind: is_camp ? 'camp' : 'fight', floor, across: 0.0, exits: [floor + 1] });
    }
    places[0].kind = 'start';
    places.push({ kind: 'boss', floor: StarterTuning.BOSS_FLOOR, across: 0.0, exits: [] });
    return places;
  }

  private static roll_kind(floor: int, dice: Dice): StarterPlaceKind {
    if (floor === StarterTuning.BOSS_FLOOR) return 'boss';
    if (floor === StarterTuning.BOSS_FLOOR - 1) return 'camp';
    if (floor < StarterTuning.FIRST_MIXED_FLOOR) return 'fight';
    if (dice.chance(StarterTuning.ELITE_ODDS)) return 'elite';
    return floor < StarterTuning.BOSS_FLOOR - 2 && dice.chance(StarterTuning.CAMP_ODDS) ? 'camp' : 'fight';
  }

  /** Laces the last two floors together from one side to the other, so that no paths cross. Takes each one's first index. */
  private static link(places: StarterPlace[], lower: int, upper: int, dice: Dice): void {
    let from = lower;
    let to = upper;
    places[from].exits.push(to);
    while (from < upper - 1 || to < places.length - 1) {
      const is_from_behind = places[from].across + dice.between(-0.1, 0.1) < places[to].across;
      if (to === places.length - 1 || (from < upper - 1 && is_from_behind)) from += 1;
      else to += 1;
      places[from].exits.push(to);
    }
  }

  /** A breadth-first search, which enters no place of the kind `avoided`. */
  private static reached_from(start: int, places: StarterPlace[], avoided: string = ''): int[] {
    const reached: int[] = [start];
    for (let index = 0; index < reached.length; index++) {
      for (const exit of places[reached[index]].exits) {
        if (places[exit].kind !== avoided && !reached.includes(exit)) reached.push(exit);
      }
    }
    return reached;
  }
}
