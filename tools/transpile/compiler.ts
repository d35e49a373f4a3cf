import path from 'node:path';
import { Node, Project, ts, type SourceFile } from 'ts-morph';
import { describe_error } from '../cli/errors.ts';
import { read_text } from '../text_file.ts';
import type { Script } from './cache.ts';
import { EffectIndex, type EffectQuestion, type EffectTable } from './effects.ts';
import { emit_script } from './emit/converter.ts';
import { guard } from './guard/index.ts';
import { is_pure } from './layers.ts';
import { source_path } from './library.ts';
import type { Problem } from './problems.ts';
import { list_files, relative_path, type Folders } from './project.ts';
import { with_header } from './script_files.ts';
import { effect_table } from './types/effects_of.ts';
import { declaration_of, descendants, forget_types } from './types/nodes.ts';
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
  questions: EffectQuestion[];
  uses: string[];
  problems: Problem[];
}

/** One ts-morph project, whose checker serves the type check, the guard, the rewrites and the transpiler alike. */
export class Compiler {
  private readonly project = new Project({ compilerOptions: COMPILER_OPTIONS, skipLoadingLibFiles: true });
  private readonly files = new Map<string, SourceFile>();
  private sources = new Map<string, string>();
  private typings_hash = '';

  constructor(private readonly folders: Folders) {
    this.project.createSourceFile(path.join(folders.cache, 'godot.d.ts'), engine_typings());
  }

  update(sources: Map<string, string>, typings_hash: string): void {
    if (sources === this.sources && typings_hash === this.typings_hash) return;
    this.sources = sources;
    this.typings_hash = typings_hash;
    const texts = new Map([...sources].map(([source, text]) => [path.join(this.folders.sources, source), text]));
    for (const name of list_files(this.folders.typings, /\.d\.ts$/)) {
      const file = path.join(this.folders.typings, name);
      texts.set(file, read_text(file));
    }
    for (const [file, parsed] of this.files) {
      if (parsed.getFullText() === texts.get(file)) continue;
      this.project.removeSourceFile(parsed);
      this.files.delete(file);
    }
    for (const [file, text] of texts) {
      if (!this.files.has(file)) this.files.set(file, this.project.createSourceFile(file, text, { overwrite: true }));
    }
    forget_types();
  }

  /** Binds the typings and runs every stage once. */
  warm_up(): void {
    const [first] = this.sources.keys();
    if (first !== undefined) this.convert(first, new EffectIndex([]));
  }

  effects_of(source: string): EffectTable {
    return effect_table(this.file_of(source));
  }

  convert(source: string, effects: EffectIndex): Converted {
    const file = this.file_of(source);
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
        const answer = effects.shared_field(writer, other);
        questions.set(JSON.stringify([writer, other]), { writer, other, answer });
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
    const uses = this.sources_used_by(file);
    return { script: script && with_header(shown, script), questions: [...questions.values()], uses, problems };
  }

  private sources_used_by(file: SourceFile): string[] {
    const members = descendants(file).filter(Node.isPropertyAccessExpression).map(declaration_of);
    const paths = new Set(members.flatMap((member) => member?.getSourceFile().getFilePath() ?? []));
    return [...paths].map((used) => relative_path(this.folders.sources, used)).filter((used) => this.sources.has(used));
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

  private file_of(source: string): SourceFile {
    return this.files.get(path.join(this.folders.sources, source))!;
  }
}
