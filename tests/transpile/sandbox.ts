import fs from 'node:fs';
import path from 'node:path';
import { list_files } from '../../tools/files.ts';
import { PROJECT_DIR, SOURCE_DIR } from '../../tools/paths.ts';
import { folders_of, type Folders } from '../../tools/project/folders.ts';
import { read_text } from '../../tools/text_file.ts';
import { build_scripts, type BuildOptions } from '../../tools/transpile/build.ts';
import { TWIN_SOURCES } from '../../tools/transpile/library.ts';
import { BuildError, type Problem } from '../../tools/transpile/problems.ts';
import * as lists from '../../ts-src/core/lists.ts';
import * as math from '../../ts-src/core/math.ts';
import * as texts from '../../ts-src/core/texts.ts';
import { remove_folder, shared_folder, write_file } from '../support/scratch.ts';

/** For a test that is not about loading, to save a run of Godot for each build. */
export const NO_GODOT: BuildOptions = { has_godot: async () => false };

/** A repository with the game's own warning levels, which lasts until the file's tests are over. */
export class Sandbox {
  readonly folders: Folders;
  readonly options: BuildOptions & { root: string };

  constructor(sources: Record<string, string> = {}, options: BuildOptions = {}) {
    this.folders = folders_of(options.root ?? shared_folder());
    this.options = { root: this.folders.root, log: () => {}, ...options };
    const warnings = read_text(path.join(PROJECT_DIR, 'project.godot')).match(/^gdscript\/warnings.*/gm)!;
    this.write_project_file('project.godot', `config_version=5\n[debug]\n${warnings.join('\n')}\n`);
    for (const [name, text] of Object.entries(sources)) this.write_source(name, text);
  }

  write_source(name: string, text: string) {
    write_file(path.join(this.folders.sources, name), text);
  }

  write_project_file(name: string, text: string) {
    write_file(this.project_file(name), text);
  }

  project_file(name: string) {
    return path.join(this.folders.godot, name);
  }

  script(name: string) {
    return fs.readFileSync(this.project_file(name), 'utf8');
  }

  build(options: BuildOptions = {}) {
    return build_scripts({ ...this.options, ...options });
  }

  /** The sources that a build converts, as paths below `ts-src/`. */
  async converted(options: BuildOptions = {}) {
    return (await this.build(options)).converted.map((file) => file.replace('ts-src/', '')).toSorted();
  }

  /** Builds, and returns a function that makes the repository a fresh clone of the result. */
  async commit(options: BuildOptions = {}) {
    await this.build(options);
    const { root } = this.folders;
    const names = [...list_files(root, /./), 'digests', 'records'];
    const files = names.map((name) => path.join(name.includes('/') ? root : this.folders.digests, name));
    const contents = files.map((file) => fs.readFileSync(file));
    return () => {
      for (const name of fs.readdirSync(root)) remove_folder(path.join(root, name));
      files.forEach((file, index) => write_file(file, contents[index]));
    };
  }

  async problems(options: BuildOptions = {}): Promise<Problem[]> {
    try {
      await this.build(options);
      return [];
    } catch (error) {
      if (error instanceof BuildError) return error.problems;
      throw error;
    }
  }
}

/** What a source in `core/` may import, by module. */
export const HELPERS = { lists, math, texts };
export const HELPER_SOURCES = Object.fromEntries(
  TWIN_SOURCES.map((source) => [source, read_text(path.join(SOURCE_DIR, source))]),
);

function helper_imports(text: string) {
  const imports = Object.entries(HELPERS).map(([module, exported]) => {
    const names = Object.keys(exported).filter((name) => new RegExp(`(?<![.\\w])${name}(\\(|(?<=TAU))`).test(text));
    return names.length > 0 ? `import { ${names.join(', ')} } from './${module}'; ` : '';
  });
  return imports.join('');
}

/**
 * Makes a source of a case. A case is the body of `play()`, optionally after class members and `###`, and optionally
 * before `###` and the inside of the class's namespace. `Self` stands for the class.
 */
export function case_source(name: string, text: string, base?: string) {
  const [members, body, inner = ''] = text.includes('###') ? text.split('###') : ['', text];
  const lines = [
    `${base ? '' : helper_imports(text)}interface Row { count: int; reach: float; label: string } interface Kit { steps: int[]; rows: Row[] }`,
    `export class Self ${base ? `extends ${base} ` : ''}{ ${members}`,
    `  play(): unknown { ${body} }`,
    '}',
    inner && `export namespace Self { ${inner} }`,
  ];
  return lines.join('\n').replaceAll('Self', name);
}
