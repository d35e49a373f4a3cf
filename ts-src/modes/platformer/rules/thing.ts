import { clampf, posmod, roundi } from '../../../core/math';
import { type PlatformerKind } from '../content/kinds';
import { PlatformerMark } from '../content/mark';
import { PlatformerTiles } from './tiles';

/**
 * An enemy, platform, hazard, pickup or flag. Where it is follows from the level's clock alone, so nothing is stepped,
 * and a thing that is far away costs nothing.
 */
export class PlatformerThing {
  /** The share of each way that a glide spends at rest. */
  private static readonly REST_SHARE: float = 0.16;
  /** The share of a leap's round that is spent in the air. It comes last, so a round opens on the warning. */
  static readonly AIR_SHARE: float = 0.45;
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
  round_ticks: int;
  head_start_ticks: int = 0;
  /** The first of the level's strips that lists it. */
  first_strip: int = 0;

  constructor(kind: PlatformerKind, mark: PlatformerMark) {
    this.kind = kind;
    this.group = kind.group;
    this.x = mark.x;
    this.y = mark.y;
    this.half_width = (kind.width * Math.abs(mark.width_percent)) / 200;
    this.height = (kind.height * Math.abs(mark.height_percent)) / 100;
    this.travel_x = mark.has_travel ? mark.travel_x : kind.travel_x;
    this.travel_y = mark.has_travel ? mark.travel_y : kind.travel_y;
    this.round_ticks = mark.has_round ? mark.round_ticks : kind.round_ticks;
    this.motion = this.travel_x === 0.0 && this.travel_y === 0.0 ? 'still' : kind.motion;
    this.head_start_ticks = roundi((this.round_ticks * mark.head_start_percent) / 100);
  }

  has_trait(name: string): boolean {
    return this.kind.traits.includes(name);
  }

  /** Gives a walker the floor on both sides of it: as far as its travel, and no further than a wall or an edge. */
  patrol(tiles: PlatformerTiles): void {
    const to_left = this.room_toward(-1, tiles);
    const span = to_left + this.room_toward(1, tiles);
    this.x -= to_left;
    this.travel_x = span;
    this.travel_y = 0.0;
    this.round_ticks = Math.max(1, roundi((2.0 * span) / this.kind.speed));
    // It sets off to the left, from where it was drawn.
    this.head_start_ticks = this.round_ticks - roundi(to_left / this.kind.speed);
  }

  /** From 0 up to 1. */
  round_share(clock: int): float {
    return posmod(clock + this.head_start_ticks, this.round_ticks) / this.round_ticks;
  }

  /** How far along its travel it is, from 0 to 1. */
  reach(clock: int): float {
    if (this.motion === 'still') return 0.0;
    const share = this.round_share(clock);
    if (this.motion === 'leap') {
      const flight = Math.max(0.0, (share - 1.0 + PlatformerThing.AIR_SHARE) / PlatformerThing.AIR_SHARE);
      return 4.0 * flight * (1.0 - flight);
    }
    const way = 1.0 - Math.abs(2.0 * share - 1.0);
    if (this.motion === 'pace') return way;
    const moving = clampf((way - 0.5) / (1.0 - PlatformerThing.REST_SHARE) + 0.5, 0.0, 1.0);
    return moving * moving * (3.0 - 2.0 * moving);
  }

  x_at(clock: int): float {
    return this.travel_x === 0.0 ? this.x : this.x + this.travel_x * this.reach(clock);
  }

  y_at(clock: int): float {
    return this.travel_y === 0.0 ? this.y : this.y + this.travel_y * this.reach(clock);
  }

  private room_toward(side: int, tiles: PlatformerTiles): float {
    let room = 0.0;
    while (room + PlatformerThing.PACE_STEP <= Math.abs(this.travel_x)) {
      const next_x = this.x + side * (room + PlatformerThing.PACE_STEP);
      if (tiles.blocks(next_x, this.y, this.half_width, this.height)) break;
      if (tiles.floor_between(next_x + side * (this.half_width - 1.0), 1.0, this.y, this.y) === Infinity) break;
      room += PlatformerThing.PACE_STEP;
    }
    return room;
  }
}
