// Runs typescript-to-gdscript over the ts-morph tree, with the rewrites hooked into its transformer. The transformer
// is not part of the package's public API, which is why package.json pins the exact version.
import { Node, type ParameterDeclaration, type ts } from 'ts-morph';
import type { Script } from '../records.ts';
import { REGISTRY } from '../engine.ts';
import type { Folders } from '../project.ts';
import { descendants, is_function } from '../types/nodes.ts';
import { import_transpiler } from '../typings.ts';
import type { Unit } from '../unit.ts';
import { emit_parameters, inherited_parameters, retype_line } from './declarations.ts';
import { line_mark, type Emitter } from './emitter.ts';
import { emit_expression, emit_value } from './expressions.ts';
import { lay_out } from './layout.ts';
import { closing_return, excused_warnings, is_left_out } from './statements.ts';

/** An import of a class that has no global name. It has to stay a constant, or Godot will not take it as a type. */
const IMPORT_LINE = /^const (\w+) = preload\(/;

interface Diagnostic {
  message: string;
  severity: string;
  line: number;
}

declare class StockTransformer {
  constructor(context: object, options: object);
  emitter: {
    writeLine(text: string, line?: number, column?: number): void;
    getIndentStr(): string;
    reserveBlock(emit: () => void): string;
  };
  transform(): { code: string; diagnostics: Diagnostic[] };
  getLineAndCol(node: ts.Node): { line: number; col: number };
  emitExpression(node: ts.Node): string;
  emitParameters(parameters: ts.NodeArray<ts.ParameterDeclaration>): string;
  emitLeadingComments(): void;
  visitStatement(node: ts.Node): void;
  visitBlock(node: ts.Node): void;
}

const { TsToGdTransformer } = await import_transpiler<{ TsToGdTransformer: typeof StockTransformer }>(
  'converter/ts-to-gd/transformer.js',
);
const { buildDiagnosticsTypeInfo } = await import_transpiler<{ buildDiagnosticsTypeInfo(registry: object): object }>(
  'converter/ts-to-gd/diagnostics.js',
);

class RewritingTransformer extends TsToGdTransformer implements Emitter {
  private readonly nodes = new Map<ts.Node, Node>();
  /** By their lists of parameters. */
  private readonly functions = new Map<object, Node>();
  /** The transpiler writes each line with the position of its node, which leads back to that node. */
  private readonly placed = new Map<string, Node>();

  constructor(
    readonly unit: Unit,
    context: object,
  ) {
    super(context, { sourceMap: false });
    for (const node of descendants(unit.file)) {
      this.nodes.set(node.compilerNode, node);
      if (is_function(node)) this.functions.set((node.compilerNode as ts.SignatureDeclaration).parameters, node);
    }
    const write_line = this.emitter.writeLine.bind(this.emitter);
    this.emitter.writeLine = (text, line = 1, column) => {
      const node = IMPORT_LINE.test(text) ? undefined : this.placed.get(`${line}:${column}`);
      const typed = (node ? retype_line(text, node) : text)
        .replace(/^extends GodotObject$/, 'extends Object')
        .replace(IMPORT_LINE, 'const $1 := preload(');
      const indented = typed.replaceAll('\n', `\n${this.emitter.getIndentStr()}`);
      // The mark follows the first letter, by which the transpiler tells code from annotations.
      write_line(indented.replace(/^@.*|^./, (start) => start + line_mark(line)));
    };
  }

  emit = (node: Node): string => emit_expression(node, this);

  value = (node: Node): string => emit_value(node, this);

  stock(node: Node): string {
    return super.emitExpression(node.compilerNode);
  }

  block(body: Node): string {
    return this.emitter.reserveBlock(() => this.visitBlock(body.compilerNode));
  }

  override getLineAndCol(node: ts.Node): { line: number; col: number } {
    const place = super.getLineAndCol(node);
    const wrapper = this.nodes.get(node);
    if (wrapper && !Node.isExpression(wrapper)) this.placed.set(`${place.line}:${place.col}`, wrapper);
    return place;
  }

  override emitExpression(node: ts.Node): string {
    return this.emit(this.nodes.get(node)!);
  }

  override emitParameters(parameters: ts.NodeArray<ts.ParameterDeclaration>): string {
    const own = parameters.map((parameter) => this.nodes.get(parameter) as ParameterDeclaration);
    const owner = this.functions.get(parameters);
    return [...emit_parameters(own, this), ...(owner ? inherited_parameters(owner) : [])].join(', ');
  }

  /** `lay_out` places every comment, the leading ones included. */
  override emitLeadingComments(): void {}

  override visitStatement(node: ts.Node): void {
    const statement = this.nodes.get(node)!;
    if (is_left_out(statement)) return;
    // The transpiler would go through a bare block without calling this method.
    if (Node.isBlock(statement))
      return statement.getStatements().forEach((inner) => this.visitStatement(inner.compilerNode));
    for (const warning of excused_warnings(statement)) {
      this.emitter.writeLine(`@warning_ignore("${warning}")`, statement.getStartLineNumber());
    }
    super.visitStatement(node);
  }

  override visitBlock(node: ts.Node): void {
    super.visitBlock(node);
    const body = this.nodes.get(node)!;
    const closing = closing_return(body);
    if (closing !== null) this.emitter.writeLine(closing, body.getEndLineNumber());
  }
}

/** Null for a source with no class. Whatever the transpiler cannot convert is reported to the unit. */
export function emit_script(unit: Unit, folders: Folders): Script | null {
  const program = unit.file.getProject().getProgram().compilerObject;
  const { code, diagnostics } = new RewritingTransformer(unit, {
    program,
    checker: program.getTypeChecker(),
    sourceFile: unit.file.compilerNode,
    filePath: unit.file.getFilePath(),
    diagnostics: [],
    diagInfo: buildDiagnosticsTypeInfo(REGISTRY),
    registry: REGISTRY,
    tsDir: folders.sources,
    gdDir: folders.godot,
    projectRoot: folders.godot,
  }).transform();
  for (const { message, severity, line } of diagnostics) {
    if (severity !== 'info') unit.report(line, message, 'Write it with the subset that docs/typescript.md lists.');
  }
  return code === '' ? null : lay_out(code, unit.file);
}
