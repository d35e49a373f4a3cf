// Every npm script starts here. It has no dependencies, because its job is to install them before it runs the
// command that `scripts/NAME.ts` exports. Old versions of Node must get far enough to be told that they are old.
import { spawnSync } from 'child_process';
import fs from 'fs';
import { createRequire } from 'module';
import path from 'path';
import { fileURLToPath } from 'url';

// Node's own JSON loader accepts the same files as npm, and needs no package.
const read_json = createRequire(import.meta.url);
const ROOT = path.resolve(fileURLToPath(import.meta.url), '..', '..');
const PACKAGES_DIR = path.join(ROOT, 'node_modules');
const MANIFEST = read_json(path.join(ROOT, 'package.json'));

function fail(message, exit_code) {
  console.error(message);
  process.exit(exit_code);
}

function describe_commands() {
  const names = Object.keys(MANIFEST.scripts).join(', ');
  return `Usage: npm run COMMAND [-- ARGUMENTS]\nCommands: ${names}\nEach explains itself: npm run COMMAND -- --help`;
}

/** Outside this range npm silently leaves out the linter's and the test runner's binaries. */
function check_node() {
  const node = process.versions.node;
  const is_supported = MANIFEST.engines.node.split('||').some((range) => {
    const oldest = range.match(/[\d.]+/)[0];
    const is_same_major = parseInt(node) === parseInt(oldest);
    return node.localeCompare(oldest, 'en', { numeric: true }) >= 0 && (is_same_major || !range.includes('^'));
  });
  if (!is_supported)
    fail(`This is Node ${node}, and ${MANIFEST.engines.node} is needed. Get it from https://nodejs.org.`, 1);
}

/** npm writes its own record of `node_modules` last, so an interrupted install has none. */
function are_packages_current() {
  // A linked folder belongs to another checkout, and `npm ci` would empty it.
  if (fs.existsSync(PACKAGES_DIR) && fs.lstatSync(PACKAGES_DIR).isSymbolicLink()) return true;
  const record = path.join(PACKAGES_DIR, '.package-lock.json');
  if (!fs.existsSync(record)) return false;
  const installed = read_json(record).packages;
  return Object.entries(read_json(path.join(ROOT, 'package-lock.json')).packages).every(([folder, locked]) => {
    if (!(folder in installed)) return folder === '' || locked.optional === true;
    return installed[folder].version === locked.version && fs.existsSync(path.join(ROOT, folder));
  });
}

function install_packages() {
  console.error('Installing packages...');
  // NODE_ENV=production would leave out the test tools. The log level hides one warning: the transpiler asks for
  // Node 22, which only its own command line needs.
  const args = ['ci', '--include=dev', '--include=optional', '--no-audit', '--no-fund', '--loglevel=error'];
  const options = { cwd: ROOT, stdio: ['ignore', process.stderr, process.stderr] };
  const npm = process.env.npm_execpath || '';
  const install = npm.endsWith('npm-cli.js')
    ? spawnSync(process.execPath, [npm, ...args], options)
    : spawnSync(`npm ${args.join(' ')}`, { ...options, shell: true });
  if (install.status === 0) return;
  const remedy = 'On an Intel Mac, and on ARM Linux or Windows, it needs a C++ compiler and Python.';
  fail(`The packages could not be installed; npm says why above. ${remedy}`, 1);
}

async function main() {
  const [name] = process.argv.splice(2, 1);
  if (name === undefined || name === '--help' || name === '-h') return console.log(describe_commands());
  if (!/^\w+$/.test(name) || !fs.existsSync(path.join(ROOT, 'scripts', `${name}.ts`))) {
    fail(`Unknown command "${name}".\n${describe_commands()}`, 2);
  }
  check_node();
  if (!are_packages_current()) install_packages();
  process.env.INIT_CWD = process.env.INIT_CWD || process.cwd();
  process.chdir(ROOT);
  const { register } = await import('tsx/esm/api');
  register();
  const { default: command } = await import(`./${name}.ts`);
  await command.run(process.argv.slice(2));
}

main().catch((error) => fail(error, 1));
