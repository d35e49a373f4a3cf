// The text of an expression, and where it needs brackets.
import { ts } from 'ts-morph';

const Kind = ts.SyntaxKind;

/** How tightly an expression binds, from the loosest. */
export enum Level {
  Comma,
  Assignment,
  Nullish,
  Or,
  And,
  BitOr,
  BitXor,
  BitAnd,
  Equality,
  Relation,
  Shift,
  Sum,
  Product,
  Power,
  Unary,
  Member,
}

export interface Code {
  text: string;
  level: Level;
  /** What to write for its opposite, in place of a `!`. */
  negated?: Code;
}

const OPERATORS: [Level, string][] = [
  [Level.Comma, ','],
  [Level.Nullish, '??'],
  [Level.Or, '||'],
  [Level.And, '&&'],
  [Level.BitOr, '|'],
  [Level.BitXor, '^'],
  [Level.BitAnd, '&'],
  [Level.Equality, '== != === !=='],
  [Level.Relation, '< <= > >= in instanceof'],
  [Level.Shift, '<< >> >>>'],
  [Level.Sum, '+ -'],
  [Level.Product, '* / %'],
  [Level.Power, '**'],
];
const OPERATOR_LEVELS = new Map(OPERATORS.flatMap(([level, all]) => all.split(' ').map((one) => [one, level])));

const KIND_LEVELS = new Map([
  [Kind.ArrowFunction, Level.Assignment],
  [Kind.ConditionalExpression, Level.Assignment],
  [Kind.YieldExpression, Level.Assignment],
  [Kind.AsExpression, Level.Relation],
  [Kind.SatisfiesExpression, Level.Relation],
  [Kind.AwaitExpression, Level.Unary],
  [Kind.DeleteExpression, Level.Unary],
  [Kind.PostfixUnaryExpression, Level.Unary],
  [Kind.PrefixUnaryExpression, Level.Unary],
  [Kind.TypeAssertionExpression, Level.Unary],
  [Kind.TypeOfExpression, Level.Unary],
  [Kind.VoidExpression, Level.Unary],
]);

/** A name, a call or a member, which never needs brackets. */
export const member = (text: string): Code => ({ text, level: Level.Member });

export const bracketed = ({ text, level }: Code, wanted: Level): string => (level < wanted ? `(${text})` : text);

export function level_of(node: ts.Node): Level {
  if (ts.isBinaryExpression(node)) return OPERATOR_LEVELS.get(node.operatorToken.getText()) ?? Level.Assignment;
  return KIND_LEVELS.get(node.kind) ?? Level.Member;
}

/** The loosest expression that can stand in the place of `node` without brackets. */
export function level_wanted(node: ts.Node): Level {
  const { parent } = node;
  const outer = level_of(parent);
  if (ts.isBinaryExpression(parent)) {
    if (outer <= Level.Assignment) return Level.Assignment;
    // `??` does not mix with `||` or `&&`, nor `**` with a sign.
    if (outer === Level.Nullish) return Level.BitOr;
    if (outer === Level.Power) return Level.Member;
    return parent.left === node ? outer : outer + 1;
  }
  if (ts.isConditionalExpression(parent)) return parent.condition === node ? Level.Nullish : Level.Assignment;
  // Two minus signs would read as a decrement.
  if (ts.isPrefixUnaryExpression(parent) && parent.operator !== Kind.ExclamationToken) return Level.Member;
  const is_access = ts.isPropertyAccessExpression(parent) || ts.isElementAccessExpression(parent);
  if (is_access || ts.isCallExpression(parent) || ts.isNonNullExpression(parent)) {
    return parent.expression === node ? Level.Member : Level.Assignment;
  }
  return outer === Level.Member ? Level.Assignment : outer;
}
