// Syntax that GDScript has nothing for.
import { Node, SyntaxKind, ts } from 'ts-morph';
import { PATTERN_REFUSAL } from '../emit/standard/refusals.ts';
import * as nodes from '../types/nodes.ts';
import type { Rule } from '../unit.ts';

const GENERATORS: [string, string] = [
  'GDScript has no generators.',
  'Return an array, or keep the position in a class with a next() method.',
];

const REFUSED = new Map<SyntaxKind, [cause: string, remedy: string]>([
  [SyntaxKind.TryStatement, ['GDScript has no exceptions to catch.', 'Return a result that says what went wrong.']],
  [SyntaxKind.RegularExpressionLiteral, PATTERN_REFUSAL],
  [SyntaxKind.YieldExpression, GENERATORS],
  [SyntaxKind.BigIntLiteral, ['GDScript has no bigint.', 'Use a number, and keep it under 2^53 with `%`.']],
  [
    SyntaxKind.ClassExpression,
    ['GDScript has classes only at the top of a script.', 'Declare it at the top of the file.'],
  ],
  [SyntaxKind.TaggedTemplateExpression, ['GDScript has no tagged templates.', 'Call the function with the parts.']],
  [SyntaxKind.ExportAssignment, ['A script reaches what another exports by its name.', 'Export it with a name.']],
  [SyntaxKind.MetaProperty, ['GDScript has no `new.target` or `import.meta`.', 'Pass what is needed as an argument.']],
  [
    SyntaxKind.ImportKeyword,
    ['A script names the others that it needs before it runs.', 'Import it at the top of the file.'],
  ],
]);

const refused_kinds: Rule = (node, unit) => {
  const refusal = Node.isGeneratorable(node) && node.isGenerator() ? GENERATORS : REFUSED.get(node.getKind());
  if (refusal) unit.refuse(node, ...refusal);
};

const texts: Rule = (node, unit) => {
  const { compilerNode } = node;
  if (!ts.isStringLiteralLike(compilerNode) && !ts.isTemplateLiteralToken(compilerNode)) return;
  if (!/[\0\p{Surrogate}]/u.test(compilerNode.text)) return;
  unit.refuse(node, 'A text in Godot can hold neither U+0000 nor half of a surrogate pair.', 'Use another character.');
};

const holes: Rule = (node, unit) => {
  if (
    !Node.isOmittedExpression(node) ||
    !Node.isArrayLiteralExpression(node.getParent()) ||
    nodes.is_written(node.getParentOrThrow())
  )
    return;
  unit.refuse(node.getParentOrThrow(), "Godot's arrays have no holes.", 'Write undefined there.');
};

const variables: Rule = (node, unit) => {
  if (Node.isVariableDeclarationList(node) && !/^(let|const)$/.test(node.getDeclarationKind())) {
    unit.refuse(
      node,
      `In GDScript a variable ends with its block, and \`${node.getDeclarationKind()}\` does otherwise.`,
      'Write let or const.',
    );
  }
  if (nodes.is_reference(node) && node.getText() === 'arguments' && !nodes.is_local(nodes.declaration_of(node))) {
    unit.refuse(node, 'GDScript has no `arguments`.', 'Declare a rest parameter: ...values.');
  }
  if (Node.isForOfStatement(node) && node.isAwaited())
    unit.refuse(node, 'GDScript has no `for await`.', 'Write `await` inside the loop.');
};

/** Each case becomes a block of its own. */
const shared_cases: Rule = (node, unit) => {
  const clause = nodes.is_local(node)
    ? nodes
        .root_of(node)
        .getFirstAncestor((item) => !Node.isVariableStatement(item) && !Node.isVariableDeclarationList(item))
    : undefined;
  if (!Node.isCaseClause(clause) && !Node.isDefaultClause(clause)) return;
  const outside = nodes.references_to(node as nodes.Named).find((use) => !nodes.encloses(clause, use));
  if (outside)
    unit.refuse(outside, 'In Godot, a case cannot see what another case declares.', 'Declare it before the switch.');
};

const function_values: Rule = (node, unit) => {
  if (Node.isFunctionExpression(node) && node.getName() !== undefined) {
    const is_own = (use: Node): boolean => nodes.is_reference(use) && nodes.declaration_of(use) === node;
    if (nodes.descendants(node).some(is_own))
      unit.refuse(node, 'A lambda in Godot cannot name itself.', 'Make it a `function` declaration.');
  }
  if (nodes.is_accessor(node) && !Node.isClassDeclaration(node.getParent())) {
    unit.refuse(node, 'A record in Godot has no accessors.', 'Make it a class, or a method.');
  }
  if (!Node.isThisExpression(node) && !node.isKind(SyntaxKind.SuperKeyword)) return;
  const owner = node.getFirstAncestor(
    (item) => (nodes.is_function(item) && !Node.isArrowFunction(item)) || Node.isClassDeclaration(item.getParent()),
  );
  if (Node.isClassDeclaration(owner?.getParent()) || Node.isParameterDeclaration(node.getParent())) return;
  unit.refuse(node, 'In Godot only the code of a class has a `this`.', 'Make it a class, or name the record.');
};

export const SYNTAX_RULES = [refused_kinds, texts, holes, variables, shared_cases, function_values];
