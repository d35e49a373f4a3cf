// Node's twin of ts-src/modes/platformer/view/levels/level_reader.ts: the same drawings, from the text of the same scenes.
import fs from 'node:fs';
import path from 'node:path';
import '../runtime/godot_globals.ts';
import { Simulation } from '../../ts-src/core/simulation.ts';
import { PlatformerDrawing } from '../../ts-src/modes/platformer/content/drawing.ts';
import { PlatformerMark } from '../../ts-src/modes/platformer/content/mark.ts';
import { PlatformerLevel } from '../../ts-src/modes/platformer/rules/level.ts';
import { UserError } from '../cli/index.ts';
import { PROJECT_DIR, show_path } from '../paths.ts';
import { SceneFiles, type SceneNode } from './scene_file.ts';

export const LEVELS_DIR = path.join(PROJECT_DIR, PlatformerDrawing.FOLDER);

/** A layer's data is a version, then for each tile: column, row, source, two atlas coordinates and an alternative. */
const VERSION_BYTES = 2;
const TILE_BYTES = 12;

const as_text = (value: string): string | undefined => /^&?"(.*)"$/s.exec(value)?.[1].replaceAll(/\\(.)/g, '$1');
/** Godot spells `inf`, `-inf` or `inf_neg`, and `nan`. The rules refuse them all alike, so each is read as NaN. */
const as_number = (value: string): number | undefined =>
  /^(-?inf|inf_neg|nan|-?\d+(\.\d*)?(e[+-]?\d+)?)$/.test(value) ? Number(value) : undefined;

/** The engine's vectors have 32 bits. */
function as_vector(value: string): number[] | undefined {
  const match = /^Vector2\(([^,]*),([^,]*)\)$/.exec(value);
  return match ? [Math.fround(Number(match[1])), Math.fround(Number(match[2]))] : undefined;
}

function place_of({ name, groups, properties }: SceneNode, parent: PlatformerMark): PlatformerMark {
  const [x, y] = as_vector(properties.position ?? 'Vector2(0, 0)') ?? [NaN, NaN];
  const [across, down] = as_vector(properties.scale ?? 'Vector2(1, 1)') ?? [NaN, NaN];
  const place = parent.child(name, x, y, across, down, Number(properties.rotation ?? 0));
  place.groups = groups;
  return place;
}

function read_metadata({ properties }: SceneNode, mark: PlatformerMark): void {
  const entry = <Value>(name: string, read: (value: string) => Value | undefined): Value | undefined => {
    const spelling = properties[`metadata/${name}`];
    const value = spelling === undefined ? undefined : read(spelling);
    if (spelling !== undefined && value === undefined) mark.mistyped = name;
    return value;
  };
  mark.kind = entry('kind', as_text) ?? '';
  const travel = entry('travel', as_vector);
  if (travel) mark.set_travel(travel[0], travel[1]);
  const seconds = entry('seconds', as_number);
  if (seconds !== undefined) mark.set_round(seconds * Simulation.TICKS_PER_SECOND);
  mark.set_head_start(entry('head_start', as_number) ?? 0);
}

function read_tiles({ properties }: SceneNode, drawing: PlatformerDrawing): void {
  const data = /^PackedByteArray\((.*)\)$/s.exec(properties.tile_map_data)?.[1] ?? '';
  const bytes = data.startsWith('"') ? Buffer.from(data, 'base64') : Buffer.from(data.split(',').map(Number));
  for (let at = VERSION_BYTES; at + TILE_BYTES <= bytes.length; at += TILE_BYTES) {
    drawing.add_tile(bytes.readInt16LE(at), bytes.readInt16LE(at + 2), bytes.readUInt16LE(at + 4));
  }
}

export function read_drawing(file: string, scenes = new SceneFiles(PROJECT_DIR)): PlatformerDrawing {
  const root = scenes.read(file);
  const drawing = new PlatformerDrawing();
  drawing.file = path.basename(file);
  drawing.title = as_text(root.properties.title) ?? drawing.title;
  drawing.par_seconds = as_number(root.properties.par_seconds) ?? drawing.par_seconds;

  const visit = (node: SceneNode, parent: PlatformerMark): void => {
    const place = place_of(node, parent);
    if (node.type === 'TileMapLayer') {
      const known = drawing.cells.length;
      read_tiles(node, drawing);
      if (drawing.cells.length > known) drawing.check_layer(place);
    } else if (place.groups.length > 0) {
      read_metadata(node, place);
      drawing.marks.push(place);
    }
    for (const child of node.children) visit(child, place);
  };
  for (const child of root.children) visit(child, new PlatformerMark());
  return drawing;
}

/** Every level in the folder, in the order of their file names. One that cannot be played is refused. */
export function load_levels(folder = LEVELS_DIR): PlatformerLevel[] {
  const scenes = new SceneFiles(PROJECT_DIR);
  const is_folder = fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory();
  const files = is_folder ? fs.readdirSync(folder).filter((file) => file.endsWith('.tscn')) : [];
  if (files.length === 0) throw new UserError(`There is no level in ${show_path(folder)}.`);
  const levels = files.toSorted().map((file) => new PlatformerLevel(read_drawing(path.join(folder, file), scenes)));
  const problems = levels.map((level) => level.problem).filter((problem) => problem !== '');
  if (problems.length > 0) throw new UserError(problems.join('\n'));
  return levels;
}
