// Syntax that the transpiler drops without a word, or turns into something that Godot cannot parse.
import { Node, SyntaxKind } from 'ts-morph';
import { is_assignment, is_operation, operator_of, step_of, unwrap, wrapped } from '../types/nodes.ts';
import type { Rule } from '../unit.ts';

const DESTRUCTURING: [string, string] = ['GDScript has no destructuring.', 'Declare one variable for each part.'];

const REFUSED = new Map<SyntaxKind, [cause: string, remedy: string]>([
  [
    SyntaxKind.ForStatement,
    [
      'In Godot, `continue` would skip the step of a C-style `for`.',
      'Write for (const index of range(count)), or a while loop.',
    ],
  ],
  [SyntaxKind.DoStatement, ['GDScript has no do...while.', 'Write while (true), and break at its end.']],
  [SyntaxKind.TryStatement, ['GDScript has no exceptions.', 'Return a result that says what went wrong.']],
  [SyntaxKind.ThrowStatement, ['GDScript has no exceptions.', 'Return a result that says what went wrong.']],
  [SyntaxKind.SpreadAssignment, ['A spread in a record would be dropped.', 'Write out each field.']],
  [SyntaxKind.SpreadElement, ['GDScript has no spread.', 'Use duplicate() and append_array().']],
  [
    SyntaxKind.ClassStaticBlockDeclaration,
    ['A static block would be dropped.', 'Initialise the field from a static method.'],
  ],
  [
    SyntaxKind.FunctionExpression,
    ['`this` in a function expression is the object in Godot only.', 'Write an arrow function.'],
  ],
  [SyntaxKind.FunctionDeclaration, ['GDScript has functions only as methods.', 'Make it a static method.']],
  [SyntaxKind.ObjectBindingPattern, DESTRUCTURING],
  [SyntaxKind.ArrayBindingPattern, DESTRUCTURING],
  [SyntaxKind.QuestionDotToken, ['GDScript has no `?.`.', 'Compare with null first.']],
  [SyntaxKind.PrivateIdentifier, ['`#` starts a comment in GDScript.', 'Write `private name`.']],
  [
    SyntaxKind.MethodSignature,
    ['An interface becomes a Dictionary, which has no methods.', 'Declare an abstract class.'],
  ],
  [
    SyntaxKind.TypeOfExpression,
    ['GDScript has no `typeof` operator.', 'Use instanceof, a tag field, or gd.is() outside pure code.'],
  ],
  [SyntaxKind.DeleteExpression, ['GDScript has no `delete`.', 'Store null, or use erase() outside pure code.']],
]);

const refused_kinds: Rule = (node, unit) => {
  const refusal = REFUSED.get(node.getKind());
  if (refusal) unit.refuse(node, ...refusal);
};

const operators: Rule = (node, unit) => {
  if (!is_operation(node, ',', '||=', '&&=', '??', '??=')) return;
  const operator = operator_of(node);
  const remedy = operator === ',' ? 'Write two statements.' : 'Write an `if` or a ternary.';
  unit.refuse(node, `GDScript has no \`${operator}\` operator.`, remedy);
};

const statements_as_values: Rule = (node, unit) => {
  if (!is_assignment(node) && step_of(node) === null) return;
  const parent = wrapped(node).getParent();
  const is_statement = Node.isExpressionStatement(node.getParent()) || Node.isForStatement(parent);
  const result = Node.isArrowFunction(parent) && parent.getContextualType()?.getCallSignatures()[0]?.getReturnType();
  if (is_statement || (result && result.isVoid())) return;
  const remedy = 'Give it a statement of its own; in a lambda, put braces round it.';
  unit.refuse(node, 'In GDScript an assignment, `++` or `--` has no value.', remedy);
};

const values_as_statements: Rule = (node, unit) => {
  if (!Node.isExpressionStatement(node)) return;
  const value = unwrap(node.getExpression());
  const kinds = [SyntaxKind.CallExpression, SyntaxKind.NewExpression, SyntaxKind.AwaitExpression];
  if (kinds.includes(value.getKind()) || step_of(value) !== null || is_assignment(value)) return;
  unit.refuse(node, 'Godot refuses a value that is computed and not used.', 'Write an `if`, or remove it.');
};

const record_literals: Rule = (node, unit) => {
  if (!Node.isObjectLiteralExpression(node)) return;
  for (const property of node.getProperties()) {
    if (Node.isFunctionLikeDeclaration(property)) {
      unit.refuse(
        property,
        'A method or accessor in a record would be dropped.',
        'Make it a class, or store a lambda.',
      );
    } else if (Node.isPropertyAssignment(property) && Node.isNumericLiteral(property.getNameNode())) {
      unit.refuse(
        property,
        'This key would become text, and Godot tells 1 from "1".',
        'Use an array, or a [computed] key.',
      );
    }
  }
};

const optionals: Rule = (node, unit) => {
  const is_optional = Node.isQuestionTokenable(node) && node.hasQuestionToken();
  if (!is_optional && !node.isKind(SyntaxKind.OptionalType)) return;
  const remedy = Node.isParameterDeclaration(node)
    ? 'Give it a default value.'
    : 'Always give it a value, if need be null.';
  unit.refuse(node, 'What is left out is undefined in TypeScript, and null or an error in Godot.', remedy);
};

const variables: Rule = (node, unit) => {
  if (Node.isForOfStatement(node) && !Node.isVariableDeclarationList(node.getInitializer())) {
    unit.refuse(node, 'A GDScript loop declares its own variable.', 'Write for (const item of list).');
  }
  if (!Node.isVariableDeclaration(node) || node.getVariableStatement() === undefined) return;
  const value = node.getInitializer()?.getText();
  if (node.getTypeNode() === undefined && (value === undefined || /^(null|\[\s*\])$/.test(value))) {
    unit.refuse(node, `Godot needs the type of ${node.getName()} where it is declared.`, 'Annotate it.');
  } else if (node.hasExclamationToken()) {
    unit.refuse(node, `${node.getName()} starts undefined in TypeScript, and as 0 or null in Godot.`, 'Initialise it.');
  }
};

/** Without an exported class there is no script, so the transpiler would not even look. */
const classless_code: Rule = (node, unit) => {
  if (!Node.isSourceFile(node.getParent()) || unit.file.getClasses().some((item) => item.hasExportKeyword())) return;
  const is_type = Node.isInterfaceDeclaration(node) || Node.isTypeAliasDeclaration(node);
  if (is_type || Node.isImportDeclaration(node) || Node.isExportDeclaration(node) || !Node.isStatement(node)) return;
  unit.refuse(
    node,
    'A file with no exported class gets no script, so it can hold only types.',
    'Move this into an exported class.',
  );
};

export const SYNTAX_RULES = [
  refused_kinds,
  operators,
  statements_as_values,
  values_as_statements,
  record_literals,
  optionals,
  variables,
  classless_code,
];
