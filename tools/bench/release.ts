// Runs probes on the release template, which is the engine that players get.
import fs from 'node:fs';
import path from 'node:path';
import { step } from '../cli/index.ts';
import { RELEASE_NOISE } from '../export/boot.ts';
import { run_exporter } from '../export/export_game.ts';
import { StagedProject } from '../export/staged_project.ts';
import { TARGETS, type Platform } from '../export/targets.ts';
import { template_need } from '../export/templates.ts';
import { find_godot } from '../godot/find.ts';
import { THIS_HOST } from '../godot/host.ts';
import { run_godot, type RunOptions } from '../godot/run.ts';
import { PROJECT_DIR } from '../paths.ts';
import { read_text, write_text } from '../text_file.ts';
import { PROBE_TIMEOUT_SECONDS, PROBES, probe_path, read_measurements, type Measurements } from './probe.ts';

const ENTRY = 'release_entry';
const MAIN_SCENE_SETTING = /^run\/main_scene=(".*")$/m;
/** The folders that hold probes, in a preset's `exclude_filter`. */
const PROBE_FILTERS = /\b(tests|studio)\/\*,? ?/g;

export interface ReleaseTemplate {
  platform: Platform;
  file: string;
}

/** As `run_probe`, on an exported program. */
export type ProbeRunner = (name: string, args?: string[], options?: RunOptions) => Promise<Measurements>;

/** The release template that this computer can run, or the reason why there is none. Nothing is downloaded. */
export async function find_release_template(): Promise<ReleaseTemplate | string> {
  const system = `${process.platform} ${process.arch}`;
  const platform = (Object.keys(TARGETS) as Platform[]).find((name) => TARGETS[name].runs_on === system);
  if (platform === undefined) return `no export runs on ${system} as it is`;
  const need = template_need(platform, 'release', await find_godot(), THIS_HOST);
  const file = need.find();
  return file === undefined ? `${need.name} is missing` : { platform, file };
}

/** Exports a copy of a Godot project, with its probes, as a program in `folder`. */
export async function export_probes(project: string, template: ReleaseTemplate, folder: string): Promise<ProbeRunner> {
  const { preset, ending } = TARGETS[template.platform];
  const root = path.join(folder, 'source');
  const pack = path.join(folder, 'probes.pck');
  const program = path.join(folder, `probes${ending}`);
  add_entry(new StagedProject(root, project));
  await step('Exporting the probes', () => run_exporter('--export-pack', preset, pack, {}, { root, args: [] }));
  fs.rmSync(root, { recursive: true });
  fs.copyFileSync(template.file, program, fs.constants.COPYFILE_FICLONE);
  fs.chmodSync(program, 0o755);
  return (name, args = [], options = {}) => run_exported_probe(program, name, args, options);
}

function add_entry(staged: StagedProject): void {
  const copy = staged.folder;
  const presets = path.join(copy, 'export_presets.cfg');
  write_text(presets, read_text(presets).replaceAll(PROBE_FILTERS, ''));

  const main_scene = MAIN_SCENE_SETTING.exec(read_text(path.join(copy, 'project.godot')))?.[1] ?? '""';
  staged.override('project.godot', 'application', { 'run/main_scene': `res://${ENTRY}.tscn` });
  fs.copyFileSync(path.join(PROJECT_DIR, PROBES, `${ENTRY}.gd`), path.join(copy, `${ENTRY}.gd`));
  write_text(
    path.join(copy, `${ENTRY}.tscn`),
    `[gd_scene format=3]
[ext_resource type="Script" path="res://${ENTRY}.gd" id="script"]
[node name="Entry" type="Node"]
script = ExtResource("script")
metadata/main_scene = ${main_scene}
`,
  );
}

async function run_exported_probe(
  program: string,
  name: string,
  args: string[],
  options: RunOptions,
): Promise<Measurements> {
  const env = { ...options.env, HOPPY_PROBE: probe_path(name) };
  const run = await run_godot(args, { timeout_seconds: PROBE_TIMEOUT_SECONDS, ...options, env, program });
  const problems = run.problems.filter((problem) => !RELEASE_NOISE.test(problem));
  return read_measurements(name, { ...run, problems, ok: run.exit_code === 0 && problems.length === 0 });
}
