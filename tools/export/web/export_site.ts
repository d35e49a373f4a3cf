import fs from 'node:fs';
import path from 'node:path';
import { zipSync, type Zippable } from 'fflate';
import { describe_error, in_scratch_folder, rename_with_retries, step, UserError } from '../../cli/index.ts';
import { refuse_self_contained } from '../../godot/editor_folders.ts';
import { find_godot } from '../../godot/find.ts';
import { THIS_HOST } from '../../godot/host.ts';
import { PROJECT_DIR } from '../../paths.ts';
import { prepare_project } from '../../workflow/prepare.ts';
import { publish, run_exporter } from '../export_game.ts';
import { output_name, TARGETS, type Flavour } from '../targets.ts';
import { gather_toolchain } from '../toolchain.ts';
import { check_packs } from './check_packs.ts';
import { find_users } from './file_users.ts';
import { split } from './packs.ts';
import { first_download_bytes, site_files, type SiteFiles } from './site_files.ts';
import { read_entries } from './zip_entries.ts';

export interface Site {
  folder: string;
  /** The same files as a zip, with `index.html` at its root. */
  file: string;
  first_download_bytes: number;
}

/** Exports the whole game, splits it into packs and checks them. Only then does it write the site in `out`. */
export async function export_site(flavour: Flavour, out: string): Promise<Site> {
  const [folder, file] = [path.join(out, 'web'), path.join(out, output_name('web', flavour))];
  refuse_other_files(folder);
  const godot = await find_godot();
  refuse_self_contained(godot);
  const { template } = await gather_toolchain({ platform: 'web', flavour, folder: out }, godot, THIS_HOST);
  await prepare_project();
  return in_scratch_folder(async (scratch) => {
    const whole = path.join(scratch, 'whole.zip');
    await step('Exporting for the web', () => run_exporter('--export-pack', TARGETS.web.preset, whole));
    const { hub, packs } = split(await read_entries(whole), find_users(PROJECT_DIR));
    const files = await site_files(template, hub, packs);
    await step('Starting each game from its own packs, on this Godot', () => check_packs(hub, packs, godot, scratch));
    const draft = path.join(scratch, 'site.zip');
    await step('Zipping the site', () => fs.writeFileSync(draft, zip_site(files)));
    publish_folder(files, folder);
    publish(draft, file);
    return { folder, file, first_download_bytes: first_download_bytes(files) };
  });
}

/** The folder is replaced whole, so it may hold nothing but an earlier site. */
function refuse_other_files(folder: string): void {
  if (!fs.existsSync(folder)) return;
  if (!fs.statSync(folder).isDirectory()) throw new UserError(`${folder} is a file. Move it, or choose another --out.`);
  const names = fs.readdirSync(folder).filter((name) => name !== '.DS_Store');
  const is_site = names.some((name) => /^hub-\w+\.zip$/.test(name));
  const other = names.find((name) => !is_site || !/^(index\.html|packs|(hub|engine)-.+)$/.test(name));
  if (other)
    throw new UserError(`The export would delete ${path.join(folder, other)}. Move it, or choose another --out.`);
}

function zip_site(files: SiteFiles): Uint8Array {
  const entries: Zippable = {};
  for (const [name, bytes] of files) entries[name] = [bytes, { level: name.endsWith('.zip') ? 0 : 6 }];
  return zipSync(entries);
}

function publish_folder(files: SiteFiles, folder: string): void {
  const partial = path.join(path.dirname(folder), `.web.partial-${process.pid}`);
  try {
    for (const [name, bytes] of files) {
      fs.mkdirSync(path.dirname(path.join(partial, name)), { recursive: true });
      fs.writeFileSync(path.join(partial, name), bytes);
    }
    fs.rmSync(folder, { recursive: true, force: true });
    rename_with_retries(partial, folder);
  } catch (error) {
    if (fs.existsSync(partial)) fs.rmSync(partial, { recursive: true });
    throw new UserError(`${folder} could not be written: ${describe_error(error)}`);
  }
}
