import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect } from 'vitest';
import { list_files } from '../../tools/files.ts';
import { run_godot } from '../../tools/godot/run.ts';
import { judge } from '../../tools/godot/suite_run.ts';
import { folders_of } from '../../tools/project/folders.ts';
import { repository_copy } from '../support/repository_copy.ts';
import { write_file } from '../support/scratch.ts';

const TIMEOUT_SECONDS = 1800;
/** The editor does not always free the scripts that it has loaded. */
const LEAK_AT_EXIT = /(leaked|still in use|in use exist) at exit/;
const PLUGIN = `[plugin]
name="Suite"
description=""
author=""
version="1"
script="../../tests/editor_support/suite_plugin.gd"
`;

/** A copy of the repository, since the editor writes into the project that it opens. */
export function editor_copy() {
  const copy = repository_copy(['assets-src']);
  const project = folders_of(copy.folder).godot;
  const file = (name: string): string => path.join(project, name);
  beforeAll(() => {
    write_file(file('addons/suite/plugin.cfg'), PLUGIN);
    const settings = fs.readFileSync(file('project.godot'), 'utf8');
    write_file(file('project.godot'), settings.replace('/plugin.cfg"', '$&, "res://addons/suite/plugin.cfg"'));
  });

  /** Runs a suite of `ts-src/tests/in_editor/`. It must pass, and the editor must log no error. */
  async function run_in_editor(suite: string): Promise<void> {
    const env = { HOPPY_EDITOR_SUITE: suite };
    const options = { root: copy.folder, display: 'rendered', timeout_seconds: TIMEOUT_SECONDS, env } as const;
    const run = await run_godot(['--editor', '--single-window'], options);
    const problems = run.problems.filter((problem) => !LEAK_AT_EXIT.test(problem));
    expect(judge({ ...run, problems }, options).reasons, run.lines.join('\n')).toEqual([]);
  }

  return { ...copy, file, files: () => list_files(project, /./), run_in_editor };
}
