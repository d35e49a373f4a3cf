import fs from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { NO_GODOT, Sandbox } from './sandbox.ts';

const lamp = (statement: string) => `export class Lamp extends Node {\n  light(): void {\n    ${statement}\n  }\n}`;
const GOOD = lamp('this.process_mode = Node.PROCESS_MODE_ALWAYS;');
// The typings call every enum of the engine an int.
const BAD = lamp('this.process_mode = Control.FOCUS_ALL;');
const ROOM = `import { Lamp } from './lamp';
export class Room extends Node {
  enter(lamp: Lamp): void { lamp.light(); }
}`;
const LAMP_PROBLEM = { file: 'ts-src/shell/lamp.ts', line: 3, cause: expect.stringMatching(/cannot load.*FocusMode/) };

const sandbox = new Sandbox();

beforeEach(() => fs.rmSync(sandbox.folders.sources, { recursive: true, force: true }));

test('a script that Godot cannot load fails every build, at its own line, and keeps its last good text', async () => {
  sandbox.write_source('shell/lamp.ts', GOOD);
  await sandbox.build();
  const good_script = sandbox.script('shell/lamp.gd');
  sandbox.write_source('shell/lamp.ts', BAD);
  sandbox.write_source('shell/room.ts', ROOM);
  expect(await sandbox.problems()).toMatchObject([LAMP_PROBLEM]);
  expect(sandbox.script('shell/lamp.gd')).toBe(good_script);
  await expect(sandbox.build()).rejects.toThrow('lamp.ts:3');

  sandbox.write_source('shell/lamp.ts', GOOD);
  expect(await sandbox.problems()).toEqual([]);
});

test('a new script that Godot cannot load is not left behind, even when another source is refused', async () => {
  await sandbox.build();
  sandbox.write_source('shell/lamp.ts', BAD);
  sandbox.write_source('core/half.ts', 'export class Half { n: int = 0.5; }');
  expect(await sandbox.problems()).toMatchObject([{ file: 'ts-src/core/half.ts' }, LAMP_PROBLEM]);
  expect(fs.existsSync(sandbox.project_file('shell/lamp.gd'))).toBe(false);
});

test('a figure in a table that breaks an unchanged script is found', async () => {
  const table = (every: number) => `export class Table { static readonly EVERY: int[] = [${every}]; }`;
  sandbox.write_source('core/table.ts', table(2));
  sandbox.write_source(
    'core/reader.ts',
    "import { Table } from './table';\nexport class Reader { rest: int = 5 % Table.EVERY[0]; }",
  );
  await sandbox.build();
  sandbox.write_source('core/table.ts', table(0));
  expect(await sandbox.problems()).toMatchObject([{ file: 'ts-src/core/reader.ts', line: 2 }]);
});

test('a preloaded picture need not be imported yet, but must exist', async () => {
  sandbox.write_project_file('glow.png', 'Not read before the import.');
  sandbox.write_source('shell/lamp.ts', lamp("const glow: Texture2D = preload('res://glow.png'); print(glow);"));
  expect(await sandbox.problems()).toEqual([]);
  fs.rmSync(sandbox.project_file('glow.png'));
  sandbox.write_source('shell/lamp.ts', lamp("print(preload('res://glow.png'));"));
  expect(await sandbox.problems()).toMatchObject([{ line: 3, cause: expect.stringMatching(/does not exist/) }]);
});

test('a build with no Godot says so, and the next one that finds Godot loads its scripts', async () => {
  const notices: string[] = [];
  sandbox.write_source('shell/lamp.ts', BAD);
  await sandbox.build({ ...NO_GODOT, log: (notice) => notices.push(notice) });
  expect(notices).toEqual([expect.stringContaining('No Godot is installed')]);
  expect(await sandbox.problems()).toMatchObject([LAMP_PROBLEM]);
});

test('a script that has loaded is loaded again only under other warning levels', async () => {
  const has_godot = vi.fn(async () => false);
  sandbox.write_source('shell/lamp.ts', GOOD);
  await sandbox.build();
  await sandbox.build({ has_godot });
  expect(has_godot).not.toHaveBeenCalled();
  fs.appendFileSync(sandbox.project_file('project.godot'), 'gdscript/warnings/inferred_declaration=2\n');
  await sandbox.build({ has_godot });
  expect(has_godot).toHaveBeenCalled();
});
