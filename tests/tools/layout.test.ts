import path from 'node:path';
import { expect, test } from 'vitest';
import { folders_of } from '../../tools/project/folders.ts';
import { check_layout } from '../../tools/workflow/check_project.ts';
import { scratch_folder, write_file } from '../support/scratch.ts';

const PROJECT = 'hoppys-adventure-arcade';

/** What the check prints about a repository with these files. */
function report_on(files: Record<string, string | object>) {
  const root = scratch_folder();
  for (const [name, content] of Object.entries(files)) {
    write_file(path.join(root, name), typeof content === 'string' ? content : JSON.stringify(content));
  }
  const notes: string[] = [];
  try {
    check_layout(folders_of(root), (message) => notes.push(message));
    return { notes, refusal: '' };
  } catch (error) {
    return { notes, refusal: error.message };
  }
}

test('a manifest is named with each file that it lacks, unless it is a concept or invalid', () => {
  const game = { id: 'mine', title: 'Mine', status: 'playable', hub: { menu: 'res://scenes/mine/menu.tscn' } };
  const build = { scene: 'res://scenes/mine/mine.tscn', rules: 'res://modes/beatem_up/bot/match.gd' };
  const { refusal } = report_on({
    [`${PROJECT}/manifests/mine.json`]: { ...game, build },
    [`${PROJECT}/manifests/idea.json`]: { ...game, build, status: 'concept' },
    [`${PROJECT}/manifests/broken.json`]: '{',
    [`${PROJECT}/scenes/mine/mine.tscn`]: '',
  });
  expect(refusal.split('\n')).toEqual([
    expect.stringMatching(/manifests\/mine.json: build.rules names .*match.gd, which is missing.*simulation.gd.*--fix/),
    expect.stringMatching(/manifests\/mine.json: hub.menu names .*menu.tscn, which is missing. Correct the path/),
  ]);
});

test('a master in an old folder is named, unless a group imports it', () => {
  const report = report_on({
    'assets-src/weapons/mop.ts': '',
    'assets-src/enemies/moth.ts': '',
    'assets-src/groups/mine.ts': "import { MOTH } from '../enemies/moth.ts';",
    'assets-src/code_city/weapons/broom.ts': '',
  });
  const note = 'No bake finds assets-src/weapons/mop.ts, which belongs at assets-src/code_city/weapons/mop.ts.';
  expect(report).toEqual({ notes: [`${note} Run npm run build -- --fix.`], refusal: '' });
});
