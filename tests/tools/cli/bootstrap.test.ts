import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../../tools/paths.ts';
import { scratch_folder, write_file } from '../../support/scratch.ts';

// Stands in for npm: it links the real tsx, and records the lockfile as installed.
const FAKE_NPM = `
const fs = require('fs');
console.log('npm ' + process.argv.slice(2).join(' '));
if (process.env.OFFLINE) process.exit(1);
fs.mkdirSync('node_modules', { recursive: true });
const tsx = ${JSON.stringify(path.join(ROOT, 'node_modules', 'tsx'))};
if (!fs.existsSync('node_modules/tsx')) fs.symlinkSync(tsx, 'node_modules/tsx', 'junction');
fs.copyFileSync('package-lock.json', 'node_modules/.package-lock.json');
`;

function bare_clone(node = '>=20.19') {
  const folder = scratch_folder();
  const put = (file: string, text: string) => write_file(path.join(folder, file), text);
  const lock = (version: string) =>
    put('package-lock.json', JSON.stringify({ packages: { 'node_modules/tsx': { version } } }));
  lock('1.0.0');
  put('package.json', JSON.stringify({ type: 'module', engines: { node }, scripts: { hello: '' } }));
  put('scripts/run.mjs', fs.readFileSync(path.join(ROOT, 'scripts', 'run.mjs'), 'utf8'));
  put('scripts/hello.ts', 'export default { run: ([name]: string[]) => console.log(`hello ${name}`) };\n');
  const npm_execpath = write_file(path.join(scratch_folder(), 'npm-cli.js'), FAKE_NPM);
  const run = (args = ['hello', 'Hoppy'], env = {}) =>
    spawnSync(process.execPath, [path.join(folder, 'scripts', 'run.mjs'), ...args], {
      env: { PATH: process.env.PATH, npm_execpath, ...env },
      encoding: 'utf8',
    });
  return { folder, lock, run };
}

test('packages are installed at first and when the lockfile changes, and not in between', () => {
  const { lock, run } = bare_clone();
  const installing = { stdout: 'hello Hoppy\n', stderr: expect.stringContaining('npm ci --include=dev'), status: 0 };
  expect(run()).toMatchObject(installing);
  expect(run().stderr).not.toContain('npm ci');
  lock('2.0.0');
  expect(run()).toMatchObject(installing);
});

test('a package.json with a byte order mark is read before any package is installed', () => {
  const { folder, run } = bare_clone();
  const file = path.join(folder, 'package.json');
  fs.writeFileSync(file, `\uFEFF${fs.readFileSync(file, 'utf8')}`);
  expect(run(['--help']).stdout).toContain('Commands: hello');
});

test('a linked node_modules is left alone', () => {
  const other = bare_clone();
  other.run();
  const { folder, lock, run } = bare_clone();
  fs.symlinkSync(path.join(other.folder, 'node_modules'), path.join(folder, 'node_modules'), 'junction');
  lock('2.0.0');
  expect(run()).toMatchObject({ stdout: 'hello Hoppy\n', stderr: expect.not.stringContaining('npm ci') });
});

test.each([
  ['a failed install', '>=20.19', ['hello'], 'could not be installed', 1],
  ['an old Node', '>=100.2', ['hello'], '>=100.2 is needed', 1],
  ['a Node between two ranges', '^18.1 || >=100.2', ['hello'], '^18.1 || >=100.2 is needed', 1],
  ['an unknown command', '>=20.19', ['helo'], 'Unknown command "helo"', 2],
])('%s stops the command with a message', (_what, node, args, message, status) => {
  expect(bare_clone(node).run(args, { OFFLINE: '1' })).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
});
