import path from 'node:path';
import type { SourceFile } from 'ts-morph';
import { describe_error } from '../cli/errors.ts';
import { relative_path } from '../files.ts';
import type { Folders } from '../project/folders.ts';
import { is_pure } from '../project/layers.ts';
import { EffectIndex, pack_effects, type EffectQuestion, type EffectTable } from './effects.ts';
import { emit_script } from './emit/script.ts';
import { guard } from './guard/index.ts';
import { LIBRARY_SOURCES, LOAD_CHECK_SOURCE, source_path } from './library.ts';
import { BuildError, type Problem } from './problems.ts';
import { read_constants, type Reads } from './reads.ts';
import type { Inputs, Script } from './records.ts';
import { scene_questions_of } from './scene_questions.ts';
import { with_header } from './script_files.ts';
import { check_types } from './type_errors.ts';
import { TypedProject } from './typed_project.ts';
import { effect_table } from './types/effects_of.ts';
import type { Unit } from './unit.ts';

export interface Converted {
  script: Script | null;
  inputs: Inputs;
  problems: Problem[];
}

let shared: Compiler | undefined;

/** The process's one compiler, set to these files. It parses again only those that differ from its last ones. */
export function shared_compiler(
  folders: Folders,
  sources: Map<string, string>,
  typings: Map<string, string>,
): Compiler {
  shared ??= new Compiler(folders);
  shared.update(folders, sources, typings);
  return shared;
}

/** Pure code and engine code have different globals, and so a project each. One is made when a source first needs it. */
export class Compiler {
  private readonly projects = new Map<boolean, TypedProject>();
  private readonly reads = new Map<string, Reads>();
  private sources = new Map<string, string>();
  /** What each project should hold, by path. */
  private texts = { pure: new Map<string, string>(), all: new Map<string, string>() };

  constructor(private folders: Folders) {}

  update(folders: Folders, sources: Map<string, string>, typings: Map<string, string>): void {
    if (sources === this.sources) return;
    this.folders = folders;
    this.sources = sources;
    this.reads.clear();
    const in_folder = (folder: string, texts: [string, string][]): [string, string][] =>
      texts.map(([name, text]) => [path.join(folder, name), text]);
    this.texts = {
      pure: new Map(
        in_folder(
          folders.sources,
          [...sources].filter(([source]) => is_pure(source)),
        ),
      ),
      all: new Map([...in_folder(folders.sources, [...sources]), ...in_folder(folders.typings, [...typings])]),
    };
  }

  /** Binds the typings and runs every stage, on the longest sources so that Node optimises them. */
  warm_up(): void {
    const by_length = [...this.sources]
      .toSorted(([, first], [, second]) => second.length - first.length)
      .map(([source]) => source);
    for (const source of [by_length.find(is_pure), by_length.find((name) => !is_pure(name))]) {
      if (source) this.convert(source, new EffectIndex([this.effects_of(source)]));
    }
  }

  /** The script that Godot runs to check that other scripts load. */
  load_checker(): string {
    const { script, problems } = this.convert(LOAD_CHECK_SOURCE, new EffectIndex([]));
    if (problems.length > 0) throw new BuildError(problems);
    return script!.text;
  }

  effects_of(source: string): EffectTable {
    return LIBRARY_SOURCES.includes(source) ? {} : this.recorded(source, effect_table);
  }

  convert(source: string, effects: EffectIndex): Converted {
    return this.recorded(source, (file) => this.convert_file(source, file, effects));
  }

  private recorded<Result>(source: string, work: (file: SourceFile) => Result): Result {
    const pure = is_pure(source);
    if (!this.projects.has(pure)) this.projects.set(pure, new TypedProject(pure));
    const project = this.projects.get(pure)!;
    project.update(pure ? this.texts.pure : this.texts.all);
    const file = project.file(path.join(this.folders.sources, source));
    if (!this.reads.has(source)) this.reads.set(source, new Map());
    return project.recorder.record(file, this.reads.get(source)!, () => work(file));
  }

  private convert_file(source: string, file: SourceFile, effects: EffectIndex): Converted {
    const shown = source_path(this.folders, source);
    const problems: Problem[] = [];
    const questions = new Map<string, EffectQuestion>();
    const report = (line: number, cause: string, remedy: string): void => {
      if (problems.some((problem) => problem.line === line && problem.cause === cause)) return;
      problems.push({ file: shown, line, cause, remedy });
    };
    const unit: Unit = {
      source,
      file,
      is_pure: is_pure(source),
      is_library: LIBRARY_SOURCES.includes(source),
      report,
      refuse: (node, cause, remedy) => report(node.getStartLineNumber(), cause, remedy),
      disturbs(writer, other) {
        if (unit.is_library || writer.calls.length + writer.writes.length === 0) return false;
        if (other.calls.length + other.writes.length + other.reads.length === 0) return false;
        const sides = [pack_effects(writer), pack_effects(other)] as const;
        const answer = effects.disturbs(...sides);
        questions.set(sides.join('\n'), [...sides, answer]);
        return answer;
      },
    };
    const script = this.translate(unit, () => problems.length > 0);
    read_constants(file);
    const inputs = {
      ...this.reads_of(source),
      ...scene_questions_of(file.compilerNode, file.getProject().getTypeChecker().compilerObject, this.folders),
      effect_questions: [...questions.values()],
    };
    return { script: script && with_header(shown, script), inputs, problems };
  }

  private translate(unit: Unit, has_problems: () => boolean): Script | null {
    if (!check_types(unit)) return null;
    // Rewrites of code with type errors would add false findings.
    const is_typed = !has_problems();
    try {
      guard(unit);
      return is_typed ? emit_script(unit) : null;
    } catch (error) {
      // Refused code may be of a shape that no rewrite expects.
      if (!has_problems()) unit.report(1, `The transpiler failed: ${describe_error(error)}`, 'Simplify the last edit.');
      return null;
    }
  }

  private reads_of(source: string): Pick<Inputs, 'uses' | 'parts'> {
    const name_of = (file: SourceFile): string => relative_path(this.folders.sources, file.getFilePath());
    const reads = new Map([...this.reads.get(source)!].map(([file, parts]) => [name_of(file), [...parts].toSorted()]));
    const uses = [...reads.keys()].toSorted();
    const parts = uses.map((used) => [used, reads.get(used)!] as const).filter(([, names]) => names.length > 0);
    return { uses, parts: Object.fromEntries(parts) };
  }
}
