import fs from 'node:fs';
import path from 'node:path';
import { note } from '../cli/index.ts';
import { editor_folders } from '../godot/editor_folders.ts';
import { user_cache_dir, type Host } from '../godot/host.ts';
import { unzip_into } from '../godot/install/archives.ts';
import { base_url, find_in_release, with_download } from '../godot/install/download.ts';
import { install_atomically } from '../godot/install/staging.ts';
import type { Godot } from '../godot/version.ts';
import type { Need } from './needs.ts';
import { TARGETS, type Flavour, type Platform } from './targets.ts';

const RELEASES_URL = 'https://github.com/godotengine/godot-builds/releases/download';
export const DEBIAN_WARNING =
  "Using Debian's template: this build runs only where this Godot's libraries are, so do not ship it.";
const USED_TEMPLATES = Object.values(TARGETS).flatMap((target) => Object.values(target.templates));

/** The part of a version that names its templates: `4.7.2.stable` of `4.7.2.stable.official.abc123`. */
export function template_version(godot: Godot): string {
  return /^[\d.]+[a-z]+\d*(\.mono)?/.exec(godot.version)?.[0] ?? godot.version;
}

/** Where that computer's editor looks for templates. */
export function editor_templates_dir(host: Host, godot: Godot): string {
  return path.join(editor_folders(host).data, 'export_templates', template_version(godot));
}

export function template_need(platform: Platform, flavour: Flavour, godot: Godot, host: Host): Need {
  const name = TARGETS[platform].templates[flavour];
  const installed = editor_templates_dir(host, godot);
  const cached = path.join(user_cache_dir(host), `templates-${template_version(godot)}`);
  const candidates = [path.join(installed, name), path.join(cached, name)];
  if (platform === 'linux' && host.arch === 'x64' && fs.existsSync(godot.path))
    candidates.push(debian_template(godot, flavour));
  return {
    name: `the export template ${name} of Godot ${template_version(godot)}`,
    find: () => candidates.find((file) => fs.existsSync(file)),
    fetch: () => fetch_templates(godot, host, cached),
    remedy: `Install it in the editor (Editor > Manage Export Templates), or put it in ${installed}.`,
  };
}

/** Debian's packages put the Linux templates beside the editor. They need Debian's libraries to run. */
export function debian_template(godot: Godot, flavour: Flavour): string {
  return path.join(path.dirname(fs.realpathSync(godot.path)), `godot-template-${flavour}`);
}

/** One archive holds every platform's templates, so all that are used here are kept. */
async function fetch_templates(godot: Godot, host: Host, folder: string): Promise<void> {
  const version = template_version(godot);
  const tag = version.replace(/\.mono$/, '').replace(/\.(?=[a-z])/, '-');
  const name = `Godot_v${tag}${version.endsWith('.mono') ? '_mono' : ''}_export_templates.tpz`;
  const release_url = base_url(host.env.HOPPY_GODOT_MIRROR, `${RELEASES_URL}/${tag}`);
  note(`Downloading the export templates into ${folder} (only this once)...`);
  const used_name = (entry: string): string | undefined => USED_TEMPLATES.find((used) => entry === `templates/${used}`);
  await with_download(await find_in_release(release_url, name, host), host, (archive) =>
    install_atomically(folder, (staging) => unzip_into(archive, staging, used_name)),
  );
}
