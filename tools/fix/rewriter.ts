// Writes one file out again. Whatever no rule replaces is copied as it stands.
import { ts } from 'ts-morph';
import { class_tied_by } from './base_class.ts';
import { bracketed, Level, level_of, level_wanted, type Code } from './code.ts';
import { rewrite_global } from './globals.ts';
import { Imports } from './imports.ts';
import { rewrite_method } from './methods.ts';
import { rewrite_import } from './modules.ts';
import { rewrite_split_result } from './packed_texts.ts';
import type { Place } from './places.ts';
import { rewrite_object_call } from './pure_objects.ts';
import { comments_in, range_to_cut, unwrap } from './syntax.ts';
import type { Types } from './types.ts';

export class Rewriter {
  readonly warnings: string[] = [];
  readonly imports: Imports;
  private readonly replacements = new Map<ts.Node, Code | undefined>();

  /** `needs_base` tells the classes of engine code that must keep `extends RefCounted`. */
  constructor(
    private readonly file: ts.SourceFile,
    readonly place: Place,
    readonly types: Types,
    private readonly needs_base: (owner: ts.Node) => boolean,
  ) {
    this.imports = new Imports(place, types);
  }

  fixed_text(): string {
    return this.imports.apply(this.between(this.file, 0, this.file.end));
  }

  /** The fixed form of a value, without any brackets round it. */
  code(value: ts.Node): Code {
    const node = unwrap(value);
    return this.replacement(node) ?? { text: this.copy(node), level: level_of(node) };
  }

  /** The fixed text of a value, for a place that binds this tightly. */
  text(value: ts.Node, wanted: Level = Level.Assignment): string {
    return bracketed(this.code(value), wanted);
  }

  /** The text of a node, with only its parts fixed. */
  copy(node: ts.Node): string {
    return this.between(node, node.getStart(), node.end);
  }

  /** The fixed text between a call's brackets, with its comments and line breaks. */
  inside(call: ts.CallExpression): string {
    return this.between(call, call.arguments.pos, call.end - 1);
  }

  /** The fixed text of a stretch of `parent`. */
  between(parent: ts.Node, start: number, end: number): string {
    let text = '';
    let position = start;
    ts.forEachChild(parent, (child) => {
      if (child.getStart() < start || child.end > end) return;
      const is_cut = this.is_cut(child);
      const [from, to] = is_cut ? range_to_cut(child) : [child.getStart(), child.end];
      text += this.file.text.slice(position, from) + (is_cut ? '' : this.in_place(child));
      position = to;
    });
    return text + this.file.text.slice(position, end);
  }

  /** Leaves the code as it is and warns, for a rule that cannot be sure of its rewrite. */
  leave(node: ts.Node, reason: string): undefined {
    this.warnings.push(`${node.getText().replaceAll(/\s+/g, ' ')} was left as it is. ${reason}`);
    return undefined;
  }

  private is_cut(node: ts.Node): boolean {
    const owner = class_tied_by(node, this.types);
    return owner !== undefined && !(this.place.is_engine && this.needs_base(owner));
  }

  private in_place(node: ts.Node): string {
    const code = this.replacement(node);
    return code ? bracketed(code, level_wanted(node)) : this.copy(node);
  }

  private replacement(node: ts.Node): Code | undefined {
    if (!this.replacements.has(node)) {
      const code =
        this.negation(node) ??
        rewrite_import(node, this) ??
        rewrite_global(node, this) ??
        rewrite_method(node, this) ??
        rewrite_object_call(node, this) ??
        rewrite_split_result(node, this);
      this.replacements.set(node, code && with_comments_of(node, code));
    }
    return this.replacements.get(node);
  }

  private negation(node: ts.Node): Code | undefined {
    if (!ts.isPrefixUnaryExpression(node) || node.operator !== ts.SyntaxKind.ExclamationToken) return undefined;
    return this.replacement(unwrap(node.operand))?.negated;
  }
}

/** A comment that lost its place goes at the end, in the form that may stand before more code on its line. */
function with_comments_of(node: ts.Node, code: Code): Code {
  let { text } = code;
  for (const comment of comments_in(node)) {
    const block = comment.startsWith('//') ? `/* ${comment.slice(2).trim().replaceAll('*/', '* /')} */` : comment;
    if (!code.text.includes(comment) && !code.text.includes(block)) text += ` ${block}`;
  }
  return { ...code, text };
}
