// Collects a script's lines. An expression that GDScript cannot write in one piece puts statements before itself.
import type { ForStatement, Node } from 'ts-morph';
import { effects_of } from '../types/effects_of.ts';
import { spell, VOID, type GdType } from '../types/gd_type.ts';
import type { Unit } from '../unit.ts';
import { is_repeatable, make, type Code } from './code.ts';
import type { Breakable } from './jumps.ts';
import type { Line } from './lines.ts';
import { LocalNames } from './local_names.ts';

/** The entry points of the rewrites. They are passed in, since the rewrites call each other. */
export interface Dispatch {
  value(node: Node, out: Emitter, want?: GdType): Code;
  discard(node: Node, out: Emitter): void;
  statements(statements: Node[], out: Emitter): void;
  is_range(loop: ForStatement, unit: Unit): boolean;
}

/** The function that is being written. */
export interface Frame {
  result: GdType;
  /** The loops, switches and labels round the statement that is being written, outermost first. */
  breakables: Breakable[];
}

export class Emitter {
  readonly names: LocalNames;
  /** Expressions that have been worked out already. */
  readonly known = new Map<Node, Code>();
  /** Methods that the build adds after the member that is being written. */
  readonly added_members: Line[] = [];
  readonly lifted_names = new Map<Node, string>();
  frame: Frame = { result: VOID, breakables: [] };
  /** The node that is being written. */
  site: Node;
  private lines: Line[] = [];

  constructor(
    readonly unit: Unit,
    private readonly dispatch: Dispatch,
  ) {
    this.site = unit.file;
    this.names = new LocalNames(unit.file, (loop) => dispatch.is_range(loop, unit));
  }

  /** `want` is the type that a new array, a record or a lambda should be made with. */
  value(node: Node, want?: GdType): Code {
    return this.known.get(node) ?? this.at(node, () => this.dispatch.value(node, this, want));
  }

  /** An expression whose value is not used. */
  discard(node: Node): void {
    this.at(node, () => this.dispatch.discard(node, this));
  }

  statements(statements: Node[]): void {
    this.dispatch.statements(statements, this);
  }

  /** A default from another file is written at the line of the call. */
  at<Result>(node: Node, work: () => Result): Result {
    const outer = this.site;
    if (node.getSourceFile() === this.unit.file) this.site = node;
    const result = work();
    this.site = outer;
    return result;
  }

  refuse(cause: string, remedy: string): void {
    this.unit.refuse(this.site, cause, remedy);
  }

  spell(type: GdType): string {
    return spell(type, this.unit.file);
  }

  line(text: string, details: Partial<Line> = {}): void {
    this.lines.push({ text, source: this.site.getStartLineNumber(), ...details });
  }

  append(lines: Line[]): void {
    this.lines.push(...lines);
  }

  nest(header: string, work: () => void): void {
    this.line(header, { body: this.capture(work).lines });
  }

  /** Holds back the lines that `work` writes. */
  capture<Result>(work: () => Result): { lines: Line[]; result: Result } {
    const [outer, lines] = [this.lines, [] as Line[]];
    this.lines = lines;
    const result = work();
    this.lines = outer;
    return { lines, result };
  }

  /** The lines of a function's body. */
  in_function(result: GdType, work: () => void): Line[] {
    const outer = this.frame;
    this.frame = { result, breakables: [] };
    const { lines } = this.capture(work);
    this.frame = outer;
    return lines;
  }

  /** Declares a variable of the build's own. */
  variable(stem: string, type: GdType, initial: string): Code {
    const name = this.names.make_up(stem, this.site);
    this.line(`var ${name}: ${this.spell(type)} = ${initial}`);
    return make(name, type, { form: 'fixed' });
  }

  /** Works a value out now, and keeps it. */
  keep(code: Code, stem: string = /^(?:self\.)?_*([a-z]\w*)$/.exec(code.text)?.[1].concat('_before') ?? 'value'): Code {
    if (code.form === 'fixed') return code;
    // A plain number that Godot holds as an int becomes the float that it stands for.
    return { ...this.variable(stem, code.type, code.text), novelty: code.novelty && 'fresh' };
  }

  /** For a value that is needed twice. */
  repeatable(code: Code, stem?: string): Code {
    return is_repeatable(code) && !code.novelty ? code : this.keep(code, stem);
  }

  /** Whether working out `writers` may change what `others` read or write. */
  disturbs(writers: Node[], others: Node[]): boolean {
    return this.unit.disturbs(effects_of(writers), effects_of(others));
  }
}
