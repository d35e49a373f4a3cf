import { clampf, posmod, roundi } from '../../../core/math';
import { type PlatformerKind, type PlatformerTrait } from '../content/kinds';
import { PlatformerMarker } from '../content/marker';
import { PlatformerTiles } from './tiles';

/**
 * An enemy, platform, hazard, pickup or flag. Its position is a function of the level's clock, so things are never
 * stepped and distant ones cost nothing.
 */
export class PlatformerThing {
  /** The fraction of each leg that a glide spends paused. */
  private static readonly PAUSE_FRACTION: float = 0.16;
  /** The fraction of a leap's period spent in the air. The flight comes last, so a period starts with the warning. */
  static readonly AIR_FRACTION: float = 0.45;
  private static readonly PACE_STEP: int = 8;

  index: int = 0;
  kind: PlatformerKind;
  /** Copies of the kind's fields, which a tick reads often. */
  group: string;
  motion: string;
  x: float;
  y: float;
  half_width: float;
  height: float;
  travel_x: float;
  travel_y: float;
  period_ticks: int;
  head_start_ticks: int = 0;
  /** The index of the first strip that lists this thing. */
  first_strip: int = 0;

  constructor(kind: PlatformerKind, marker: PlatformerMarker) {
    this.kind = kind;
    this.group = kind.group;
    this.x = marker.x;
    this.y = marker.y;
    this.half_width = (kind.width * Math.abs(marker.width_percent)) / 200;
    this.height = (kind.height * Math.abs(marker.height_percent)) / 100;
    this.travel_x = marker.has_travel ? marker.travel_x : kind.travel_x;
    this.travel_y = marker.has_travel ? marker.travel_y : kind.travel_y;
    this.period_ticks = marker.has_period ? marker.period_ticks : kind.period_ticks;
    this.motion = this.travel_x === 0.0 && this.travel_y === 0.0 ? 'still' : kind.motion;
    this.head_start_ticks = roundi((this.period_ticks * marker.head_start_percent) / 100);
  }

  has_trait(name: PlatformerTrait): boolean {
    return this.kind.traits.includes(name);
  }

  /** Sets a walker's range: up to its travel on each side, and no further than a wall or an edge. */
  set_patrol_range(tiles: PlatformerTiles): void {
    const to_left = this.walkable_distance(-1, tiles);
    const span = to_left + this.walkable_distance(1, tiles);
    this.x -= to_left;
    this.travel_x = span;
    this.travel_y = 0.0;
    this.period_ticks = Math.max(1, roundi((2.0 * span) / this.kind.speed));
    // A walker starts where it was placed, heading left.
    this.head_start_ticks = this.period_ticks - roundi(to_left / this.kind.speed);
  }

  /** From 0 up to 1. */
  period_fraction(clock: int): float {
    return posmod(clock + this.head_start_ticks, this.period_ticks) / this.period_ticks;
  }

  /** How far along its travel the thing is, from 0 to 1. */
  travel_fraction(clock: int): float {
    if (this.motion === 'still') return 0.0;
    const fraction = this.period_fraction(clock);
    if (this.motion === 'leap') {
      const flight = Math.max(0.0, (fraction - 1.0 + PlatformerThing.AIR_FRACTION) / PlatformerThing.AIR_FRACTION);
      return 4.0 * flight * (1.0 - flight);
    }
    const way = 1.0 - Math.abs(2.0 * fraction - 1.0);
    if (this.motion === 'pace') return way;
    const moving = clampf((way - 0.5) / (1.0 - PlatformerThing.PAUSE_FRACTION) + 0.5, 0.0, 1.0);
    return moving * moving * (3.0 - 2.0 * moving);
  }

  x_at(clock: int): float {
    return this.travel_x === 0.0 ? this.x : this.x + this.travel_x * this.travel_fraction(clock);
  }

  y_at(clock: int): float {
    return this.travel_y === 0.0 ? this.y : this.y + this.travel_y * this.travel_fraction(clock);
  }

  private walkable_distance(side: int, tiles: PlatformerTiles): float {
    let distance = 0.0;
    while (distance + PlatformerThing.PACE_STEP <= Math.abs(this.travel_x)) {
      const next_x = this.x + side * (distance + PlatformerThing.PACE_STEP);
      if (tiles.blocks(next_x, this.y, this.half_width, this.height)) break;
      if (tiles.floor_between(next_x + side * (this.half_width - 1.0), 1.0, this.y, this.y) === Infinity) break;
      distance += PlatformerThing.PACE_STEP;
    }
    return distance;
  }
}
