import { clampi, range } from '../../../core/math';
import { Words } from '../../../core/words';
import { PlatformerDrawing } from '../content/drawing';
import * as PlatformerFeel from '../content/feel';
import { type PlatformerKind, PlatformerKinds } from '../content/kinds';
import { PlatformerMark } from '../content/mark';
import { PlatformerStrip } from './strip';
import { PlatformerThing } from './thing';
import { PlatformerTiles } from './tiles';

/** A drawing made ready to play. Nothing here changes during a run. */
export class PlatformerLevel {
  private static readonly SHORTEST_ROUND_TICKS: int = 30;
  /** What stands may be drawn this far into its floor. */
  private static readonly SINK: float = 24.0;

  file: string;
  title: string;
  par_seconds: int;
  /** Why it cannot be played, naming the file; empty when it can. */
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
    for (const mark of drawing.marks) this.read_mark(mark);
    if (this.start_index < 0) this.refuse('has no start. Add a node to the group "start".');
    if (this.goal_index < 0) this.refuse('has no goal. Add a node to the group "goal".');
  }

  strip_index(x: float): int {
    return clampi(Math.floor((x - this.tiles.left()) / PlatformerStrip.WIDTH), 0, this.strips.length - 1);
  }

  /** Each thing that can come between two points, once. */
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

  private refuse_mark(mark: PlatformerMark, cause: string): void {
    this.refuse(`cannot use the node ${mark.path}: ${cause}`);
  }

  private check_tiles(drawing: PlatformerDrawing): void {
    if (drawing.cells.length === 0) this.refuse('has no tiles to stand on.');
    if (drawing.stray_layer !== '') {
      this.refuse(`has moved its tile layer ${drawing.stray_layer}. Keep it at (0, 0), unturned, with a scale of 0.5.`);
    }
    if (this.tiles.is_too_large()) {
      this.refuse(`spans ${this.tiles.columns} by ${this.tiles.rows} tiles, which is too many. Look for a stray one.`);
    }
  }

  /** A node whose groups mean nothing here is scenery. */
  private read_mark(mark: PlatformerMark): void {
    const groups = mark.groups.filter((group: string): boolean => PlatformerKinds.in_group(group).length > 0);
    if (groups.length === 0) return;
    if (groups.length > 1) this.refuse_mark(mark, `it must be in one group only: ${Words.choices(groups)}.`);
    if (mark.outsized !== '') this.refuse_mark(mark, `its ${mark.outsized} is too large, or is no number.`);
    if (mark.is_askew) this.refuse_mark(mark, 'it is turned, or a node above it is scaled or turned.');
    if (mark.mistyped !== '') this.refuse_mark(mark, `its metadata "${mark.mistyped}" has the wrong type.`);
    if (mark.has_round && mark.round_ticks < PlatformerLevel.SHORTEST_ROUND_TICKS) {
      this.refuse_mark(mark, 'its "seconds" must be 0.5 or more.');
    }
    if (mark.x < this.tiles.left() || mark.x > this.tiles.right()) this.refuse_mark(mark, 'it is beyond the tiles.');
    const names: string[] = [];
    for (const kind of PlatformerKinds.in_group(groups[0])) {
      if (mark.kind === '' || mark.kind === kind.name) {
        this.add(kind, mark);
        return;
      }
      names.push(kind.name);
    }
    this.refuse_mark(mark, `its kind is ${Words.quoted(mark.kind)}, and must be ${Words.choices(names)}.`);
  }

  private add(kind: PlatformerKind, mark: PlatformerMark): void {
    const thing = new PlatformerThing(kind, mark);
    if (thing.has_trait('stands')) this.stand(thing, mark);
    if (this.problem !== '') return;
    if (thing.has_trait('walks')) thing.patrol(this.tiles);
    thing.index = this.things.length;
    this.things.push(thing);
    if (thing.group === 'start' && this.start_index >= 0) this.refuse_mark(mark, 'it is a second start.');
    if (thing.group === 'start') this.start_index = thing.index;
    if (thing.group === 'goal') this.goal_index = thing.index;
    if (thing.group === 'gem') this.gems.push(thing);

    const reach = thing.half_width + PlatformerStrip.MARGIN;
    thing.first_strip = this.strip_index(thing.x + Math.min(0.0, thing.travel_x) - reach);
    for (const index of range(
      thing.first_strip,
      this.strip_index(thing.x + Math.max(0.0, thing.travel_x) + reach) + 1,
    )) {
      if (thing.group === 'platform') this.strips[index].platforms.push(thing);
      else this.strips[index].others.push(thing);
    }
  }

  /** Drops it to the floor below, so that it need not be placed to the pixel. */
  private stand(thing: PlatformerThing, mark: PlatformerMark): void {
    thing.y = this.tiles.floor_between(thing.x, 1.0, thing.y - PlatformerLevel.SINK, this.tiles.bottom());
    if (thing.y === Infinity) this.refuse_mark(mark, 'it has no tile under it.');
    else if (this.tiles.blocks(thing.x, thing.y, PlatformerFeel.HALF_WIDTH, PlatformerFeel.HEIGHT)) {
      this.refuse_mark(mark, 'it is inside a wall, or has too little headroom.');
    }
  }
}
