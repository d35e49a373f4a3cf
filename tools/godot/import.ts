import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { note, Progress, step, UserError } from '../cli/index.ts';
import { show_path } from '../paths.ts';
import { folders_of } from '../project/folders.ts';
import { find_godot } from './find.ts';
import { describe_failure, run_godot, type GodotRun } from './run.ts';

const IMPORT_TIMEOUT_SECONDS = 1200;
/** Godot reads these afresh on every run and caches only the ids in them. The build itself lists the class names. */
const READ_AT_RUN_TIME = /\.(gd|uid|tscn|tres|gdshader|json|godot|cfg|txt|pot?|bak)$/i;
const WRITTEN_BY_GODOT = /\.(import|translation)$/;
const RESOURCE_ID = /"\*?uid:\/\/\w+"(?: path="[^"]*")?/g;
/** Godot's line for a file that it is importing. Its other lines are in the editor's language. */
const FILE_PROGRESS = /^\[ *(\d+)% \] reimport \| .*\.\w+$/;

/** A file's path in the project, and what Godot caches of it. */
type ImportInput = [name: string, cached_part: string];

/** Runs Godot's slow import, unless nothing that it caches has changed. Says whether it ran. */
export async function import_project(root?: string): Promise<boolean> {
  const project_dir = folders_of(root).godot;
  const { version } = await find_godot();
  const stamp = path.join(project_dir, '.godot', 'import_fingerprint');
  const before = read_import_inputs(project_dir);
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === fingerprint(project_dir, version, before))
    return false;

  fs.rmSync(stamp, { force: true });
  const run = await step('Importing into Godot', async () => {
    const first = await run_import(root);
    // An import can load a resource before the files that it uses are imported, so a failed one gets a second try.
    return first.ok || first.timed_out ? first : run_import(root);
  });
  if (run.exit_code !== 0) throw new UserError(`Godot's import failed.\n${describe_failure(run)}`);
  refuse_broken_assets(project_dir);
  for (const problem of run.problems) note(problem);
  // A file that was saved meanwhile may have been imported in its older state.
  const after = read_import_inputs(project_dir);
  if (digest_assets(after) === digest_assets(before)) fs.writeFileSync(stamp, fingerprint(project_dir, version, after));
  return true;
}

function run_import(root?: string): Promise<GodotRun> {
  const progress = new Progress('Importing', 100, '%');
  let pid = 0;
  let percent = 0;
  return run_godot(['--import'], {
    root,
    timeout_seconds: IMPORT_TIMEOUT_SECONDS,
    on_spawn: (id) => (pid = id),
    on_line(line) {
      const reached = Number(FILE_PROGRESS.exec(line)?.[1] ?? 0);
      if (reached <= percent) return;
      if (percent === 0) favour_workers(pid);
      progress.advance(reached - percent);
      percent = reached;
    },
  });
}

/** Godot's main thread spins while its workers import. On Linux, a process id names that thread alone. */
function favour_workers(pid: number): void {
  try {
    os.setPriority(pid, os.constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // It has ended, or its priority is lower already.
  }
}

/** Godot exits with 0 on a file that it cannot read, and only marks it. */
function refuse_broken_assets(project_dir: string): void {
  const broken = visible_files(project_dir)
    .filter((file) => file.endsWith('.import') && /^valid=false/m.test(fs.readFileSync(file, 'utf8')))
    .map((file) => file.slice(0, -'.import'.length))
    .filter((file) => fs.existsSync(file));
  if (broken.length > 0) throw new UserError(`Godot cannot import ${broken.map(show_path).join(', ')}.`);
}

/** Changes whenever an import would change something. */
export function fingerprint(
  project_dir: string,
  version: string,
  inputs: ImportInput[] = read_import_inputs(project_dir),
): string {
  const hash = createHash('sha256').update(version + digest_inputs(inputs));
  // What was imported counts too, in case some of it was deleted.
  const imported = path.join(project_dir, '.godot', 'imported');
  if (fs.existsSync(imported)) hash.update(fs.readdirSync(imported).sort().join('\n'));
  return hash.digest('hex');
}

function read_import_inputs(project_dir: string): ImportInput[] {
  return visible_files(project_dir).flatMap((file): ImportInput[] => {
    const cached_part = cached_part_of(file);
    return cached_part ? [[path.relative(project_dir, file), cached_part]] : [];
  });
}

function digest_inputs(inputs: ImportInput[]): string {
  const hash = createHash('sha256');
  for (const [name, cached_part] of inputs) hash.update(`\n${name}\n${cached_part}`);
  return hash.digest('hex');
}

function digest_assets(inputs: ImportInput[]): string {
  return digest_inputs(inputs.filter(([name]) => !WRITTEN_BY_GODOT.test(name)));
}

function cached_part_of(file: string): string | undefined {
  if (READ_AT_RUN_TIME.test(file)) return fs.readFileSync(file, 'utf8').match(RESOURCE_ID)?.join('\n');
  return createHash('sha256').update(fs.readFileSync(file)).digest('hex');
}

/** The files that Godot sees: it follows links, and skips a folder that has a `.gdignore`. */
function visible_files(folder: string): string[] {
  const names = fs.readdirSync(folder).sort();
  if (names.includes('.gdignore')) return [];
  return names
    .filter((name) => !name.startsWith('.'))
    .map((name) => path.join(folder, name))
    .flatMap((file) => (fs.statSync(file).isDirectory() ? visible_files(file) : [file]));
}
