import { read_cache, write_cache, type BuildCache, type Script, type ScriptClass } from './cache.ts';
import type { Compiler } from './compiler.ts';
import { EffectIndex, type EffectTable } from './effects.ts';
import { is_pure } from './layers.ts';
import type { Problem } from './problems.ts';
import { digest, read_sources, relative_path, script_name, type Folders } from './project.ts';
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
    this.sources = read_sources(this.folders);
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

    for (const source of queue) {
      if (queue.size > SOURCES_PER_NOTICE && converted.length % SOURCES_PER_NOTICE === 0) {
        this.log(`Transpiling: ${converted.length}/${queue.size} sources`);
      }
      const result = (await this.load_compiler()).convert(source, index);
      converted.push(this.path_of(source));
      problems.push(...result.problems);
      if (result.problems.length > 0) {
        refused.add(script_name(source));
        // The old script stays on disk, so its line map does too.
        if (conversions[source]) conversions[source].key = '';
        continue;
      }
      const { script, questions, uses } = result;
      conversions[source] = { key: this.key_of(source, uses), script, questions, uses, effects: tables.get(source)! };
      if (script !== null) on_script?.(source, script);
    }
    write_cache(this.folders, this.cache);
    problems.sort((first, second) => first.file.localeCompare(second.file) || first.line - second.line);
    return { ...this.collect(refused), refused, converted, problems };
  }

  private collect(refused: Set<string>): Pick<Outcome, 'scripts' | 'classes'> {
    const scripts = new Map<string, Script>();
    const classes = new Map<string, ScriptClass>();
    for (const source of this.sources.keys()) {
      const name = script_name(source);
      const script = this.cache.conversions[source]?.script;
      const { script_class } = this.cache.outlines[source];
      if (script && !refused.has(name)) scripts.set(name, script);
      if (script_class) classes.set(name, script_class);
    }
    return { scripts, classes };
  }

  private path_of(source: string): string {
    return `${relative_path(this.folders.root, this.folders.sources)}/${source}`;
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
    const reached = new Set([source, ...uses]);
    for (const name of reached) for (const imported of outlines[name]?.imports ?? []) reached.add(imported);
    const shapes = [...reached].map((name) => outlines[name]?.shape ?? '');
    return digest(outlines[source].text_hash, is_pure(source) ? '' : typings.content, ...shapes);
  }

  private repeated_classes(): Problem[] {
    const owners = new Map<string, string>();
    return [...this.sources.keys()].flatMap((source) => {
      const { script_class } = this.cache.outlines[source];
      if (script_class === null || script_class.name.startsWith('_')) return [];
      const { name, line } = script_class;
      const owner = owners.get(name);
      owners.set(name, owner ?? source);
      if (owner === undefined) return [];
      const cause = `${this.path_of(owner)} also has a class named ${name}, and class names are global in Godot.`;
      return [{ file: this.path_of(source), line, cause, remedy: "Rename one, starting with its mode's prefix." }];
    });
  }
}
