// Follows the `res://` and `uid://` paths in the project's scenes, resources, data and scripts.
import path from 'node:path';
import { list_files } from '../../files.ts';
import { read_text } from '../../text_file.ts';

const TEXT_FILE = /\.(gd|gdshader|tscn|tres|json|godot)$/;
/** A script may complete a path with `+`, `%` or `format`, so only the fixed start of one is taken. */
const QUOTED_PATH = /(instance_placeholder=)?"\*?(?:res:\/\/([^"%{]+)|(uid:\/\/\w+))/g;

export interface References {
  named: string[];
  /** The files that a folder or a half-written path may mean, and scenes' placeholders. */
  possible: string[];
}

/** Files are named by their paths from the Godot project's folder. */
export class ProjectFiles {
  readonly names: string[];
  private readonly by_uid = new Map<string, string>();
  private readonly references = new Map<string, References>();

  constructor(private readonly folder: string) {
    const files = list_files(folder, /./);
    this.names = files.filter((name) => !/\.(import|uid)$/.test(name));
    for (const name of files.filter((file) => /\.(import|uid|tscn|tres)$/.test(file))) {
      const uid = /^(?:uid="|\[gd_.* uid="|)(uid:\/\/\w+)/m.exec(this.read(name))?.[1];
      if (uid) this.by_uid.set(uid, name.replace(/\.(import|uid)$/, ''));
    }
  }

  /** The file at a `res://` path, or the files in the folder there. */
  at(resource: string): string[] {
    const place = resource.replace(/^res:\/\/|\/$/g, '');
    return this.names.filter((name) => name === place || name.startsWith(`${place}/`));
  }

  /** The roots and all that they lead to. `is_followed` chooses among the possible references. */
  reach(roots: string[], is_followed: (name: string) => boolean): Set<string> {
    const reached = new Set(roots);
    for (const name of reached) {
      const { named, possible } = this.references_of(name);
      for (const next of [...named, ...possible.filter(is_followed)]) reached.add(next);
    }
    return reached;
  }

  private references_of(name: string): References {
    const known = this.references.get(name);
    if (known) return known;
    const found: References = { named: [], possible: [] };
    for (const [, placeholder, start, uid] of TEXT_FILE.test(name) ? this.read(name).matchAll(QUOTED_PATH) : []) {
      const file = uid ? this.by_uid.get(uid) : start;
      if (file === undefined) continue;
      if (!placeholder && this.names.includes(file)) found.named.push(file);
      else found.possible.push(...this.completions(file));
    }
    this.references.set(name, found);
    return found;
  }

  private completions(start: string): string[] {
    const in_folder = this.at(start);
    return in_folder.length > 0 ? in_folder : this.names.filter((name) => name.startsWith(start));
  }

  private read(name: string): string {
    return read_text(path.join(this.folder, name));
  }
}
