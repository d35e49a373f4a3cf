// Fills in a starter of `templates/`, whose files are valid code under the name `starter`.
import path from 'node:path';
import { list_files } from '../files.ts';
import { format_code } from '../format_code.ts';
import { ROOT } from '../paths.ts';
import type { Folders } from '../project/folders.ts';
import { read_text } from '../text_file.ts';
import type { Palette } from './palette.ts';
import type { Starter } from './starters/starter.ts';

const TEMPLATES_DIR = path.join(ROOT, 'templates');
/** A line holds its landscape value, and may end in the portrait one: `x = 640; // portrait: 360`, or in a scene `x = 640 ; portrait: 360`. */
const ORIENTED_LINE = /^(.* = )(.+?)(;?) (?:\/\/|;) portrait: (.+)$/gm;

export interface Filling {
  starter: Starter;
  id: string;
  title: string;
  is_portrait: boolean;
  palette: Palette;
}

/** The text of each new file, by its path. */
export async function fill_template(folders: Folders, filling: Filling): Promise<Map<string, string>> {
  const { starter, id, title, is_portrait, palette } = filling;
  const names: Record<string, string> = {
    '"STARTER_TITLE"': JSON.stringify(title),
    Starter: id.replace(/(?:^|_)(.)/g, (_match, letter: string) => letter.toUpperCase()),
    starter: id,
  };
  const rename = (text: string): string => text.replace(/"STARTER_TITLE"|[Ss]tarter/g, (name) => names[name]);
  const orient = (text: string): string => text.replace(ORIENTED_LINE, is_portrait ? '$1$4$3' : '$1$2$3');
  const recolour = (text: string): string =>
    text.replace(/(readonly (\w+): string = )'#\w+'/g, (line, head: string, role: string) =>
      role in palette ? `${head}'${palette[role as keyof Palette]}'` : line,
    );

  const files = new Map<string, string>();
  for (const folder of ['common', starter.folder].map((name) => path.join(TEMPLATES_DIR, name))) {
    for (const name of list_files(folder, /\.(ts|tscn)$/)) {
      const is_source = name.endsWith('.ts');
      const file = path.join(is_source ? folders.root : folders.godot, rename(name));
      const text = rename(orient(read_text(path.join(folder, name))));
      // A longer or shorter name moves the line breaks.
      files.set(file, is_source ? await format_code(recolour(text), file) : text);
    }
  }
  return files;
}
