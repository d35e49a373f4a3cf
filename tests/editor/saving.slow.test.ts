// Saves every scene in the real editor, and then reads them as the tools do.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { find_on_path } from '../../tools/godot/host.ts';
import { load_levels } from '../../tools/platformer/levels.ts';
import { hash } from '../export/support.ts';
import { editor_copy } from './support.ts';

const { files, file, run, run_in_editor } = editor_copy();
/** The suite edits these on purpose. */
const EDITED = ['Assets/candy-survival/winners.tres', 'Assets/code-city-brawl/effects.tres', 'scenes/shell/theme.tres'];

const contents = (name: string): Buffer =>
  name === 'project.godot'
    ? Buffer.from(fs.readFileSync(file(name), 'utf8').replace(/(?<=features=PackedStringArray\(")[\d.]+/, ''))
    : fs.readFileSync(file(name));
const digests = () =>
  Object.fromEntries(
    files()
      .filter((name) => !name.endsWith('.tscn'))
      .map((name) => [name, hash('sha1', contents(name))]),
  );

test.skipIf(!find_on_path('xvfb-run'))(
  'the editor writes only what was edited (needs xvfb-run)',

  async () => {
    const [names, before] = [files(), digests()];
    const originals = EDITED.map(contents);
    await run_in_editor('saving');
    EDITED.forEach((name, index) => fs.writeFileSync(file(name), originals[index]));
    expect(files()).toEqual(names);
    expect(digests()).toEqual(before);

    expect(fs.readFileSync(file('scenes/beatem_up/stage.tscn'), 'utf8')).toMatch(/ uid="[^]* unique_id=/);
    run('build');
    expect(digests()).toEqual(before);
    run('assets', '--check');
    expect(load_levels(file('scenes/platformer/levels'))).toEqual(load_levels());
  },
);
