import fs from 'node:fs';
import path from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { locate_source } from '../../tools/project/source_map.ts';
import { build_scripts, find_drift, type BuildResult } from '../../tools/transpile/build.ts';
import { watch_scripts } from '../../tools/workflow/watch.ts';
import { NO_GODOT, Sandbox } from './sandbox.ts';

const COUNTER = `/** Counts. */
export class Counter {
  static readonly STEPS: int[] = [
    // The usual one.
    1,
    5, // A leap.
  ];

  total: int = 0; // So far.

  peek(): int {
    const seen = this.total;

    // Nothing changes.
    return seen;
  }

  rest(): void {
    // On purpose.
  }
}
`;
const TALLY = `import { Counter } from './counter';
export class Tally extends Counter {
  twice(): int {
    return this.total + this.peek();
  }
}
`;
const WITH_GODOT = { has_godot: undefined };
const COUNTER_SCRIPT = 'hoppys-adventure-arcade/core/counter.gd';

const sandbox = new Sandbox({ 'core/counter.ts': COUNTER, 'core/tally.ts': TALLY }, NO_GODOT);
const { options } = sandbox;
const edit_by_hand = () => fs.appendFileSync(sandbox.project_file('core/counter.gd'), '# Mine.\n');

beforeEach(await sandbox.commit(WITH_GODOT));

test('a script names its source, types every declaration and keeps comments and blank lines', () => {
  const [header, ...body] = sandbox.script('core/counter.gd').split('\n');
  expect(header).toContain('ts-src/core/counter.ts');
  expect(body.join('\n')).toBe(`
## Counts.
@tool
extends RefCounted
class_name Counter

const STEPS: Array[int] = [
	# The usual one.
	1,
	5,  # A leap.
]

var total: int = 0  # So far.

func peek() -> int:
	var seen: int = total

	# Nothing changes.
	return seen

func rest() -> void:
	# On purpose.
	pass
`);
});

test('in a fresh clone, a line of a script leads back to its TypeScript line', () => {
  const line = sandbox.script('core/counter.gd').split('\n').indexOf('\treturn seen') + 1;
  expect(locate_source('res://core/counter.gd', line, options.root)).toEqual({
    file: 'ts-src/core/counter.ts',
    line: 15,
  });
  expect(locate_source('res://core/unknown.gd', 1, options.root)).toBeNull();
});

test('an edit converts only what it can affect', async () => {
  expect((await build_scripts(options)).converted).toEqual([]);
  sandbox.write_source('core/counter.ts', COUNTER.replace('return seen', 'return seen + 1'));
  expect((await sandbox.build()).converted).toEqual(['ts-src/core/counter.ts']);
  sandbox.write_source('core/counter.ts', COUNTER.replace('peek(): int', 'peek(): float'));
  expect(await sandbox.problems()).toMatchObject([{ file: 'ts-src/core/tally.ts', line: 4 }]);
});

test('a figure in a table converts that file alone, unless the table takes its type from it', async () => {
  sandbox.write_source('core/counter.ts', COUNTER.replace('5, //', '7, //'));
  expect((await sandbox.build()).converted).toEqual(['ts-src/core/counter.ts']);
  expect(sandbox.script('core/counter.gd')).toMatch(/^\t7,/m);

  const untyped = COUNTER.replace('STEPS: int[]', 'STEPS');
  sandbox.write_source('core/counter.ts', untyped);
  await sandbox.build();
  sandbox.write_source('core/counter.ts', untyped.replace('5, //', '5.5, //'));
  expect((await sandbox.build()).converted).toContain('ts-src/core/tally.ts');
});

test('a new side effect rewrites the callers in other files', async () => {
  expect(sandbox.script('core/tally.gd')).toContain('total + self.peek()');
  sandbox.write_source('core/counter.ts', COUNTER.replace('const', 'this.total++; const'));
  await sandbox.build();
  expect(sandbox.script('core/tally.gd')).toContain('(total as int) + self.peek()');
});

test('a hand edit is saved aside, even with no digests', async () => {
  const generated = sandbox.script('core/counter.gd');
  edit_by_hand();
  fs.rmSync(sandbox.folders.digests, { recursive: true });
  const { saved_aside } = await build_scripts(options);
  expect(fs.readFileSync(path.join(options.root, saved_aside[0]), 'utf8')).toBe(`${generated}# Mine.\n`);
  expect(sandbox.script('core/counter.gd')).toBe(generated);
});

test('a hand edit in another encoding is saved aside byte for byte', async () => {
  const generated = sandbox.script('core/counter.gd');
  const edited = Buffer.from(`${generated}# Café\n`, 'latin1');
  fs.writeFileSync(sandbox.project_file('core/counter.gd'), edited);
  const { saved_aside } = await sandbox.build();
  expect(fs.readFileSync(path.join(options.root, saved_aside[0]))).toEqual(edited);
  expect(sandbox.script('core/counter.gd')).toBe(generated);
});

test('a source in UTF-16 builds the same script, and one in Windows-1252 is refused by name', async () => {
  const source = path.join(sandbox.folders.sources, 'core/counter.ts');
  fs.writeFileSync(source, `\uFEFF${COUNTER}`, 'utf16le');
  expect(await sandbox.build()).toMatchObject({ written: [], removed: [] });
  fs.writeFileSync(source, `// Café\n${COUNTER}`, 'latin1');
  await expect(sandbox.build()).rejects.toThrow('counter.ts: line 1 is not UTF-8 or UTF-16 text');
});

test('CRLF, a BOM and a script from another commit are not hand edits', async () => {
  const older = sandbox.script('core/counter.gd').replaceAll('\n', '\r\n');
  sandbox.write_project_file('core/counter.gd', older);
  sandbox.write_source('core/counter.ts', `\uFEFF${COUNTER.replaceAll('\n', '\r\n')}`);
  expect(await sandbox.build()).toMatchObject({ written: [], saved_aside: [] });
  sandbox.write_source('core/counter.ts', COUNTER.replace('= 0', '= 1'));
  await sandbox.build();
  sandbox.write_project_file('core/counter.gd', older);
  expect(await sandbox.build()).toMatchObject({ written: [COUNTER_SCRIPT], saved_aside: [] });
});

test("a deleted source takes its script and class with it, and nobody else's script", async () => {
  const classes = () => sandbox.script('.godot/global_script_class_cache.cfg');
  await sandbox.build();
  expect(classes()).toContain('"base": &"Counter",\n"class": &"Tally"');
  sandbox.write_project_file('core/mine.gd', 'extends Node\n');
  fs.rmSync(path.join(sandbox.folders.sources, 'core/tally.ts'));
  await sandbox.build();
  expect(fs.readdirSync(sandbox.project_file('core')).toSorted()).toEqual(['counter.gd', 'counter.gd.uid', 'mine.gd']);
  expect(classes()).not.toContain('Tally');
});

test('the drift check names each script that differs or has no source, and mends none', async () => {
  expect(await find_drift(options)).toEqual([]);
  edit_by_hand();
  sandbox.write_project_file('core/mine.gd', 'extends Node\n');
  fs.rmSync(sandbox.project_file('core/tally.gd.uid'));
  expect((await find_drift(options)).map((fault) => fault.split('core/')[1])).toEqual([
    'counter.gd was edited by hand.',
    'mine.gd has no TypeScript source.',
    'tally.gd has no .uid file.',
  ]);
  expect(sandbox.script('core/counter.gd')).toContain('# Mine.');
  sandbox.write_source('core/tally.ts', TALLY.replace('+', '-'));
  expect((await find_drift(options)).at(-1)).toMatch(/tally\.gd differs from its source/);
});

test('the library is in the project only while a script calls it', async () => {
  sandbox.write_source('core/counter.ts', COUNTER.replace('return seen', 'return seen * seen'));
  await sandbox.build(WITH_GODOT);
  expect(sandbox.script('runtime/js.gd')).toContain('Generated from tools/runtime/godot/js.ts');
  expect(await find_drift(options)).toEqual([]);
  sandbox.write_source('core/counter.ts', COUNTER);
  expect((await sandbox.build()).removed).toEqual(['hoppys-adventure-arcade/runtime/js.gd']);
});

test('an index, a mask and a product that are known to be small get no check', async () => {
  const loop = 'for (let n = 0; n < 3; n++) this.total += Counter.STEPS[n & 1] + n * 2; return seen';
  sandbox.write_source('core/counter.ts', COUNTER.replace('return seen', loop));
  await sandbox.build();
  expect(sandbox.script('core/counter.gd')).toContain('STEPS[n & 1] + n * 2');
});

test("the standard spellings become Godot's own, and a counting loop a range", async () => {
  const body = 'const all: float[] = []; for (let n = 0; n < seen; n++) all.push(Math.abs(n / 2)); return all.length';
  sandbox.write_source('core/counter.ts', COUNTER.replace('return seen', body));
  await sandbox.build();
  expect(sandbox.script('core/counter.gd')).toContain(
    '\tfor n: int in range(seen):\n\t\tall.append(absf(n / 2.0))\n\treturn all.size()\n',
  );
});

test('the watcher outlives an error, keeps the last good script and builds the next save', async () => {
  let on_next = (_outcome: BuildResult | Error) => {};
  const watcher = await watch_scripts({ ...options, on_build: (outcome) => on_next(outcome) });
  const save = (text: string) =>
    new Promise((resolve) => {
      on_next = resolve;
      sandbox.write_source('core/counter.ts', text);
    });
  try {
    expect(String(await save(COUNTER.replace('= 0', '= 0.5')))).toContain('ts-src/core/counter.ts:9:');
    expect(sandbox.script('core/counter.gd')).toContain('total: int = 0 ');
    expect(await save(COUNTER.replace('= 0', '= 70'))).toMatchObject({ written: [COUNTER_SCRIPT] });
  } finally {
    await watcher.close();
  }
});

test('the watcher sees a new folder, a save by renaming and a deletion, but not its own output', async () => {
  const outcomes: (BuildResult | Error)[] = [];
  const watcher = await watch_scripts({ ...options, on_build: (outcome) => outcomes.push(outcome) });
  const file = `${sandbox.folders.sources}/core/fresh/leaf.ts`;
  const script = 'hoppys-adventure-arcade/core/fresh/leaf.gd';
  const after = async (edit: () => void) => {
    const count = outcomes.length;
    edit();
    await vi.waitUntil(() => outcomes.length > count, { timeout: 20_000, interval: 5 });
    return outcomes[count];
  };
  const save_by_renaming = () => {
    sandbox.write_source('core/fresh/.leaf.tmp', 'export const LEAF = 2;');
    fs.renameSync(file.replace('leaf.ts', '.leaf.tmp'), file);
  };
  try {
    const add = () => sandbox.write_source('core/fresh/leaf.ts', 'export const LEAF = 1;');
    expect(await after(add)).toMatchObject({ written: [script] });
    expect(await after(save_by_renaming)).toMatchObject({ written: [script] });
    expect(await after(() => fs.rmSync(file))).toMatchObject({ removed: [script] });
    expect(outcomes).toHaveLength(4);
  } finally {
    await watcher.close();
  }
});

test('an imported class with no global name can be used as a type', async () => {
  sandbox.write_source('core/hidden.ts', 'export class _Hidden {}\n');
  sandbox.write_source(
    'core/finder.ts',
    `import { _Hidden } from './hidden';
export class Finder {
  found: _Hidden = new _Hidden();
}
`,
  );
  await sandbox.build(WITH_GODOT);
  expect(sandbox.script('core/finder.gd')).toContain('const _Hidden := preload("res://core/hidden.gd")');
});
