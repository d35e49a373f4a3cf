// Parses Godot's text format with tree-sitter.
import { createRequire } from 'node:module';
import type Parser from 'tree-sitter';

/** A named node of the grammar. Its text lies between the offsets `start` and `end`. */
export interface SyntaxTree {
  type: string;
  start: number;
  end: number;
  children: SyntaxTree[];
}

/** The first place that the grammar could not parse. */
export interface SyntaxFault {
  offset: number;
  /** The closing bracket that the text lacks there, if that is the cause. */
  missing?: string;
}

/** The tokens that `for_grammar` looks at. Comments and strings come first, so that nothing inside them matches. */
const TOKENS = new RegExp(
  [
    /(?<comment>;.*)/,
    /(?<quoted_name>(?<=^[ \t]*)"(?:[^"\\\n]|\\.)*"(?=\s*=))/,
    /(?<string>[&^]?"[^"\\]*(?:\\[^][^"\\]*)*")/,
    /(?<name>(?<=^[ \t]*)(?!#)[^\s=";[\]]+(?=\s*=))/,
    /(?<constant>-?\b(?:inf|inf_neg|nan)\b|#[\da-fA-F]+\b)/,
    /(?<trailing_comma>,(?=\s*(?:;.*\n\s*)*[\])}]))/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gm',
);

let parser: Parser | undefined;

/** Loaded on first use, since most commands that import the reader read no scene. */
function load_parser(): Parser {
  const load = createRequire(import.meta.url);
  const loaded: Parser = new (load('tree-sitter'))();
  loaded.setLanguage(load('tree-sitter-godot-resource'));
  return loaded;
}

export function parse_syntax(text: string): SyntaxTree | SyntaxFault {
  const { rootNode } = (parser ??= load_parser()).parse(for_grammar(text));
  return rootNode.hasError ? first_fault(rootNode) : copy_tree(rootNode.walk());
}

/**
 * The grammar lacks parts of the format: `&"name"`, a string that ends in a backslash, `inf`, `nan`, `#rgb`, trailing commas,
 * and property names with quotes or punctuation. Each becomes a token of the same length that the grammar accepts, and
 * the values are then read from the original text.
 */
function for_grammar(text: string): string {
  return text.replace(TOKENS, (token, ...rest) => {
    const { comment, string, constant, trailing_comma } = rest.at(-1);
    if (string) return `"${' '.repeat(token.length - 2)}"`;
    return (comment || trailing_comma ? ' ' : constant ? '1' : '_').repeat(token.length);
  });
}

function first_fault(root: Parser.SyntaxNode): SyntaxFault {
  let node = root;
  for (let inner: Parser.SyntaxNode | undefined = root; inner; inner = node.children.find(({ hasError }) => hasError)) {
    node = inner;
    if (node.isError) return { offset: start_of_fault(node) };
  }
  return { offset: node.startIndex, missing: node.isNamed || !/^\W$/.test(node.type) ? undefined : node.type };
}

/** Error recovery can wrap good sections, or the good start of one, in the same error node as the fault. */
function start_of_fault(error: Parser.SyntaxNode): number {
  const rest = error.children.filter(({ type }) => type !== 'section');
  const unfinished_property = rest[0]?.type === '[' ? rest.find(({ type }) => type === 'path') : undefined;
  return (unfinished_property ?? rest[0] ?? error).startIndex;
}

/** A cursor is several times faster than tree-sitter's node objects, and needs no recursion. */
function copy_tree(cursor: Parser.TreeCursor): SyntaxTree {
  const parents: SyntaxTree[] = [{ type: '', start: 0, end: 0, children: [] }];
  for (;;) {
    if (cursor.nodeIsNamed) {
      const node = { type: cursor.nodeType, start: cursor.startIndex, end: cursor.endIndex, children: [] };
      parents.at(-1)!.children.push(node);
      if (cursor.gotoFirstChild()) {
        parents.push(node);
        continue;
      }
    }
    while (!cursor.gotoNextSibling()) {
      if (!cursor.gotoParent()) return parents[0].children[0];
      parents.pop();
    }
  }
}
