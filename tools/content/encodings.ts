// The engine reads its own text formats only as UTF-8. Given another encoding, it shows broken letters or a bare parse error.
import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import path from 'node:path';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { list_files } from '../files.ts';
import { show_path } from '../paths.ts';

/** One sentence for each scene, resource or translation that Godot would misread. Add-ons are their authors' concern. */
export function check_encodings(project_dir: string): string[] {
  const names = list_files(project_dir, /\.(tscn|tres|po)$/).filter((name) => !name.startsWith('addons/'));
  return names.flatMap((name) => {
    const file = path.join(project_dir, name);
    const bytes = fs.readFileSync(file);
    const takes_mark = name.endsWith('.po');
    if (isUtf8(bytes) && (takes_mark || getBOMEncoding(bytes) === null)) return [];
    return `${show_path(file)}: Godot cannot read it as it is; save it as UTF-8${takes_mark ? '' : ' with no byte order mark'}`;
  });
}
