// Node's twin of ts-src/modes/platformer/view/levels/level_reader.ts: the same drawings, from the text of the same scenes.
import fs from 'node:fs';
import path from 'node:path';
import { Simulation } from '../../ts-src/core/simulation.ts';
import { PlatformerDrawing } from '../../ts-src/modes/platformer/content/drawing.ts';
import { PlatformerMarker } from '../../ts-src/modes/platformer/content/marker.ts';
import { PlatformerLevel } from '../../ts-src/modes/platformer/rules/level.ts';
import { UserError } from '../cli/index.ts';
import { by_code_point } from '../files.ts';
import { PROJECT_DIR, show_path } from '../paths.ts';
import { args_of, type Value } from '../scenes/sections.ts';
import { SceneFiles, type SceneNode } from './scene_file.ts';

export const LEVELS_DIR = path.join(PROJECT_DIR, PlatformerDrawing.FOLDER);

/** Not the hidden `._NAME` twins that macOS leaves on other systems' disks. */
const LEVEL_FILE = /^[^.].*\.tscn$/;

/** A layer's data is a version, then for each tile: column, row, source, two atlas coordinates and an alternative. */
const VERSION_BYTES = 2;
const TILE_BYTES = 12;

const as_text = (value: Value): string | undefined => (typeof value === 'string' ? value : undefined);
const as_number = (value: Value): number | undefined => (typeof value === 'number' ? value : undefined);

/** The engine's vectors have 32 bits. */
function as_vector(value: Value, type: string = 'Vector2'): number[] | undefined {
  const parts = args_of(value, type);
  return parts?.length === 2 ? parts.map((part) => Math.fround(as_number(part) ?? NaN)) : undefined;
}

/** A node's own property takes whole vectors too. The rules refuse a NaN, and name the node. */
function vector_property(value: Value | undefined, usual: number): number[] {
  if (value === undefined) return [usual, usual];
  return as_vector(value) ?? as_vector(value, 'Vector2i') ?? [NaN, NaN];
}

function place_of({ name, groups, properties }: SceneNode, parent: PlatformerMarker): PlatformerMarker {
  const [x, y] = vector_property(properties.position, 0);
  const [across, down] = vector_property(properties.scale, 1);
  const place = parent.child(name, x, y, across, down, Number(properties.rotation ?? 0));
  place.groups = groups;
  return place;
}

function read_metadata({ properties }: SceneNode, mark: PlatformerMarker): void {
  const entry = <Entry>(name: string, read: (value: Value) => Entry | undefined): Entry | undefined => {
    const given = properties[`metadata/${name}`];
    const value = given === undefined ? undefined : read(given);
    if (given !== undefined && value === undefined) mark.mistyped_field = name;
    return value;
  };
  mark.kind = entry('kind', as_text) ?? '';
  const travel = entry('travel', as_vector);
  if (travel) mark.set_travel(travel[0], travel[1]);
  const seconds = entry('seconds', as_number);
  if (seconds !== undefined) mark.set_period(seconds * Simulation.TICKS_PER_SECOND);
  mark.set_head_start(entry('head_start', as_number) ?? 0);
}

function read_tiles({ properties }: SceneNode, drawing: PlatformerDrawing): void {
  const data = args_of(properties.tile_map_data, 'PackedByteArray') ?? [];
  const bytes = typeof data[0] === 'string' ? Buffer.from(data[0], 'base64') : Buffer.from(data.map(Number));
  for (let at = VERSION_BYTES; at + TILE_BYTES <= bytes.length; at += TILE_BYTES) {
    drawing.add_tile(bytes.readInt16LE(at), bytes.readInt16LE(at + 2), bytes.readUInt16LE(at + 4));
  }
}

export function read_drawing(file: string, scenes = new SceneFiles(PROJECT_DIR)): PlatformerDrawing {
  const root = scenes.read(file);
  const drawing = new PlatformerDrawing();
  drawing.file = path.basename(file);
  drawing.title = as_text(root.properties.title) ?? drawing.title;
  drawing.par_seconds = Math.trunc(Number(root.properties.par_seconds ?? drawing.par_seconds));

  const visit = (node: SceneNode, parent: PlatformerMarker): void => {
    const place = place_of(node, parent);
    if (node.type === 'TileMapLayer') {
      const known = drawing.cells.length;
      read_tiles(node, drawing);
      if (drawing.cells.length > known) drawing.check_layer(place);
    } else if (place.groups.length > 0) {
      read_metadata(node, place);
      drawing.markers.push(place);
    }
    for (const child of node.children) visit(child, place);
  };
  for (const child of root.children) visit(child, new PlatformerMarker());
  return drawing;
}

/** Every level in the folder, in the order of their file names. One that cannot be played is refused. */
export function load_levels(folder = LEVELS_DIR): PlatformerLevel[] {
  const scenes = new SceneFiles(PROJECT_DIR);
  const is_folder = fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory();
  const files = is_folder ? fs.readdirSync(folder).filter((file) => LEVEL_FILE.test(file)) : [];
  if (files.length === 0) throw new UserError(`There is no level in ${show_path(folder)}.`);
  const levels = files
    .toSorted(by_code_point)
    .map((file) => new PlatformerLevel(read_drawing(path.join(folder, file), scenes)));
  const problems = levels.map((level) => level.problem).filter((problem) => problem !== '');
  if (problems.length > 0) throw new UserError(problems.join('\n'));
  return levels;
}
