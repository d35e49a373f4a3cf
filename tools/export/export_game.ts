import fs from 'node:fs';
import path from 'node:path';
import { describe_error, in_scratch_folder, note, rename_with_retries, step, UserError } from '../cli/index.ts';
import { make_private_profile, refuse_self_contained } from '../godot/editor_folders.ts';
import { find_godot } from '../godot/find.ts';
import { THIS_HOST, type Host } from '../godot/host.ts';
import { describe_failure, run_godot } from '../godot/run.ts';
import type { Godot } from '../godot/version.ts';
import { prepare_project } from '../workflow/prepare.ts';
import { boot, LEAK_AT_EXIT, open_export } from './boot.ts';
import { output_name, TARGETS } from './targets.ts';
import { editor_templates_dir } from './templates.ts';
import { gather_toolchain, type Order, type Staging, type Toolchain } from './toolchain.ts';

/** Long enough for Gradle's downloads. */
const EXPORT_TIMEOUT_SECONDS = 3600;

/** Exports into a temporary folder, checks the result there, and only then moves it into place. Gives its path. */
export async function export_game(order: Order): Promise<string> {
  const godot = await find_godot();
  refuse_self_contained(godot);
  const toolchain = await gather_toolchain(order, godot, THIS_HOST);
  const name = output_name(order.platform, order.flavour);
  await prepare_project();
  await in_scratch_folder(async (scratch) => {
    const draft = path.join(scratch, name);
    const editor = make_private_profile(path.join(scratch, 'editor'), godot, toolchain.settings);
    install_template(editor, godot, order, toolchain);
    const env = { ...editor.env, ...toolchain.env };
    const staging = toolchain.stage?.(path.join(scratch, 'project'));
    const { preset } = TARGETS[order.platform];
    await step(`Exporting for ${preset}`, () => run_exporter(`--export-${order.flavour}`, preset, draft, env, staging));
    toolchain.sign?.(draft);
    const game = await open_export(draft, order.platform, godot, scratch);
    await step(game.is_native ? 'Starting the build' : "Starting the build's data on this Godot", () => boot(game));
    publish(draft, path.join(order.folder, name));
  });
  await toolchain.deliver?.(path.join(order.folder, name));
  return path.join(order.folder, name);
}

function install_template(editor: Host, godot: Godot, order: Order, toolchain: Toolchain): void {
  const folder = editor_templates_dir(editor, godot);
  fs.mkdirSync(folder, { recursive: true });
  const template = path.join(folder, TARGETS[order.platform].templates[order.flavour]);
  fs.copyFileSync(toolchain.template, template, fs.constants.COPYFILE_FICLONE);
}

export async function run_exporter(
  flag: string,
  preset: string,
  file: string,
  env?: NodeJS.ProcessEnv,
  staging?: Staging,
): Promise<void> {
  const args = [...(staging?.args ?? []), flag, preset, file];
  const run = await run_godot(args, { env, root: staging?.root, timeout_seconds: EXPORT_TIMEOUT_SECONDS });
  if (run.exit_code !== 0 || run.timed_out || !fs.existsSync(file)) {
    // Godot puts the causes on the lines after its error.
    const first_error = run.lines.findIndex((line) => line.startsWith('ERROR:'));
    const report = first_error < 0 || run.timed_out ? describe_failure(run) : run.lines.slice(first_error).join('\n');
    throw new UserError(`Godot's export failed.\n${report}`);
  }
  for (const problem of run.problems) if (!LEAK_AT_EXIT.test(problem)) note(problem);
}

/** The temporary folder may be on another disk, and only a rename within one is all or nothing. */
export function publish(draft: string, file: string): void {
  const partial = path.join(path.dirname(file), `.${path.basename(file)}.partial-${process.pid}`);
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.copyFileSync(draft, partial);
    rename_with_retries(partial, file);
  } catch (error) {
    if (fs.existsSync(partial)) fs.rmSync(partial);
    throw new UserError(`${file} could not be written: ${describe_error(error)}`);
  }
}
