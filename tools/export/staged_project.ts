import fs from 'node:fs';
import path from 'node:path';
import { UserError } from '../cli/index.ts';
import { PROJECT_DIR } from '../paths.ts';
import { folders_of } from '../project/folders.ts';
import { read_text } from '../text_file.ts';

type Values = Record<string, string | number | boolean>;

/** In `.godot`: the passwords that were typed into a preset, and the caches that a running editor rewrites. */
const LEFT_OUT = ['export_credentials.cfg', 'editor', 'exported', 'shader_cache'];

/** A copy of the imported project, for an export that needs other settings or writes into the project. */
export class StagedProject {
  readonly folder: string;

  /** `root` is what `run_godot` takes to use the copy. */
  constructor(
    readonly root: string,
    source: string = PROJECT_DIR,
  ) {
    // On Windows, Node 20 gives the filter namespaced paths.
    const left_out = LEFT_OUT.map((name) => path.toNamespacedPath(path.join(source, '.godot', name)));
    this.folder = folders_of(root).godot;
    fs.cpSync(source, this.folder, {
      recursive: true,
      dereference: true,
      mode: fs.constants.COPYFILE_FICLONE,
      filter: (file) => !left_out.includes(path.toNamespacedPath(file)),
    });
  }

  /** The section of `export_presets.cfg` that holds a preset, such as `preset.0`. */
  preset_section(name: string): string {
    const presets = read_text(path.join(this.folder, 'export_presets.cfg'));
    const section = new RegExp(`^\\[(preset\\.\\d+)\\][^[]*^name="${name}"$`, 'm').exec(presets)?.[1];
    if (!section) throw new UserError(`export_presets.cfg has no preset named "${name}".`);
    return section;
  }

  /** Of two values for one key, Godot takes the later. */
  override(file: 'project.godot' | 'export_presets.cfg', section: string, values: Values): void {
    const lines = Object.entries(values).map(([key, value]) => `${key}=${JSON.stringify(value)}\n`);
    fs.appendFileSync(path.join(this.folder, file), `\n[${section}]\n${lines.join('')}`);
  }
}
