// Finds each suite's source by its name.
import { UserError } from '../cli/index.ts';
import { list_files } from '../files.ts';
import { SOURCE_DIR } from '../paths.ts';

/** In `tests/`, in a game's folder there, or among the captures. Those of `tests/in_editor/` need the editor. */
const SUITE_FILE =
  /^(?:tests|tests\/(?!bench\/|harness_fixtures\/|in_editor\/|\w*support\/)\w+|studio\/captures)\/([^./]+)\.ts$/;

/** Each suite's name, with its path from `source_dir` less the extension. */
export function find_suites(source_dir: string = SOURCE_DIR): Map<string, string> {
  const suites = new Map<string, string>();
  for (const file of list_files(source_dir, /\.ts$/)) {
    const name = SUITE_FILE.exec(file)?.[1];
    if (!name) continue;
    if (suites.has(name)) {
      throw new UserError(
        `Two suites are named ${name}: ts-src/${suites.get(name)}.ts and ts-src/${file}. Rename one.`,
      );
    }
    suites.set(name, file.slice(0, -'.ts'.length));
  }
  return suites;
}

/** A name that is no suite's, such as `support/group`, is taken as a path from `tests/`. */
export const suite_path = (name: string, suites = find_suites()): string => suites.get(name) ?? `tests/${name}`;
