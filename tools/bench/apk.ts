// The size of the game's data in an APK, which Godot's real exporter makes here from a template with no engine.
import fs from 'node:fs';
import path from 'node:path';
import { missing_packages, stand_in_sdk, stand_in_template } from '../../tests/export/stand_in.ts';
import { run_export } from '../../tests/export/support.ts';
import { in_scratch_folder, UserError } from '../cli/index.ts';
import { output_name, TARGETS } from '../export/targets.ts';
import { template_version } from '../export/templates.ts';
import { read_entries } from '../export/web/zip_entries.ts';
import { private_variables } from '../godot/editor_folders.ts';
import { find_godot } from '../godot/find.ts';
import { round, skipped_row, type Row } from './row.ts';

const MEASURE = "The game's data, as stored in an APK";

export async function measure_apk(): Promise<Row[]> {
  const missing = missing_packages();
  if (missing.length > 0) return [skipped_row(MEASURE, `it needs apt-get install ${missing.join(' ')}`)];
  return in_scratch_folder(async (folder) => {
    const apk = await export_stand_in(folder);
    const data = (await read_entries(apk)).filter(({ filename }) => filename.startsWith('assets/'));
    const figure = data.reduce((sum, { packed }) => sum + packed.length, 0) / 1e6;
    const seen = `${data.length} files; the APK, with no engine, is ${round(fs.statSync(apk).size / 1e6)} MB`;
    return [{ measure: MEASURE, seen, figure, unit: ' MB', limit: 65 }];
  });
}

/** The stand-ins stay in `folder`, where no real export finds them. */
async function export_stand_in(folder: string): Promise<string> {
  const godot = await find_godot();
  const cache = path.join(folder, 'cache');
  const templates = path.join(cache, `templates-${template_version(godot)}`);
  fs.mkdirSync(templates, { recursive: true });
  const template = await stand_in_template(path.join(folder, 'template'));
  fs.writeFileSync(path.join(templates, TARGETS.android.templates.debug), template);
  const result = await run_export(['android', '--out', folder], {
    ...private_variables(path.join(folder, 'home'), process.platform),
    HOPPY_CACHE_DIR: cache,
    GODOT: godot.path,
    ANDROID_HOME: stand_in_sdk(path.join(folder, 'sdk')),
  });
  if (result.exit_code !== 0) throw new UserError(`The APK could not be exported.\n${result.output}`);
  return path.join(folder, output_name('android', 'debug'));
}
