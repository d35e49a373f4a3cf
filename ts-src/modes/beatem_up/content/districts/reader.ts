import { roundi } from '../../../../core/math';
import { SceneNode } from '../../../../core/scenes/scene_node';
import { Words } from '../../../../core/words';
import * as BrawlCatalog from '../catalog';
import { BrawlRoster } from '../roster';
import { type District, type Named, type Place, type Room, type Spawn, type Wave } from '../specs';
import * as Format from './format';

/** A mistake in a scene. */
export interface NodeProblem {
  /** The path from the scene's root, which is `.` itself. */
  node: string;
  cause: string;
}

/** A node, and where it is in its scene. */
interface Found {
  node: SceneNode;
  path: string;
}

// NO_TRANSLATE
/** Reads a district from its scene: for the game, for Node, and for the editor's warnings. */
export class BrawlDistrictReader {
  problems: NodeProblem[] = [];
  private pickup_count: int = 0;

  constructor(private readonly roster: BrawlRoster) {}

  /** Null when it has `problems`. */
  read(root: SceneNode, scene_path: string, title: string): District | null {
    const found: Found = { node: root, path: '.' };
    if (root.script_path !== Format.script_of('district')) {
      this.report(found, 'This is not a district: its root must be a BrawlDistrictNode.');
      return null;
    }
    this.check_parents(found, 'district');
    const music = root.text('music', '');
    if (music === '') this.report(found, 'Choose its music.');
    const boss = this.row_of(found, 'boss', this.roster.bosses);
    const par_seconds = this.whole_in(found, 'par_seconds', Format.USUAL_PAR_SECONDS, 1, Format.MOST_PAR_SECONDS);
    const wind_speed = this.amount_in(found, 'wind_speed', 0.0, -Format.MOST_WIND_SPEED, Format.MOST_WIND_SPEED);
    const rooms: Room[] = [];
    let left_px: float = 0.0;
    for (const room of BrawlDistrictReader.children_of(found, 'room')) {
      rooms.push(this.read_room(room, left_px));
      left_px += rooms[rooms.length - 1].width_px;
    }
    if (rooms.length === 0) this.report(found, 'A district needs at least one room.');
    if (boss === undefined || this.problems.length > 0) return null;
    const name = scene_path.split('/').at(-1)!.split('.')[0];
    return { name, title, scene_path, music, boss, par_seconds, wind_speed, rooms };
  }

  private static children_of(parent: Found, part: Format.Part): Found[] {
    const script_path = Format.script_of(part);
    return parent.node.children
      .filter((node) => node.script_path === script_path)
      .map((node) => BrawlDistrictReader.found_in(parent, node));
  }

  private static found_in(parent: Found, node: SceneNode): Found {
    return { node, path: parent.path === '.' ? node.name : `${parent.path}/${node.name}` };
  }

  /** To a hundredth of a pixel, which undoes what the scene's 32 bits have rounded. */
  private static tidy(length_px: float): float {
    return roundi(length_px * 100.0) / 100.0;
  }

  private read_room(found: Found, left_px: float): Room {
    const width = this.whole_in(found, 'width', Format.USUAL_WIDTH, Format.LEAST_WIDTH, Format.MOST_WIDTH);
    const room: Room = {
      title: found.node.text('title', ''),
      left_px,
      width_px: BrawlDistrictReader.tidy(width / Format.ZOOM),
      backdrop: found.node.text('backdrop', ''),
      waves: BrawlDistrictReader.children_of(found, 'wave').map((wave) => this.read_wave(wave, width)),
      hazards: [],
      props: [],
      pickups: [],
    };
    if (room.title.trim() === '') this.report(found, 'Give the room a title.');
    for (const prop of BrawlDistrictReader.children_of(found, 'prop')) this.read_prop(prop, room, width);
    for (const pickup of BrawlDistrictReader.children_of(found, 'pickup')) this.read_pickup(pickup, room, width);
    for (const hazard of BrawlDistrictReader.children_of(found, 'hazard')) this.read_hazard(hazard, room);
    return room;
  }

  private read_wave(found: Found, width: int): Wave {
    const nodes = BrawlDistrictReader.children_of(found, 'spawn');
    if (nodes.length === 0) this.report(found, 'A wave needs at least one enemy: add a spawn to it.');
    const spawns: Spawn[] = [];
    for (const spawn of nodes) {
      const enemy = this.row_of(spawn, 'enemy', this.roster.enemies);
      const place = spawn.node.is_on('is_placed') ? this.place_of(spawn, width) : undefined;
      if (enemy !== undefined) spawns.push({ enemy, place });
    }
    const at_once = this.whole_in(found, 'at_once', Format.USUAL_AT_ONCE, 1, BrawlCatalog.MAX_ENEMIES);
    const has_ally = found.node.text('ally', Format.NO_ALLY) !== Format.NO_ALLY;
    return { spawns, at_once, ally: has_ally ? this.row_of(found, 'ally', this.roster.allies) : undefined };
  }

  private read_prop(found: Found, room: Room, width: int): void {
    const prop = this.row_of(found, 'prop', this.roster.props);
    const has_drop = found.node.text('drop', Format.RANDOM_DROP) !== Format.RANDOM_DROP;
    const drop = has_drop ? this.row_of(found, 'drop', this.roster.loot) : undefined;
    const { x, y } = this.place_of(found, width);
    if (prop !== undefined) room.props.push({ prop, x, y, drop });
  }

  private read_pickup(found: Found, room: Room, width: int): void {
    const item = this.row_of(found, 'item', this.roster.loot);
    const { x, y } = this.place_of(found, width);
    if (item !== undefined) room.pickups.push({ item, x, y });
    this.pickup_count += 1;
    if (this.pickup_count > Format.MOST_PICKUPS) {
      this.report(found, `A district has room for ${Format.MOST_PICKUPS} pickups. Make this one a prop's drop.`);
    }
  }

  private read_hazard(found: Found, room: Room): void {
    const hazard = this.row_of(found, 'hazard', this.roster.hazards);
    if (hazard === undefined) return;
    room.hazards.push(hazard);
    const source = hazard.prop;
    if (source !== undefined && !room.props.some((placement) => placement.prop === source)) {
      this.report(found, `This hazard comes from a ${source.name}, and the room has none.`);
    }
  }

  /** A part anywhere but in its own kind of parent would be left out of the game without a word. */
  private check_parents(parent: Found, parent_part: string): void {
    for (const node of parent.node.children) {
      const found = BrawlDistrictReader.found_in(parent, node);
      const part = Format.PARTS.find((each) => Format.script_of(each) === node.script_path);
      if (part === 'district') this.report(found, 'A district must be the root of its own scene.');
      else if (part !== undefined && Format.PARENTS[part] !== parent_part) {
        this.report(found, `A ${part} must be a child of a ${Format.PARENTS[part]}.`);
      }
      this.check_parents(found, part ?? '');
    }
  }

  private row_of<Spec extends Named>(found: Found, property: string, table: readonly Spec[]): Spec | undefined {
    const name = found.node.text(property, '');
    const row = table.find((each) => each.name === name);
    if (row !== undefined) return row;
    const cause = name === '' ? '' : `The campaign has no ${Words.quoted(name)}. `;
    this.report(found, `${cause}Choose its ${property} from the list.`);
    return undefined;
  }

  private place_of(found: Found, width: int): Place {
    const [x, y] = found.node.vector('position', 0.0);
    if (!(x >= 0.0 && x <= width)) {
      this.report(found, `It is outside its room: x must be from 0 to ${width}.`);
    } else if (!(y >= Format.BAND_TOP && y <= Format.BAND_BOTTOM)) {
      this.report(found, `It is off the street: y must be from ${Format.BAND_TOP} to ${Format.BAND_BOTTOM}.`);
    } else {
      return {
        x: BrawlDistrictReader.tidy(x / Format.ZOOM),
        y: BrawlDistrictReader.tidy((y - Format.BAND_TOP) / Format.DEPTH_ZOOM),
      };
    }
    return { x: 0.0, y: 0.0 };
  }

  private whole_in(found: Found, property: string, usual: int, least: int, most: int): int {
    return Math.trunc(this.amount_in(found, property, usual, least, most));
  }

  private amount_in(found: Found, property: string, usual: float, least: float, most: float): float {
    const amount = found.node.amount(property, usual);
    const type = found.node.type_of(property);
    if ((type === '' || type === 'float') && amount >= least && amount <= most) return amount;
    this.report(found, `Its ${property} must be a number from ${least} to ${most}.`);
    return usual;
  }

  private report(found: Found, cause: string): void {
    this.problems.push({ node: found.path, cause });
  }
}
