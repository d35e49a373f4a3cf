import { type BuildReport, build_assets } from '../tools/assets/build.ts';
import { type ContactSheetOptions, write_contact_sheet } from '../tools/assets/contact_sheet.ts';
import { list_groups, select_jobs } from '../tools/assets/groups.ts';
import { BAKE_THREADS } from '../tools/assets/pool.ts';
import { NpmCommand, type JsonOption } from '../tools/cli/command.ts';
import { UsageError, UserError, note, print_json, user_path } from '../tools/cli/index.ts';
import { ASSETS_DIR, show_path } from '../tools/paths.ts';

interface Options extends JsonOption {
  check?: boolean;
  force?: boolean;
  list?: boolean;
  preview?: string;
  clips?: string;
  zoom?: string;
}

export default new NpmCommand('assets', 'Bakes pictures and sounds from their masters in assets-src/.')
  .argument('[GROUP[/JOB]...]')
  .option('--check', 'Write nothing, and fail if a baked file is out of date.')
  .option('--force', 'Bake unchanged work too.')
  .option('--list', 'Bake nothing, and name the groups, one on a line.')
  .option('--preview <FILE>', 'Bake nothing, and draw a contact sheet to this PNG or WebP.')
  .option('--clips <A,B>', 'Preview only these clips.')
  .option('--zoom <N>', 'Preview at this size instead of the size in the game.')
  .json_option()
  .notes(`Groups: ${list_groups().join(', ')}.\nIn any name, * stands for any letters.`)
  .action(async (names: string[], options: Options) => {
    const { check = false, force = false, json } = options;
    if (options.list) return json ? print_json({ groups: list_groups() }) : console.log(list_groups().join('\n'));
    if (options.preview) {
      if (check || force) throw new UsageError('--preview bakes nothing, so it takes neither --check nor --force.');
      const file = user_path(options.preview);
      await preview(names, file, { clips: options.clips?.split(','), zoom: read_zoom(options.zoom) });
      return json ? print_json({ preview: file }) : console.log(`Wrote ${show_path(file)}`);
    }
    if (options.clips || options.zoom) throw new UsageError('--clips and --zoom need --preview.');

    const report = await build_assets(names, {
      assets_dir: ASSETS_DIR,
      threads: BAKE_THREADS,
      check,
      force,
      report_progress: note,
    });
    print_report(report, check);
    const [changed, saved_aside, stale] = [report.changed, report.saved_aside, report.stale].map((files) =>
      files.map(show_path),
    );
    if (json) print_json({ ...report, changed, saved_aside, stale });
    const differences = check ? report.changed.length + report.stale.length : 0;
    return report.failures.length + differences > 0 ? 1 : 0;
  });

function read_zoom(given: string | undefined): number | undefined {
  if (given === undefined) return undefined;
  if (Number(given) >= 0.1 && Number(given) <= 8) return Number(given);
  throw new UsageError(`--zoom must be a number from 0.1 to 8, not "${given}".`);
}

async function preview(names: string[], file: string, options: ContactSheetOptions): Promise<void> {
  if (names.length === 0) throw new UsageError('Name the group or job to preview.');
  if (!/\.(png|webp)$/i.test(file)) throw new UsageError(`--preview must end in .png or .webp, not "${file}".`);
  const { jobs, failures } = await select_jobs(names);
  if (failures.length > 0) throw new UserError(failures.map(({ label, reason }) => `${label}: ${reason}`).join('\n'));
  for (const warning of await write_contact_sheet(jobs, file, options)) note(warning);
}

function print_report({ jobs, skipped, changed, saved_aside, failures, stale }: BuildReport, check: boolean): void {
  for (const file of check ? changed : []) note(`Out of date: ${show_path(file)}`);
  // Repeated here, since the first notice scrolls away during a long bake.
  for (const copy of saved_aside) note(`Your edit is kept as ${show_path(copy)}`);
  for (const file of stale) note(`Stale, no job makes it: ${show_path(file)}`);
  for (const { label, reason } of failures) note(`${label} is broken, and its old files are kept: ${reason}`);
  const files = `${changed.length} files ${check ? 'out of date' : 'written'}`;
  console.log(`${jobs} jobs, ${skipped} skipped as unchanged, ${files}, ${failures.length} failed`);
}
