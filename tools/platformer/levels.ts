// The Platformer's levels on Node.
import fs from 'node:fs';
import path from 'node:path';
import { PlatformerDrawing } from '../../ts-src/modes/platformer/content/drawing.ts';
import { PlatformerLevelReader } from '../../ts-src/modes/platformer/content/level_reader.ts';
import { PlatformerLevel } from '../../ts-src/modes/platformer/rules/level.ts';
import { UserError } from '../cli/index.ts';
import { by_code_point } from '../files.ts';
import { PROJECT_DIR, show_path } from '../paths.ts';
import { SceneFiles } from '../scenes/scene_files.ts';

export const LEVELS_DIR = path.join(PROJECT_DIR, PlatformerDrawing.FOLDER);

/** Not the hidden `._NAME` twins that macOS leaves on other systems' disks. */
const LEVEL_FILE = /^[^.].*\.tscn$/;

export function read_drawing(file: string, scenes = new SceneFiles(PROJECT_DIR)): PlatformerDrawing {
  return PlatformerLevelReader.read(path.basename(file), scenes.read_file(file));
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
