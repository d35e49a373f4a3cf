// Each test starts in a fresh clone.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { list_files } from '../../tools/files.ts';
import { ROOT } from '../../tools/paths.ts';
import { find_drift } from '../../tools/transpile/build.ts';
import { digests_file, tool_hash } from '../../tools/transpile/digests.ts';
import { scratch_folder, write_file } from '../support/scratch.ts';
import { NO_GODOT, Sandbox } from './sandbox.ts';

const source = (name: string, members: string = '', imports: string = '') =>
  `${imports}\nexport class ${name} { ${members} }\n`;
const user = (members: string) => source('User', members, "import { Tool } from './tool';");
const SOURCES = {
  'core/other.ts': source('Other'),
  'core/tool.ts': source('Tool', 'static readonly EVERY: int = 2;'),
  'core/user.ts': user(''),
  'shell/door.ts': source('Door'),
};

const sandbox = new Sandbox(SOURCES, NO_GODOT);
const { root, digests, typings } = sandbox.folders;
const committed_files = ['digests', 'records'].map((name) => path.join(digests, name));
const read = (file: string) => fs.readFileSync(file, 'utf8');
const rewrite = (file: string, change: (text: string) => string) => fs.writeFileSync(file, change(read(file)));
const git = (...args: string[]) =>
  execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
    cwd: root,
    stdio: 'pipe',
  });

beforeEach(await sandbox.commit());

test('a clone converts nothing, with CRLF and byte order marks too, and gets the typings', async () => {
  const files = [...list_files(root, /./).map((name) => path.join(root, name)), ...committed_files];
  for (const file of files) rewrite(file, (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  const before = files.map(read);
  expect(await sandbox.build()).toMatchObject({ converted: [], written: [] });
  expect(files.map(read)).toEqual(before);
  expect(list_files(typings, /door/)).toEqual(['shell/door.gd.d.ts']);
});

test('a missing script, an edited one and damaged typings are made again', async () => {
  await sandbox.build();
  const door_typings = path.join(typings, 'shell/door.gd.d.ts');
  const files = [sandbox.project_file('core/tool.gd'), sandbox.project_file('core/user.gd'), door_typings];
  const before = files.map(read);
  fs.rmSync(files[0]);
  for (const file of files.slice(1)) rewrite(file, (text) => text.replace(/User|Door/, 'Mine'));
  expect(await sandbox.converted()).toEqual(['core/tool.ts', 'core/user.ts']);
  expect(files.map(read)).toEqual(before);
});

test("an edit of a body changes only that source's lines", async () => {
  const before = committed_files.flatMap((file) => read(file).split('\n'));
  sandbox.write_source('core/tool.ts', SOURCES['core/tool.ts'].replace('2', '3'));
  await sandbox.build();
  const changed = committed_files.flatMap((file) => read(file).split('\n')).filter((line) => !before.includes(line));
  expect(changed.map((line) => line.split(' ')[0])).toEqual(['core/tool.ts', 'core/tool.ts']);
});

test('a damaged line is made again, and conflict markers are dropped', async () => {
  const before = committed_files.map(read);
  rewrite(committed_files[1], (text) => text.replace('"name":"Other"', '"name":"Tool"'));
  for (const file of committed_files) rewrite(file, (text) => `<<<<<<< ours\n${text}=======\ncore/user.ts {"\n>>>>>>>`);
  expect(await sandbox.converted()).toEqual(['core/other.ts']);
  expect(committed_files.map(read)).toEqual(before);
});

test('another version of the build trusts no digest, and the drift check asks for new ones', async () => {
  const drift = await find_drift({ ...sandbox.options, tool: 'another' });
  expect(drift).toEqual([expect.stringMatching(/\.transpile\/digests is out of date/)]);
  expect(await sandbox.converted({ tool: 'another' })).toEqual(Object.keys(SOURCES));
});

test('the drift check lets a few old digests pass, and changes none', async () => {
  rewrite(digests_file(sandbox.folders), (text) => text.replace(/^core\/other.*\n/m, ''));
  const before = committed_files.map(read);
  expect(await find_drift(sandbox.options)).toEqual([]);
  expect(committed_files.map(read)).toEqual(before);
});

test.each([
  ['tools/transpile/guard/values.ts', /$/, '// Changed.'],
  ['tools/project/layers.ts', /$/, '// Changed.'],
  ['node_modules/ts-morph/package.json', /"version": "/, '$&9'],
  ['node_modules/typescript-to-gdscript/package.json', /"version": "/, '$&9'],
])("the build's version follows %s, but not its line ends", (name, from, to) => {
  const copy = scratch_folder();
  const packages = ['@ts-morph/common', 'ts-morph', 'typescript', 'typescript-to-gdscript'].map(
    (item) => `node_modules/${item}/package.json`,
  );
  const tools = list_files(path.join(ROOT, 'tools'), /./).filter((file) => /^(project|transpile|runtime)\//.test(file));
  for (const file of [...packages, ...tools.map((tool) => `tools/${tool}`)]) {
    write_file(path.join(copy, file), read(path.join(ROOT, file)).replaceAll(/\r?\n/g, '\r\n'));
  }
  expect(tool_hash(copy)).toBe(tool_hash());
  rewrite(path.join(copy, name), (text) => text.replace(from, to));
  expect(tool_hash(copy)).not.toBe(tool_hash());
});

test('a merge of two branches that each built keeps their digests, and finds what breaks only together', async () => {
  const commit = async (name: string, text: string) => {
    sandbox.write_source(name, text);
    await sandbox.build();
    git('add', '--all');
    git('commit', '--no-gpg-sign', '--message', name);
  };
  for (const name of ['.gitattributes', '.gitignore']) fs.copyFileSync(path.join(ROOT, name), path.join(root, name));
  git('init', '--initial-branch', 'ours');
  await commit('core/other.ts', SOURCES['core/other.ts']);
  git('branch', 'theirs');
  await commit('core/tool.ts', SOURCES['core/tool.ts'].replace('2', '0'));
  git('switch', 'theirs');
  await commit('core/other.ts', source('Other', 'count: int = 1;'));
  git('branch', 'harmless');
  await commit('core/user.ts', user('rest(n: int): int { return n % Tool.EVERY; }'));
  git('merge', '--no-gpg-sign', '--no-edit', 'ours');
  expect(await sandbox.problems()).toMatchObject([{ file: 'ts-src/core/user.ts', line: 2 }]);

  git('switch', '--discard-changes', 'harmless');
  git('merge', '--no-gpg-sign', '--no-edit', 'ours');
  expect(await sandbox.converted()).toEqual([]);
});
