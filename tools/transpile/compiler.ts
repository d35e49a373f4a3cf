import path from 'node:path';
import { Project, ts, type SourceFile } from 'ts-morph';
import { describe_error } from '../cli/errors.ts';
import { CACHE_DIR } from '../paths.ts';
import { EffectIndex, pack_effects, type EffectQuestion, type EffectTable } from './effects.ts';
import { emit_script } from './emit/converter.ts';
import { guard } from './guard/index.ts';
import { is_pure } from './layers.ts';
import { LOAD_CHECK_SOURCE, source_path } from './library.ts';
import { BuildError, type Problem } from './problems.ts';
import { relative_path, type Folders } from './project.ts';
import { read_constants, ReadRecorder, type Reads } from './reads.ts';
import type { Inputs, Script } from './records.ts';
import { scene_questions_of } from './scene_questions.ts';
import { with_header } from './script_files.ts';
import { effect_table } from './types/effects_of.ts';
import { engine_typings } from './typings.ts';
import type { Unit } from './unit.ts';

/** As in `ts-src/tsconfig.json`, which serves editors. */
const COMPILER_OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  noLib: true,
  strict: true,
  noEmit: true,
  types: [],
  skipLibCheck: true,
  allowUnreachableCode: false,
};

const TYPE_REMEDY = 'Mend the type error.';
const SPELLING_REMEDY =
  "Game code has Godot's library, not JavaScript's: size(), append(), len(text), absf(), floori().";
const JAVASCRIPT_NAMES =
  /(Property|name) '(length|push|pop|includes|indexOf|forEach|some|every|findIndex|Math|console|Map|Set|Number)'/;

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

/** One ts-morph project, whose checker serves the type check, the guard, the rewrites and the transpiler alike. */
export class Compiler {
  /** It has no disk, so it sees no file that the digests know nothing of. */
  private readonly project = new Project({
    compilerOptions: COMPILER_OPTIONS,
    skipLoadingLibFiles: true,
    useInMemoryFileSystem: true,
  });
  private readonly recorder = new ReadRecorder(this.project);
  private readonly files = new Map<string, SourceFile>();
  private readonly reads = new Map<string, Reads>();
  private sources = new Map<string, string>();
  private checker_text: string | undefined;

  constructor(private folders: Folders) {
    this.project.createSourceFile(path.join(CACHE_DIR, 'godot.d.ts'), engine_typings());
  }

  update(folders: Folders, sources: Map<string, string>, typings: Map<string, string>): void {
    if (sources === this.sources) return;
    this.folders = folders;
    this.sources = sources;
    this.reads.clear();
    const texts = new Map([
      ...[...sources].map(([source, text]) => [path.join(folders.sources, source), text] as const),
      ...[...typings].map(([name, text]) => [path.join(folders.typings, name), text] as const),
    ]);
    for (const [file, parsed] of this.files) {
      if (parsed.getFullText() === texts.get(file)) continue;
      this.project.removeSourceFile(parsed);
      this.files.delete(file);
    }
    for (const [file, text] of texts) {
      if (!this.files.has(file)) this.files.set(file, this.project.createSourceFile(file, text));
    }
  }

  /** Binds the typings and runs every stage, on the longest source so that Node optimises them. */
  warm_up(): void {
    const [[longest]] = [...this.sources].toSorted(([, first], [, second]) => second.length - first.length);
    this.convert(longest, new EffectIndex([this.effects_of(longest)]));
    this.load_checker();
  }

  /** The script that has Godot load others. */
  load_checker(): string {
    if (this.checker_text === undefined) {
      const { script, problems } = this.convert(LOAD_CHECK_SOURCE, new EffectIndex([]));
      if (problems.length > 0) throw new BuildError(problems);
      this.checker_text = script!.text;
    }
    return this.checker_text;
  }

  effects_of(source: string): EffectTable {
    return this.recorded(source, effect_table);
  }

  convert(source: string, effects: EffectIndex): Converted {
    return this.recorded(source, (file) => this.convert_file(source, file, effects));
  }

  private recorded<Result>(source: string, work: (file: SourceFile) => Result): Result {
    const file = this.files.get(path.join(this.folders.sources, source))!;
    if (!this.reads.has(source)) this.reads.set(source, new Map());
    return this.recorder.record(file, this.reads.get(source)!, () => work(file));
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
      report,
      refuse: (node, cause, remedy) => report(node.getStartLineNumber(), cause, remedy),
      shared_field(writer, other) {
        if (writer.calls.length + writer.writes.length === 0) return null;
        const sides = [pack_effects(writer), pack_effects(other)] as const;
        const answer = effects.shared_field(...sides);
        questions.set(sides.join('\n'), [...sides, answer]);
        return answer;
      },
    };
    if (this.check_types(unit)) guard(unit);
    // The transpiler would only repeat, less helpfully, what has been found on a line already.
    const reported = new Set(problems.map(({ line }) => line));
    const quiet: Unit = {
      ...unit,
      report: (line, cause, remedy) => !reported.has(line) && report(line, cause, remedy),
    };
    let script: Script | null = null;
    try {
      script = emit_script(quiet, this.folders);
    } catch (error) {
      // Refused code may be of a shape that no rewrite expects.
      if (problems.length === 0)
        report(1, `The transpiler failed: ${describe_error(error)}`, 'Simplify the last edit.');
    }
    read_constants(file);
    const inputs = {
      ...this.reads_of(source),
      ...scene_questions_of(file.compilerNode, this.project.getTypeChecker().compilerObject, this.folders),
      effect_questions: [...questions.values()],
    };
    return { script: script && with_header(shown, script), inputs, problems };
  }

  private reads_of(source: string): Pick<Inputs, 'uses' | 'parts'> {
    const name_of = (file: SourceFile): string => relative_path(this.folders.sources, file.getFilePath());
    const reads = new Map([...this.reads.get(source)!].map(([file, parts]) => [name_of(file), [...parts].toSorted()]));
    const uses = [...reads.keys()].toSorted();
    const parts = uses.map((used) => [used, reads.get(used)!] as const).filter(([, names]) => names.length > 0);
    return { uses, parts: Object.fromEntries(parts) };
  }

  /** Says whether the file parsed, so that the guard can add its findings to any type errors. */
  private check_types({ file, report }: Unit): boolean {
    const program = this.project.getProgram().compilerObject;
    const syntax = program.getSyntacticDiagnostics(file.compilerNode);
    for (const found of syntax.length > 0 ? syntax : program.getSemanticDiagnostics(file.compilerNode)) {
      const cause = ts.flattenDiagnosticMessageText(found.messageText, '\n  ');
      const remedy = JAVASCRIPT_NAMES.test(cause) ? SPELLING_REMEDY : TYPE_REMEDY;
      const { line } = file.compilerNode.getLineAndCharacterOfPosition(found.start ?? 0);
      report(line + 1, cause, syntax.length > 0 ? 'Mend the syntax.' : remedy);
    }
    return syntax.length === 0;
  }
}
