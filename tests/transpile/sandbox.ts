import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { PROJECT_DIR } from '../../tools/paths.ts';
import { build_in } from '../../tools/transpile/build.ts';
import { BuildError, type Problem } from '../../tools/transpile/problems.ts';
import { folders_of, read_text } from '../../tools/transpile/project.ts';
import { Session } from '../../tools/transpile/session.ts';

/** A throwaway repository with the game's own warning levels, in a folder with a space in its name. */
export class Sandbox {
  readonly folders = folders_of(fs.mkdtempSync(path.join(os.tmpdir(), 'hoppy build ')));
  readonly notices: string[] = [];
  private readonly session = new Session(this.folders, (notice) => this.notices.push(notice));

  constructor(sources: Record<string, string> = {}) {
    const warnings = read_text(path.join(PROJECT_DIR, 'project.godot')).match(/^gdscript\/warnings.*/gm)!;
    this.write_project_file('project.godot', `config_version=5\n[debug]\n${warnings.join('\n')}\n`);
    for (const [name, text] of Object.entries(sources)) this.write_source(name, text);
  }

  write_source(name: string, text: string) {
    write(path.join(this.folders.sources, name), text);
  }

  write_project_file(name: string, text: string) {
    write(this.project_file(name), text);
  }

  project_file(name: string) {
    return path.join(this.folders.godot, name);
  }

  script(name: string) {
    return fs.readFileSync(this.project_file(name), 'utf8');
  }

  build() {
    return build_in(this.session);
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

  remove() {
    fs.rmSync(this.folders.root, { recursive: true, force: true, maxRetries: 3 });
  }
}

function write(file: string, text: string) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}

/**
 * Makes a source of a case. A case is the body of `run()`, optionally after class members and `###`, and optionally
 * before `###` and the inside of the class's namespace. `Self` stands for the class.
 */
export function case_source(name: string, text: string) {
  const [members, body, inner = ''] = text.includes('###') ? text.split('###') : ['', text];
  const lines = [
    'interface Row { count: int; reach: float; label: string } interface Kit { steps: int[]; rows: Row[] }',
    `export class Self extends RefCounted { ${members}`,
    `  run(): unknown { ${body} }`,
    '}',
    inner && `export namespace Self { ${inner} }`,
  ];
  return lines.join('\n').replaceAll('Self', name);
}
