import { setImmediate } from 'node:timers/promises';
import { UserError } from '../cli/errors.ts';
import { digest } from '../project/digest.ts';
import type { Folders } from '../project/folders.ts';
import { pack_lines } from '../project/source_map.ts';
import { read_script, read_sources, script_name } from '../project/sources.ts';
import { read_text } from '../text_file.ts';
import type { Compiler, Converted } from './compiler.ts';
import { Dependencies } from './dependencies.ts';
import { read_entries, tool_hash, write_entries } from './digests.ts';
import { EffectIndex, type EffectTable } from './effects.ts';
import * as library from './library.ts';
import type { Problem } from './problems.ts';
import { imports_of, NOT_LOADED, type Entry, type Inputs, type Outline, type ScriptClass } from './records.ts';
import { SceneAnswers } from './scene_answers.ts';
import { refresh_scene_typings } from './scene_typings.ts';

const SOURCES_PER_NOTICE = 40;

type ScriptListener = (name: string, text: string) => void;

const is_library = (source: string): boolean => library.LIBRARY_SOURCES.includes(source);

let own_tool: string | undefined;

/** One build's view of the project. It works out which sources need converting, and loads the compiler only if some do. */
export class Session {
  /** What will be committed. A refused source keeps the entry of its last good script. */
  readonly entries = new Map<string, Entry>();
  /** The share of the sources for which the digests were out of date. */
  stale_share = 0;
  /** What the digests held at the start. */
  private readonly stored: Map<string, Entry[]>;
  private readonly sources: Map<string, string>;
  private readonly outlines = new Map<string, Outline>();
  private readonly inputs = new Map<string, Inputs>();
  private readonly effects = new Map<string, EffectTable>();
  private readonly results = new Map<string, Converted>();
  /** The text of each source's script. */
  private readonly texts = new Map<string, string>();
  private typings = new Map<string, string>();
  private scenes = new SceneAnswers(this.typings);

  constructor(
    readonly folders: Folders,
    readonly log: (message: string) => void,
    readonly tool: string = (own_tool ??= tool_hash()),
  ) {
    this.stored = read_entries(folders, tool);
    this.sources = read_sources(folders);
    for (const source of library.OWN_SOURCES) {
      if (this.sources.has(source))
        throw new UserError(`The build needs the name ts-src/${source} for itself. Rename the file.`);
      this.sources.set(source, read_text(library.own_source_file(source)));
    }
  }

  /** `on_script` is called with each new script as soon as it is made, edited sources first. */
  async convert(force: boolean = false, on_script?: ScriptListener): Promise<void> {
    const edited = await this.read_project();
    let stale = [...new Set([...edited, ...this.find_stale()])];
    this.stale_share = stale.length / this.outlines.size;
    if (force) stale = [...this.outlines.keys()];
    // A conversion can show that a source depends on more than was known, so look again after each round.
    do {
      for (const source of stale) {
        this.effects.set(source, (await this.next_step(source, stale, 'Reading')).effects_of(source));
      }
      const index = new EffectIndex([...this.effects.values()]);
      const has_new_answer = (source: string): boolean =>
        !index.confirms(this.inputs.get(source)?.effect_questions ?? []);
      const queue = [
        ...stale,
        ...[...this.outlines.keys()].filter((name) => !stale.includes(name) && has_new_answer(name)),
      ];
      if (queue.length === 0) break;
      for (const source of queue) {
        const result = (await this.next_step(source, queue, 'Transpiling')).convert(source, index);
        this.results.set(source, result);
        this.inputs.set(source, result.inputs);
        if (result.problems.length > 0) continue;
        this.texts.set(source, result.script?.text ?? '');
        if (result.script && !is_library(source)) on_script?.(script_name(source), result.script.text);
      }
      await this.read_library();
      stale = this.find_stale();
      if (force) stale = [...this.outlines.keys()].filter((source) => !this.results.has(source));
    } while (stale.length > 0);
    this.enter_results();
  }

  /** From the repository's root. */
  converted(): string[] {
    const own = [...this.results.keys()].filter((source) => !is_library(source));
    return own.map((source) => this.path_of(source));
  }

  problems(): Problem[] {
    return [...this.repeated_classes(), ...[...this.results.values()].flatMap(({ problems }) => problems)];
  }

  is_refused(source: string): boolean {
    return (this.results.get(source)?.problems.length ?? 0) > 0;
  }

  /** The text of each script that the project should hold, by its path below `res://`. */
  scripts(): Map<string, string> {
    const wanted = [...this.outlines.keys()].filter(
      (name) => !this.is_refused(name) && this.entries.get(name)?.record.script,
    );
    return new Map(wanted.map((source) => [script_name(source), this.texts.get(source)!]));
  }

  classes(): Map<string, ScriptClass> {
    return new Map(
      [...this.outlines.keys()].flatMap((source) => {
        const { script_class } = this.outlines.get(source)!;
        return script_class ? [[script_name(source), script_class] as const] : [];
      }),
    );
  }

  dependencies(): Dependencies {
    return new Dependencies(this.outlines, this.inputs, this.scenes);
  }

  /** For when a source's earlier script goes back on disk. */
  restore_entry(source: string): void {
    const earlier = this.stored_entry(source, read_script(this.folders, source));
    if (earlier) this.entries.set(source, { ...earlier, loaded: NOT_LOADED });
    else this.entries.delete(source);
  }

  save(): void {
    write_entries(this.folders, this.tool, this.entries);
  }

  async compiler(): Promise<Compiler> {
    const { shared_compiler } = await import('./compiler.ts');
    return shared_compiler(this.folders, this.sources, this.typings);
  }

  /** Reads all that a conversion needs, and returns the sources that no entry was made from. */
  async read_project(): Promise<string[]> {
    const edited: string[] = [];
    for (const source of this.sources.keys()) {
      if (!library.OWN_SOURCES.includes(source) && !(await this.read_source(source))) edited.push(source);
    }
    await this.read_library();
    this.typings = await refresh_scene_typings(this.folders, this.outlines, this.tool);
    this.scenes = new SceneAnswers(this.typings);
    return edited;
  }

  /** Says whether an entry was made from its text. */
  private async read_source(source: string): Promise<boolean> {
    const [text, script] = [this.sources.get(source)!, read_script(this.folders, source)];
    if (script !== null) this.texts.set(source, script);
    const text_hash = digest(text);
    const same = this.stored.get(source)?.find(({ record }) => record.outline.text_hash === text_hash);
    this.outlines.set(source, same?.record.outline ?? (await import('./outline.ts')).outline_of(source, text));
    const entry = same ?? this.stored_entry(source, script);
    if (entry) this.adopt(source, entry);
    return same !== undefined;
  }

  /** The project has only the parts of the library that its scripts use, and those that these import. */
  private async read_library(): Promise<void> {
    const users = [...this.outlines.keys()].filter((source) => !is_library(source));
    const used = new Set(users.flatMap((source) => library.library_used_by(this.texts.get(source) ?? '')));
    for (const source of used) {
      if (!this.outlines.has(source)) await this.read_source(source);
      for (const imported of imports_of(this.outlines.get(source)!)) used.add(imported);
    }
    for (const source of library.LIBRARY_SOURCES.filter((name) => !used.has(name))) {
      for (const table of [this.outlines, this.entries, this.results]) table.delete(source);
    }
  }

  private stored_entry(source: string, script: string | null): Entry | undefined {
    const hash = script === null ? undefined : digest(script);
    return this.stored.get(source)?.find(({ record }) => record.script?.hash === hash);
  }

  private adopt(source: string, entry: Entry): void {
    this.entries.set(source, entry);
    this.inputs.set(source, entry.record.inputs);
    this.effects.set(source, entry.record.effects);
  }

  /** The unconverted sources that have no valid entry. */
  private find_stale(): string[] {
    const dependencies = this.dependencies();
    return [...this.outlines.keys()].filter((source) => {
      if (this.results.has(source)) return false;
      const holds = ({ key, record: { inputs, script } }: Entry): boolean =>
        key === dependencies.key_of(source, inputs) &&
        (script === null || script.hash === digest(this.texts.get(source) ?? ''));
      const entry = this.stored.get(source)?.find(holds);
      if (entry) this.adopt(source, entry);
      return entry === undefined;
    });
  }

  private async next_step(source: string, queue: string[], label: string): Promise<Compiler> {
    const done = queue.indexOf(source);
    if (queue.length > SOURCES_PER_NOTICE && done % SOURCES_PER_NOTICE === 0) {
      this.log(`${label}: ${done}/${queue.length} sources`);
    }
    // Lets Ctrl+C through.
    await setImmediate();
    return this.compiler();
  }

  private enter_results(): void {
    const dependencies = this.dependencies();
    for (const [source, { script, inputs }] of this.results) {
      if (this.is_refused(source)) continue;
      inputs.uses = dependencies.beyond_imports(source, inputs.uses);
      const record = {
        outline: this.outlines.get(source)!,
        inputs,
        effects: this.effects.get(source)!,
        script: script && { hash: digest(script.text), line_map: pack_lines(script.lines) },
      };
      this.entries.set(source, { record, key: dependencies.key_of(source, inputs), loaded: NOT_LOADED });
    }
  }

  private path_of(source: string): string {
    return library.source_path(this.folders, source);
  }

  private repeated_classes(): Problem[] {
    const owners = new Map<string, string>();
    return [...this.outlines].flatMap(([source, { script_class }]) => {
      if (script_class === null || script_class.name.startsWith('_') || is_library(source)) return [];
      const { name, line } = script_class;
      const owner = owners.get(name);
      owners.set(name, owner ?? source);
      if (owner === undefined) return [];
      const cause = `${this.path_of(owner)} also has a class named ${name}, and class names are global in Godot.`;
      return [{ file: this.path_of(source), line, cause, remedy: "Rename one, starting with its mode's prefix." }];
    });
  }
}
