// Records which other sources, and which of their hidden parts, a conversion looks at. Every node that a rule gets
// comes from one factory in ts-morph, so no rule can read past the record. The factory is not public API, which is why
// package.json pins the exact version.
import { Node, type Project, type SourceFile, type ts } from 'ts-morph';
import { part_of } from './outline.ts';
import { becomes_const } from './types/constants.ts';
import { declaration_of, descendants, remember_for } from './types/nodes.ts';

interface Factory {
  getNodeFromCompilerNode(node: ts.Node, file: SourceFile): Node;
}

/** The names of the hidden parts that were read, for each file that was. */
export type Reads = Map<SourceFile, Set<string>>;

export class ReadRecorder {
  private current: { file: SourceFile; reads: Reads } | null = null;

  constructor(project: Project) {
    const factory = (project as unknown as { _context: { compilerFactory: Factory } })._context.compilerFactory;
    const wrap = factory.getNodeFromCompilerNode.bind(factory);
    factory.getNodeFromCompilerNode = (node, file) => {
      if (this.current !== null && file !== this.current.file && !file.isDeclarationFile()) {
        const parts = this.current.reads.get(file) ?? new Set();
        const part = part_of(node);
        this.current.reads.set(file, part === null ? parts : parts.add(part));
      }
      return wrap(node, file);
    };
  }

  /** Adds to `reads` what `work` reads outside `file`. */
  record<Result>(file: SourceFile, reads: Reads, work: () => Result): Result {
    // A result that was memoized for another file would hide the reads that it needed.
    remember_for(reads);
    this.current = { file, reads };
    try {
      return work();
    } finally {
      this.current = null;
    }
  }
}

/** Godot works out the constants that a script names while it loads that script, so their values count as read. */
export function read_constants(file: SourceFile): void {
  for (const node of descendants(file).filter(Node.isIdentifier)) {
    const declaration = declaration_of(node);
    if (declaration && declaration.getSourceFile() !== file && !declaration.getSourceFile().isDeclarationFile())
      becomes_const(declaration);
  }
}
