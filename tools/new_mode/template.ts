// Fills in the starter game of `templates/mode/`, whose files are valid code under the name `starter`.
import path from 'node:path';
import { list_files } from '../files.ts';
import { format_code } from '../format_code.ts';
import { ROOT } from '../paths.ts';
import type { Folders } from '../project/folders.ts';
import { read_text } from '../text_file.ts';
import type { Palette } from './palette.ts';
import type { Asset } from './schema.ts';

const TEMPLATE_DIR = path.join(ROOT, 'templates', 'mode');
/** Replaces the template's landscape sizes. The ground is raised above the touch controls. */
const PORTRAIT = { WIDTH: '720.0', HEIGHT: '1280.0', GROUND_Y: '1040.0' };

const primitive = (type: Asset['type'], name: string): Asset => ({
  type,
  name,
  source: 'placeholder',
  origin: 'primitive',
});

export const STARTER_ASSETS: Asset[] = [
  primitive('sprite', 'player'),
  primitive('sprite', 'prize'),
  primitive('sprite', 'hazard'),
  primitive('background', 'backdrop'),
  primitive('effect', 'sparks'),
  primitive('ui', 'hearts'),
  { type: 'music', name: 'theme', source: 'res://Assets/Audio/hub_theme.ogg', origin: 'baked' },
  { type: 'sound', name: 'effects', source: 'res://Assets/Audio/brawl', origin: 'baked' },
];

export interface Filling {
  id: string;
  title: string;
  is_portrait: boolean;
  palette: Palette;
}

/** The text of each new file, by its path. */
export async function fill_template(folders: Folders, filling: Filling): Promise<Map<string, string>> {
  const { id, title, is_portrait, palette } = filling;
  const names: Record<string, string> = {
    '"STARTER_TITLE"': JSON.stringify(title),
    Starter: id.replace(/(?:^|_)(.)/g, (_match, letter: string) => letter.toUpperCase()),
    starter: id,
  };
  const constants: Record<string, string> = {
    ...(is_portrait ? PORTRAIT : {}),
    ...Object.fromEntries(Object.entries(palette).map(([role, colour]) => [role, `'${colour}'`])),
  };
  const rename = (text: string): string => text.replace(/"STARTER_TITLE"|[Ss]tarter/g, (name) => names[name]);
  const retune = (text: string): string =>
    text.replace(/(readonly (\w+): \w+ = )[^;]+/g, (line, head: string, name: string) =>
      name in constants ? head + constants[name] : line,
    );

  const files = new Map<string, string>();
  for (const name of list_files(TEMPLATE_DIR, /\.(ts|tscn)$/)) {
    const is_source = name.endsWith('.ts');
    const file = path.join(is_source ? folders.root : folders.godot, rename(name));
    const text = rename(read_text(path.join(TEMPLATE_DIR, name)));
    // A longer or shorter name moves the line breaks.
    files.set(file, is_source ? await format_code(retune(text), file) : text);
  }
  return files;
}
