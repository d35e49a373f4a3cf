// Finds what a source asks of the scene typings. A use that is not known to be narrow depends on all of them.
import { ts } from 'ts-morph';
import { relative_path } from '../files.ts';
import type { Folders } from '../project/folders.ts';
import { part_of } from './outline.ts';
import type { Inputs } from './records.ts';
import type { SceneQuestion } from './scene_answers.ts';

/** The engine's types that the scene typings fill in or are read through. */
const SCENE_TYPE = /\b(_GD|Godot(Resource|Scene|Script|Group|Connection))/;
const EVERYTHING: SceneQuestion[] = [['everything']];
const LITERAL = ts.TypeFlags.StringLiteral | ts.TypeFlags.NumberLiteral;
const OPEN = ts.TypeFlags.Any | ts.TypeFlags.InstantiableNonPrimitive | ts.TypeFlags.Index;

type Questions = Pick<Inputs, 'scene_questions' | 'shape_questions'>;

export function scene_questions_of(file: ts.SourceFile, checker: ts.TypeChecker, folders: Folders): Questions {
  const all = new Map<string, SceneQuestion>();
  const in_shape = new Set<string>();
  const visit = (node: ts.Node): void => {
    ts.forEachChild(node, visit);
    const declarations = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node)?.declarations : undefined;
    for (const question of declarations?.flatMap((found) => questions_at(node, found, checker, folders)) ?? []) {
      all.set(question.join(), question);
      if (part_of(node) === null) in_shape.add(question.join());
    }
  };
  visit(file);
  const chosen = (is_in_shape: boolean): SceneQuestion[] =>
    [...all].filter(([key]) => in_shape.has(key) === is_in_shape).map(([, question]) => question);
  return { scene_questions: chosen(false), shape_questions: chosen(true) };
}

function questions_at(
  name: ts.Node,
  found: ts.Declaration,
  checker: ts.TypeChecker,
  folders: Folders,
): SceneQuestion[] {
  const home = found.getSourceFile();
  if (!home.isDeclarationFile) return [];
  const for_each_argument = (ask: (value: string) => SceneQuestion): SceneQuestion[] => {
    const [first] = call_of(name)?.arguments ?? [];
    const values = first && literal_values(first, checker);
    return values?.map(ask) ?? EVERYTHING;
  };
  const script = /^(?!\.\.\/)(.+\.gd)\.d\.ts$/.exec(relative_path(folders.typings, home.fileName))?.[1];
  if (script !== undefined && ts.isMethodSignature(found)) {
    if (name.getText() === 'get_parent') return [['parent', script]];
    if (name.getText() === 'get_child') return for_each_argument((index) => ['child', script, index]);
    return for_each_argument((path) => (path.startsWith('/') ? ['everything'] : ['node', script, path]));
  }
  if (ts.isVariableDeclaration(found) && SCENE_TYPE.test(found.getText())) return [['name', name.getText()]];
  if (ts.isInterfaceDeclaration(found) || ts.isTypeAliasDeclaration(found)) {
    return SCENE_TYPE.test(found.name.text) ? EVERYTHING : [];
  }
  if (!ts.isFunctionLike(found)) return [];
  // A method of a node that a scene gave, as in `this.get_node('Body').get_node('Arm')`.
  if (ts.findAncestor(found, ts.isTypeAliasDeclaration)?.name.text.startsWith('_GD')) return EVERYTHING;
  if (!SCENE_TYPE.test(found.getText())) return [];
  const values = call_of(name)?.arguments.map((argument) => literal_values(argument, checker)) ?? [null];
  return values.flatMap((some) => some?.map((value): SceneQuestion => ['name', value]) ?? EVERYTHING);
}

function call_of(name: ts.Node): ts.CallExpression | undefined {
  const callee = ts.isPropertyAccessExpression(name.parent) && name.parent.name === name ? name.parent : name;
  return ts.isCallExpression(callee.parent) && callee.parent.expression === callee ? callee.parent : undefined;
}

/** The values that the checker can look up for an argument: none for a plain string. Null if that cannot be told. */
function literal_values(node: ts.Expression, checker: ts.TypeChecker): string[] | null {
  // A template's own type depends on the overload that was chosen, and so on the scenes.
  if (ts.isTemplateExpression(node)) {
    let values = [node.head.text];
    for (const { expression, literal } of node.templateSpans) {
      const middles = literal_values(expression, checker);
      if (middles === null || node.head.text.startsWith('/')) return null;
      values = values.flatMap((start) => middles.map((middle) => start + middle + literal.text));
    }
    return values;
  }
  const type = checker.getTypeAtLocation(node);
  const options = type.isUnion() ? type.types : [type];
  if (options.some(({ flags }) => flags & OPEN)) return null;
  return options.flatMap((option) => (option.flags & LITERAL ? String((option as ts.LiteralType).value) : []));
}
