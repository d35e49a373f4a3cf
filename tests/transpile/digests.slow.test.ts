import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { list_files } from '../../tools/files.ts';
import { folders_of, type Folders } from '../../tools/project/folders.ts';
import { read_generated } from '../../tools/text_file.ts';
import { build_scripts } from '../../tools/transpile/build.ts';
import { LIBRARY_SOURCES } from '../../tools/transpile/library.ts';
import { scratch_folder } from '../support/scratch.ts';
import { choices_of } from './cases/project.ts';
import { FILES, SmallProject } from './small_project.ts';

const ROUNDS = 2;

function read_all(folder: string, wanted: RegExp) {
  return Object.fromEntries(list_files(folder, wanted).map((name) => [name, read_generated(path.join(folder, name))]));
}

const output_of = ({ godot, digests }: Folders) => ({ ...read_all(godot, /\.gd$/), ...read_all(digests, /./) });

const ALL_EDITS = Object.entries(FILES).flatMap(([name, text]) =>
  choices_of(text).flatMap((options, choice) =>
    options.slice(1).map((_, index) => ({ name, choice, option: index + 1 })),
  ),
);
const project = new SmallProject();

test('after any edit, a build gives the scripts, digests and problems of a forced one', async () => {
  const orders = fc.shuffledSubarray(ALL_EDITS, { minLength: ALL_EDITS.length });
  const edits = fc.sample(orders, { seed: 14, numRuns: ROUNDS }).flat();
  for (const [step, edit] of edits.entries()) {
    // Each edit lasts two steps. Left in place, they would soon have most sources refused.
    if (step >= 2) project.write(edits[step - 2].name);
    project.write(edit.name, (options, index) => options[index === edit.choice ? edit.option : 0]);
    const problems = await project.problems();
    const output = output_of(project.folders);
    expect(await project.problems({ force: true }), `step ${step}`).toEqual(problems);
    expect(output_of(project.folders), `step ${step}`).toEqual(output);
  }
});

test('with no digest, the whole game converts and loads to what is committed', async () => {
  const [real, copy] = [folders_of(), folders_of(scratch_folder())];
  const filter = (file: string) => !path.basename(file).startsWith('.');
  for (const name of ['sources', 'godot'] as const) fs.cpSync(real[name], copy[name], { recursive: true, filter });
  const { converted, script_count } = await build_scripts({ root: copy.root, log: () => {} });
  expect(converted.length).toBeGreaterThanOrEqual(script_count - LIBRARY_SOURCES.length);
  expect(output_of(copy)).toEqual(output_of(real));
});
