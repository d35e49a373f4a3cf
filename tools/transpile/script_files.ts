import fs from 'node:fs';
import path from 'node:path';
import { list_files } from '../files.ts';
import { digest } from '../project/digest.ts';
import type { Folders } from '../project/folders.ts';
import { SCRIPT_HEADER } from '../project/source_map.ts';
import { save_aside } from '../save_aside.ts';
import { read_generated, write_text } from '../text_file.ts';
import type { Script, ScriptClass } from './records.ts';

const UID_LETTERS = 'abcdefghijklmnopqrstuvwxy012345678';

const checksum = (body: string): string => digest(body).slice(0, 8);

/** Line 1 names the source. Its checksum tells a hand edit from an older build, even in a fresh clone. */
export function with_header(source_path: string, script: Script): Script {
  const body = `\n${script.text}`;
  const header = `# Generated from ${source_path}. Edit that file, not this one. [${checksum(body)}]`;
  return { text: `${header}\n${body}`, lines: [1, 1, ...script.lines] };
}

export function is_generated(text: string): boolean {
  return SCRIPT_HEADER.test(text);
}

export function is_hand_edited(text: string): boolean {
  return SCRIPT_HEADER.exec(text)?.[2] !== checksum(text.replace(SCRIPT_HEADER, ''));
}

/** The project's scripts, as paths below `res://`. Add-ons bring their own. */
export function list_scripts(folders: Folders): string[] {
  return list_files(folders.godot, /\.gd$/).filter((script) => !script.startsWith('addons/'));
}

export function scripts_have_uids(folders: Folders): boolean {
  return list_scripts(folders).every((script) => fs.existsSync(path.join(folders.godot, `${script}.uid`)));
}

/** Returns the copy, or null for a script that is as a build left it. */
export function save_hand_edit(file: string): string | null {
  return fs.existsSync(file) && is_hand_edited(read_generated(file)) ? save_aside(file) : null;
}

/** Derived from the path, so that two people who add the same script get the same file. */
export function ensure_uid(folders: Folders, script: string): void {
  const file = path.join(folders.godot, `${script}.uid`);
  if (fs.existsSync(file)) return;
  const base = BigInt(UID_LETTERS.length);
  let letters = '';
  for (let id = BigInt(`0x${digest(script)}`) >> 1n; id > 0n; id /= base) {
    letters = UID_LETTERS[Number(id % base)] + letters;
  }
  write_text(file, `uid://${letters}\n`);
}

export function remove_script(folders: Folders, script: string): void {
  const file = path.join(folders.godot, script);
  fs.rmSync(file);
  fs.rmSync(`${file}.uid`, { force: true });
  let folder = path.dirname(file);
  while (folder !== folders.godot && fs.readdirSync(folder).length === 0) {
    fs.rmdirSync(folder);
    folder = path.dirname(folder);
  }
}

const field_of = (entry: string, key: string): string => new RegExp(`"${key}": "(.*)"`).exec(entry)?.[1] ?? '';

/** Godot finds a `class_name` only in this list, which it would take a whole `--import` to refresh. */
export function write_class_list(folders: Folders, classes: Map<string, ScriptClass>): void {
  const file = path.join(folders.godot, '.godot', 'global_script_class_cache.cfg');
  const listed: string[] = fs.existsSync(file) ? (read_generated(file).match(/\{\n[^}]*\}/g) ?? []) : [];
  const by_name = new Map([...classes.values()].map((found) => [found.name, found]));
  const is_plain = (base: string): boolean =>
    by_name.has(base) ? is_plain(by_name.get(base)!.base) : base === 'RefCounted';
  // Only the editor reads a script's `@icon`.
  const icons = new Map(listed.map((entry) => ['path', 'icon'].map((key) => field_of(entry, key)) as [string, string]));
  const icon_of = (script: string): string => icons.get(`res://${script}`) ?? '';
  const entries = [...classes]
    .filter(([, { name }]) => !name.startsWith('_'))
    .map(([script, { name, base, is_abstract, is_tool }]) =>
      [
        `{\n"base": &"${base}"`,
        `"class": &"${name}"`,
        `"icon": "${icon_of(script)}"`,
        `"is_abstract": ${is_abstract}`,
        `"is_tool": ${is_tool || is_plain(base)}`,
        '"language": &"GDScript"',
        `"path": "res://${script}"\n}`,
      ].join(',\n'),
    );
  entries.push(...listed.filter((entry) => entry.includes('"res://addons/')));
  if (entries.length === listed.length && entries.every((entry) => listed.includes(entry))) return;
  write_text(file, `list=[${entries.join(', ')}]\n`);
}
