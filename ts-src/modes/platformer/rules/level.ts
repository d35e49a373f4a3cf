import { clampi, range } from '../../../core/math';
import { Words } from '../../../core/words';
import { PlatformerDrawing } from '../content/drawing';
import * as PlatformerFeel from '../content/feel';
import { type PlatformerKind, PlatformerKinds } from '../content/kinds';
import { PlatformerMarker } from '../content/marker';
import { PlatformerStrip } from './strip';
import { PlatformerThing } from './thing';
import { PlatformerTiles } from './tiles';

/** A level that has been validated and indexed for play. Nothing here changes during a run. */
export class PlatformerLevel {
  private static readonly MIN_PERIOD_TICKS: int = 30;
  /** A standing thing may be placed this far inside its floor. */
  private static readonly SNAP_DEPTH: float = 24.0;

  file: string;
  title: string;
  par_seconds: int;
  /** Why the level cannot be played, naming the file; empty if it can. */
  problem: string = '';
  tiles: PlatformerTiles;
  things: PlatformerThing[] = [];
  strips: PlatformerStrip[] = [];
  gems: PlatformerThing[] = [];
  start_index: int = -1;
  goal_index: int = -1;

  constructor(drawing: PlatformerDrawing) {
    this.file = drawing.file;
    this.title = drawing.title;
    this.par_seconds = drawing.par_seconds;
    this.tiles = new PlatformerTiles(drawing.cells);
    this.check_tiles(drawing);
    if (this.problem !== '') return;
    for (const _strip of range(Math.ceil((this.tiles.right() - this.tiles.left()) / PlatformerStrip.WIDTH))) {
      this.strips.push(new PlatformerStrip());
    }
    for (const marker of drawing.markers) this.read_marker(marker);
    if (this.start_index < 0) this.refuse('has no start. Add a node to the group "start".');
    if (this.goal_index < 0) this.refuse('has no goal. Add a node to the group "goal".');
  }

  strip_index(x: float): int {
    return clampi(Math.floor((x - this.tiles.left()) / PlatformerStrip.WIDTH), 0, this.strips.length - 1);
  }

  /** The things that may overlap this x range, without repeats. */
  things_between(left: float, right: float): PlatformerThing[] {
    const found: PlatformerThing[] = [];
    const first = this.strip_index(left);
    for (const index of range(first, this.strip_index(right) + 1)) {
      for (const thing of this.strips[index].platforms) {
        if (index === Math.max(first, thing.first_strip)) found.push(thing);
      }
      for (const thing of this.strips[index].others) {
        if (index === Math.max(first, thing.first_strip)) found.push(thing);
      }
    }
    return found;
  }

  private refuse(cause: string): void {
    if (this.problem === '') this.problem = `${this.file} ${cause}`;
  }

  private refuse_marker(marker: PlatformerMarker, cause: string): void {
    this.refuse(`cannot use the node ${marker.path}: ${cause}`);
  }

  private check_tiles(drawing: PlatformerDrawing): void {
    if (drawing.cells.length === 0) this.refuse('has no tiles to stand on.');
    if (drawing.moved_layer !== '') {
      this.refuse(`has moved its tile layer ${drawing.moved_layer}. Keep it at (0, 0), unturned, with a scale of 0.5.`);
    }
    if (this.tiles.is_too_large()) {
      this.refuse(`spans ${this.tiles.columns} by ${this.tiles.rows} tiles, which is too many. Look for a stray one.`);
    }
  }

  /** A node in none of the known groups is scenery. */
  private read_marker(marker: PlatformerMarker): void {
    const groups = marker.groups.filter((group) => PlatformerKinds.in_group(group).length > 0);
    if (groups.length === 0) return;
    if (groups.length > 1) this.refuse_marker(marker, `it must be in one group only: ${Words.choices(groups)}.`);
    if (marker.oversized_field !== '')
      this.refuse_marker(marker, `its ${marker.oversized_field} is too large, or is no number.`);
    if (marker.is_distorted) this.refuse_marker(marker, 'it is turned, or a node above it is scaled or turned.');
    if (marker.mistyped_field !== '')
      this.refuse_marker(marker, `its metadata "${marker.mistyped_field}" has the wrong type.`);
    if (marker.has_period && marker.period_ticks < PlatformerLevel.MIN_PERIOD_TICKS) {
      this.refuse_marker(marker, 'its "seconds" must be 0.5 or more.');
    }
    if (marker.x < this.tiles.left() || marker.x > this.tiles.right())
      this.refuse_marker(marker, 'it is beyond the tiles.');
    const kinds = PlatformerKinds.in_group(groups[0]);
    const kind = kinds.find((each) => marker.kind === '' || marker.kind === each.name);
    if (kind !== undefined) {
      this.add(kind, marker);
      return;
    }
    const choices = Words.choices(kinds.map((each) => each.name));
    this.refuse_marker(marker, `its kind is ${Words.quoted(marker.kind)}, and must be ${choices}.`);
  }

  private add(kind: PlatformerKind, marker: PlatformerMarker): void {
    const thing = new PlatformerThing(kind, marker);
    if (thing.has_trait('stands')) this.snap_to_floor(thing, marker);
    if (this.problem !== '') return;
    if (thing.has_trait('walks')) thing.set_patrol_range(this.tiles);
    thing.index = this.things.length;
    this.things.push(thing);
    if (thing.group === 'start' && this.start_index >= 0) this.refuse_marker(marker, 'it is a second start.');
    if (thing.group === 'start') this.start_index = thing.index;
    if (thing.group === 'goal') this.goal_index = thing.index;
    if (thing.group === 'gem') this.gems.push(thing);

    const reach = thing.half_width + PlatformerStrip.MARGIN;
    thing.first_strip = this.strip_index(thing.x + Math.min(0.0, thing.travel_x) - reach);
    const last_strip = this.strip_index(thing.x + Math.max(0.0, thing.travel_x) + reach);
    for (const index of range(thing.first_strip, last_strip + 1)) {
      if (thing.group === 'platform') this.strips[index].platforms.push(thing);
      else this.strips[index].others.push(thing);
    }
  }

  /** Moves a thing down to the floor, so that makers need not place it exactly. */
  private snap_to_floor(thing: PlatformerThing, marker: PlatformerMarker): void {
    thing.y = this.tiles.floor_between(thing.x, 1.0, thing.y - PlatformerLevel.SNAP_DEPTH, this.tiles.bottom());
    if (thing.y === Infinity) this.refuse_marker(marker, 'it has no tile under it.');
    else if (this.tiles.blocks(thing.x, thing.y, PlatformerFeel.HALF_WIDTH, PlatformerFeel.HEIGHT)) {
      this.refuse_marker(marker, 'it is inside a wall, or has too little headroom.');
    }
  }
}
