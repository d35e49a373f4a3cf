import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { read_text, write_text } from '../text_file.ts';
import type { EffectQuestion, EffectTable } from './effects.ts';
import { digest, list_files, TRANSPILER_DIR, type Folders } from './project.ts';

export interface ScriptClass {
  name: string;
  base: string;
  line: number;
  is_abstract: boolean;
  is_tool: boolean;
}

/** What a source's text alone says. */
export interface Outline {
  text_hash: string;
  /** A hash of what other files can depend on: all but the bodies of methods and the values in typed tables. */
  shape: string;
  imports: string[];
  script_class: ScriptClass | null;
}

export interface Script {
  text: string;
  /** The source line of each line of `text`. */
  lines: number[];
}

/** The outcome of converting a source that had no problem. */
export interface Conversion {
  key: string;
  /** Null for a source that holds only types. */
  script: Script | null;
  /** Sources whose members it uses. Scene typings can lead to some that it does not import. */
  uses: string[];
  effects: EffectTable;
  questions: EffectQuestion[];
  /** Godot has loaded the script with no error. */
  loads: boolean;
}

export interface BuildCache {
  tool: string;
  /** Hashes of what the scene typings were made from, and of what they say. */
  typings: { inputs: string; content: string };
  outlines: Record<string, Outline>;
  conversions: Record<string, Conversion>;
}

/** A source, those whose members it uses, and all that they import, directly or not. */
export function dependencies_of({ outlines }: BuildCache, source: string, uses: string[]): string[] {
  const reached = new Set([source, ...uses]);
  for (const name of reached) for (const imported of outlines[name]?.imports ?? []) reached.add(imported);
  return [...reached];
}

const cache_file = (folders: Folders): string => path.join(folders.cache, 'build.json');

/** Changes with the build's own code, so that no cache outlives the rules that made it. */
function tool_hash(): string {
  const here = path.dirname(fileURLToPath(import.meta.url));
  const own_files = list_files(here, /\.ts$/).map((name) => path.join(here, name));
  const others = [path.join(here, '../runtime/godot_globals.ts'), path.join(TRANSPILER_DIR, 'package.json')];
  return digest(...[...own_files, ...others].map(read_text));
}

/** What the last build left, whichever version of the build that was. Null if it is missing or damaged. */
export function read_last_cache(folders: Folders): BuildCache | null {
  try {
    return JSON.parse(fs.readFileSync(cache_file(folders), 'utf8'));
  } catch {
    return null;
  }
}

/** A cache that is missing, damaged or another version's reads as an empty one. */
export function read_cache(folders: Folders): BuildCache {
  const empty: BuildCache = { tool: tool_hash(), typings: { inputs: '', content: '' }, outlines: {}, conversions: {} };
  const last = read_last_cache(folders);
  return last?.tool === empty.tool ? last : empty;
}

export function write_cache(folders: Folders, cache: BuildCache): void {
  write_text(cache_file(folders), JSON.stringify(cache));
}
