// A class of pure code no longer has the members of `RefCounted` in its type, though Godot's object still does.
import { ts } from 'ts-morph';
import { Level, member, type Code } from './code.ts';
import { place_of } from './places.ts';
import type { Rewriter } from './rewriter.ts';
import { is_ambient } from './types.ts';

/** For engine code that calls a method of Godot's, such as `get`, on an object of pure code. */
export function rewrite_object_call(node: ts.Node, out: Rewriter): Code | undefined {
  if (!out.place.is_engine || !ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression))
    return undefined;
  const { expression: receiver, name } = node.expression;
  const type = out.types.of(receiver);
  const owner = type.getSymbol()?.valueDeclaration;
  if (!owner || !ts.isClassDeclaration(owner) || is_ambient(owner)) return undefined;
  const method = out.types.checker.getSymbolAtLocation(name)?.valueDeclaration;
  if (place_of(owner.getSourceFile().fileName).is_engine || !is_ambient(method)) return undefined;

  // Brackets reach a private field, and keep its type.
  const [key, value] = node.arguments;
  const field =
    key &&
    ts.isStringLiteral(key) &&
    type.getProperty(key.text) &&
    `${out.text(receiver, Level.Member)}[${key.getText()}]`;
  if (field && name.text === 'get') return member(field);
  if (field && name.text === 'set' && ts.isExpressionStatement(node.parent))
    return { text: `${field} = ${out.text(value)}`, level: Level.Assignment };
  return member(`(${out.text(receiver, Level.Relation)} as unknown as RefCounted).${name.text}(${out.inside(node)})`);
}
