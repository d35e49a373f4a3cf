// Each test starts in a fresh clone.
import fs from 'node:fs';
import path from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { SmallProject } from './small_project.ts';

const project = new SmallProject();

beforeEach(await project.commit());

test.each([
  ['a node that moves', 'room.tscn', '80', []],
  ['a unique node under another parent', 'room.tscn', 'Wall', []],
  ['a new node with the name of a used one', 'room.tscn', '\n[node name="Note" type="Sprite2D" parent="Wall"]', []],
  ["a field's value", 'core/counter.ts', '7', ['core/counter.ts']],
  ['a constant', 'core/tuning.ts', '4.5', ['core/derived.ts', 'core/mover.ts', 'core/tuning.ts']],
])('%s converts only the sources that read it', async (_, name, option, converted) => {
  project.edit(name, option);
  expect(await project.converted()).toEqual(converted);
});

test('a new asset converts nothing, and editors get its type', async () => {
  project.write_project_file('glow.png', 'Never read.');
  expect(await project.converted()).toEqual([]);
  const typings = fs.readFileSync(path.join(project.folders.typings, '_resources.d.ts'), 'utf8');
  expect(typings).toContain('"res://glow.png": Texture2D;');
});

test.each([
  ['a constant that no longer folds', 'core/tuning.ts', 'Math.sqrt(2.0)', 'core/mover.gd', 'static var LEAP'],
  ['a side effect in an override', 'core/eager.ts', 'this.total += 1;', 'core/tally.gd', '(total as int)'],
  ['a type that a constructor gives', 'core/maker.ts', "'yes'", 'core/taker.gd', 'made: String'],
  ['the class of a node in a field', 'room.tscn', 'Button', 'shell/guest.gd', 'banner: Button'],
  ['the class of a first child', 'room.tscn', 'Panel', 'shell/porter.gd', 'child: Panel'],
  ['a group that is gone', 'desk.tscn', '', 'shell/finder.gd', 'found: Array[Node] '],
  ['the class of a resource', 'skin.tres', 'Gradient', 'shell/finder.gd', 'skin: Gradient'],
])('%s reaches the script of an unchanged source', async (_, name, option, script, text) => {
  expect(project.script(script)).not.toContain(text);
  project.edit(name, option);
  await project.build();
  expect(project.script(script)).toContain(text);
});

test.each([
  ['a divisor that becomes 0 through another constant', 'core/tuning.ts', '0', 'core/grid.ts'],
  ['a renamed node in an instanced scene', 'desk.tscn', 'Memo', 'shell/room.ts'],
  ['a node of another class', 'desk.tscn', 'Node2D', 'shell/room.ts'],
  ["a field's type in a node's script", 'shell/lamp.ts', 'float', 'shell/room.ts'],
])('%s has an unchanged source refused', async (_, name, option, source) => {
  project.edit(name, option);
  expect((await project.problems())[0]).toMatchObject({ file: `ts-src/${source}` });
});
