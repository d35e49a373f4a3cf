import { Project, ts, type SourceFile } from 'ts-morph';
import { ReadRecorder } from './reads.ts';
import { ENGINE_FILE, engine_typings, STANDARD_FILE, standard_typings } from './typings.ts';

/** As in `ts-src/tsconfig.json`, which serves editors. */
export const COMPILER_OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  allowImportingTsExtensions: true,
  noLib: true,
  strict: true,
  noEmit: true,
  types: [],
  skipLibCheck: true,
};

/** A ts-morph project with the globals of pure or of engine code. Its checker serves the guard and the rewrites too. */
export class TypedProject {
  /** In memory, so that the checker cannot read a file that the digests do not cover. */
  private readonly project = new Project({
    compilerOptions: COMPILER_OPTIONS,
    skipLoadingLibFiles: true,
    useInMemoryFileSystem: true,
  });
  readonly recorder = new ReadRecorder(this.project);
  private readonly files = new Map<string, SourceFile>();
  private texts: Map<string, string> | undefined;

  constructor(is_pure: boolean) {
    this.project.createSourceFile(STANDARD_FILE, standard_typings(!is_pure));
    if (!is_pure) this.project.createSourceFile(ENGINE_FILE, engine_typings());
  }

  /** Parses again only the files that differ from its last ones. */
  update(texts: Map<string, string>): void {
    if (texts === this.texts) return;
    this.texts = texts;
    for (const [file, parsed] of this.files) {
      if (parsed.getFullText() === texts.get(file)) continue;
      this.project.removeSourceFile(parsed);
      this.files.delete(file);
    }
    for (const [file, text] of texts) {
      if (!this.files.has(file)) this.files.set(file, this.project.createSourceFile(file, text));
    }
  }

  file(file_path: string): SourceFile {
    return this.files.get(file_path)!;
  }
}
