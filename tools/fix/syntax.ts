// Questions about the shape of code, which need no types.
import { ts } from 'ts-morph';

export function unwrap(node: ts.Node): ts.Node {
  return ts.isParenthesizedExpression(node) ? unwrap(node.expression) : node;
}

/** The node with the brackets round it. */
export function wrapped(node: ts.Node): ts.Node {
  return ts.isParenthesizedExpression(node.parent) ? wrapped(node.parent) : node;
}

export function some_node(node: ts.Node, test: (node: ts.Node) => boolean): boolean {
  return test(node) || (ts.forEachChild(node, (child) => some_node(child, test)) ?? false);
}

/** The other side, if `node` is one side of such an operator. */
export function other_operand(node: ts.Node, operators: RegExp): ts.Node | undefined {
  const side = wrapped(node);
  const { parent } = side;
  if (!ts.isBinaryExpression(parent) || !operators.test(parent.operatorToken.getText())) return undefined;
  return unwrap(parent.left === side ? parent.right : parent.left);
}

export const EQUALITY = /^[=!]==?$/;

export function is_compared_with_zero(node: ts.Node): boolean {
  return other_operand(node, /^([=!]==?|[<>]=?)$/)?.getText() === '0';
}

/** The comments between a node's first token and its last. */
export function comments_in(node: ts.Node): string[] {
  const { text } = node.getSourceFile();
  const start = node.getStart();
  const search = (part: ts.Node): string[] => {
    const children = part.getChildren().filter((child) => !ts.isJSDoc(child));
    if (children.length > 0) return children.flatMap(search);
    return part.pos > start ? (text.slice(part.pos, part.getStart()).match(/\/\/.*|\/\*[^]*?\*\//g) ?? []) : [];
  };
  return /\/[/*]/.test(node.getText()) ? search(node) : [];
}

/** What to cut to remove a node: its line if it is alone there, or else itself and the spaces before it. */
export function range_to_cut(node: ts.Node): [start: number, end: number] {
  const { text } = node.getSourceFile();
  const line_start = text.lastIndexOf('\n', node.getStart()) + 1;
  const before = text.slice(line_start, node.getStart()).trimEnd();
  const rest = /^[ \t]*\n/.exec(text.slice(node.end));
  return [line_start + before.length, before === '' && rest ? node.end + rest[0].length : node.end];
}
