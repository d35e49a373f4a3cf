import { UserError } from '../cli/errors.ts';
import { read_text } from '../text_file.ts';
import {
  dependencies_of,
  read_cache,
  write_cache,
  type BuildCache,
  type Conversion,
  type Script,
  type ScriptClass,
} from './cache.ts';
import type { Compiler } from './compiler.ts';
import { EffectIndex, type EffectTable } from './effects.ts';
import { is_pure } from './layers.ts';
import * as library from './library.ts';
import { check_loading, type Verdict } from './loading.ts';
import type { Problem } from './problems.ts';
import { digest, read_sources, script_name, type Folders } from './project.ts';
import { refresh_scene_typings } from './typings.ts';

const SOURCES_PER_NOTICE = 40;

/** Scripts are named by their path below `res://`. */
export interface Outcome {
  scripts: Map<string, Script>;
  classes: Map<string, ScriptClass>;
  refused: Set<string>;
  converted: string[];
  problems: Problem[];
}

type ScriptListener = (source: string, script: Script) => void;

/** Works out which sources need converting, and loads the compiler only if some do. */
export class Session {
  private readonly cache: BuildCache;
  private compiler: Compiler | null = null;
  private sources = new Map<string, string>();
  /** What the latest `convert` replaced, to go back to if Godot refuses the new script. */
  private replaced = new Map<string, Conversion | undefined>();

  constructor(
    readonly folders: Folders,
    readonly log: (message: string) => void,
  ) {
    this.cache = read_cache(folders);
  }

  /** Gets the compiler ready ahead of the first edit. */
  async warm_up(): Promise<void> {
    (await this.load_compiler()).warm_up();
  }

  /** `on_script` hears of each new script at once, those of edited sources first. */
  async convert(force: boolean = false, on_script?: ScriptListener): Promise<Outcome> {
    if (force) Object.assign(this.cache, { typings: { inputs: '', content: '' }, conversions: {} });
    this.sources = this.with_own_sources(read_sources(this.folders));
    this.replaced.clear();
    const edited = await this.refresh_outlines();
    await refresh_scene_typings(this.folders, this.cache);
    const { conversions } = this.cache;
    const keys = new Map(
      [...this.sources.keys()].map((source) => [source, this.key_of(source, conversions[source]?.uses)]),
    );
    const stale = [...keys.keys()].filter((source) => conversions[source]?.key !== keys.get(source));
    const problems = this.repeated_classes();
    const refused = new Set<string>();
    const converted: string[] = [];

    const compiler = stale.length > 0 ? await this.load_compiler() : null;
    const tables = new Map<string, EffectTable>();
    for (const source of keys.keys()) {
      const is_known = compiler === null || !stale.includes(source);
      tables.set(source, is_known ? conversions[source].effects : compiler.effects_of(source));
    }
    const index = new EffectIndex([...tables.values()]);
    const has_new_answer = (source: string): boolean =>
      conversions[source]?.questions.some(({ writer, other, answer }) => index.shared_field(writer, other) !== answer);
    const queue = new Set([...edited, ...stale, ...[...keys.keys()].filter(has_new_answer)]);

    for (const [done, source] of [...queue].entries()) {
      if (queue.size > SOURCES_PER_NOTICE && done % SOURCES_PER_NOTICE === 0) {
        this.log(`Transpiling: ${done}/${queue.size} sources`);
      }
      const result = (await this.load_compiler()).convert(source, index);
      const is_own = library.OWN_SOURCES.includes(source);
      if (!is_own) converted.push(this.path_of(source));
      problems.push(...result.problems);
      if (result.problems.length > 0) {
        refused.add(script_name(source));
        // The old script stays on disk, so its line map does too.
        if (conversions[source]) conversions[source].key = '';
        continue;
      }
      const { script, questions, uses } = result;
      const [key, effects] = [this.key_of(source, uses), tables.get(source)!];
      this.replaced.set(source, conversions[source]);
      conversions[source] = { key, script, questions, uses, effects, loads: false };
      if (script !== null && !is_own) on_script?.(source, script);
    }
    write_cache(this.folders, this.cache);
    return { ...this.collect(refused), refused, converted, problems };
  }

  /** Has Godot load the scripts of the latest `convert`, once they are written. */
  async check_loading(outcome: Outcome): Promise<Verdict> {
    const verdict = await check_loading(this.folders, this.cache, outcome, this.log);
    // The earlier script goes back on disk, so its line map does too. The empty key has the next build try again.
    const { conversions } = this.cache;
    for (const source of verdict.rejected) {
      conversions[source] = { ...(this.replaced.get(source) ?? conversions[source]), key: '' };
    }
    if (verdict.has_run) write_cache(this.folders, this.cache);
    return verdict;
  }

  private with_own_sources(sources: Map<string, string>): Map<string, string> {
    for (const source of library.OWN_SOURCES) {
      if (sources.has(source))
        throw new UserError(`The build needs the name ts-src/${source} for itself. Rename the file.`);
      sources.set(source, read_text(library.own_source_file(source)));
    }
    return sources;
  }

  private collect(refused: Set<string>): Pick<Outcome, 'scripts' | 'classes'> {
    const scripts = new Map<string, Script>();
    const classes = new Map<string, ScriptClass>();
    const is_library_used = Object.entries(this.cache.conversions).some(
      ([source, { script }]) => source !== library.LIBRARY_SOURCE && library.calls_library(script?.text ?? ''),
    );
    for (const source of this.sources.keys()) {
      if (source === library.LOAD_CHECK_SOURCE || (source === library.LIBRARY_SOURCE && !is_library_used)) continue;
      const name = script_name(source);
      const script = this.cache.conversions[source]?.script;
      const { script_class } = this.cache.outlines[source];
      if (script && !refused.has(name)) scripts.set(name, script);
      if (script_class) classes.set(name, script_class);
    }
    return { scripts, classes };
  }

  private path_of(source: string): string {
    return library.source_path(this.folders, source);
  }

  private async load_compiler(): Promise<Compiler> {
    this.compiler ??= new (await import('./compiler.ts')).Compiler(this.folders);
    this.compiler.update(this.sources, this.cache.typings.content);
    return this.compiler;
  }

  /** Forgets deleted sources, and returns the new and changed ones. */
  private async refresh_outlines(): Promise<string[]> {
    const { outlines, conversions } = this.cache;
    for (const source of Object.keys(outlines).filter((name) => !this.sources.has(name))) {
      delete outlines[source];
      delete conversions[source];
    }
    const edited = [...this.sources].filter(([source, text]) => outlines[source]?.text_hash !== digest(text));
    for (const [source, text] of edited) outlines[source] = (await import('./outline.ts')).outline_of(source, text);
    return edited.map(([source]) => source);
  }

  /** A script depends on its source's text and on the shape of all that it imports, directly or not. */
  private key_of(source: string, uses: string[] = []): string {
    const { outlines, typings } = this.cache;
    const shapes = dependencies_of(this.cache, source, uses).map((name) => outlines[name]?.shape ?? '');
    const needs_scenes = !is_pure(source) && !library.OWN_SOURCES.includes(source);
    return digest(outlines[source].text_hash, needs_scenes ? typings.content : '', ...shapes);
  }

  private repeated_classes(): Problem[] {
    const owners = new Map<string, string>();
    return [...this.sources.keys()].flatMap((source) => {
      const { script_class } = this.cache.outlines[source];
      if (script_class === null || script_class.name.startsWith('_') || source === library.LIBRARY_SOURCE) return [];
      const { name, line } = script_class;
      const owner = owners.get(name);
      owners.set(name, owner ?? source);
      if (owner === undefined) return [];
      const cause = `${this.path_of(owner)} also has a class named ${name}, and class names are global in Godot.`;
      return [{ file: this.path_of(source), line, cause, remedy: "Rename one, starting with its mode's prefix." }];
    });
  }
}
