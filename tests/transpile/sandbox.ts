import fs from 'node:fs';
import path from 'node:path';
import { PROJECT_DIR } from '../../tools/paths.ts';
import { read_text } from '../../tools/text_file.ts';
import { build_scripts } from '../../tools/transpile/build.ts';
import { BuildError, type Problem } from '../../tools/transpile/problems.ts';
import { folders_of } from '../../tools/transpile/project.ts';
import { shared_folder, write_file } from '../support/scratch.ts';

/** A repository with the game's own warning levels, which lasts until the file's tests are over. */
export class Sandbox {
  readonly folders = folders_of(shared_folder());
  readonly options = { root: this.folders.root, log: () => {} };

  constructor(sources: Record<string, string> = {}) {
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

  build() {
    return build_scripts(this.options);
  }

  async problems(): Promise<Problem[]> {
    try {
      await this.build();
      return [];
    } catch (error) {
      if (error instanceof BuildError) return error.problems;
      throw error;
    }
  }
}

/**
 * Makes a source of a case. A case is the body of `run()`, optionally after class members and `###`, and optionally
 * before `###` and the inside of the class's namespace. `Self` stands for the class.
 */
export function case_source(name: string, text: string, base = 'RefCounted') {
  const [members, body, inner = ''] = text.includes('###') ? text.split('###') : ['', text];
  const lines = [
    'interface Row { count: int; reach: float; label: string } interface Kit { steps: int[]; rows: Row[] }',
    `export class Self extends ${base} { ${members}`,
    `  run(): unknown { ${body} }`,
    '}',
    inner && `export namespace Self { ${inner} }`,
  ];
  return lines.join('\n').replaceAll('Self', name);
}
