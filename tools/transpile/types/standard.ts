// What the standard library's functions give, where the checker says only `number` or `any`.
import { Node, type CallExpression } from 'ts-morph';
import { blank_array_length, standard_call, type StandardCall } from './calls.ts';
import { expected_type, from_checker } from './checker.ts';
import { declared_type, return_type } from './declared.ts';
import { demand_of, or_missing } from './demand.ts';
import { array_of, FLOAT, INT, is_number, join, NUMBER, present, STRING, type GdType } from './gd_type.ts';
import { arithmetic_type, item_type, refine, type_of } from './infer.ts';
import { is_lambda, is_operation, unwrap, wrapped } from './nodes.ts';

const COUNTS = /^(indexOf|lastIndexOf|findIndex|findLastIndex|push|unshift|Math\.imul|Math\.clz32)$/;
const ONE_ITEM = /^(at|find|findLast|pop|shift)$/;
const SAME_LIST = /^(fill|reverse|sort)$/;
const SAME_ITEMS = /^(filter|slice|splice|toReversed|toSorted|toSpliced|with)$/;

/** What a function that is passed to the standard library returns. */
export function callback_result(callback: Node): GdType {
  const inner = unwrap(callback);
  if (is_lambda(inner)) return return_type(inner);
  const [signature] = callback.getType().getNonNullableType().getCallSignatures();
  const declaration = signature?.compilerSignature.declaration && signature.getDeclaration();
  return declaration
    ? refine(return_type(declaration), from_checker(signature.getReturnType()))
    : from_checker(callback.getType());
}

/** The first parameter of a `reduce` callback, which gets the starting value and then each result. */
export function accumulator_type(callback: Node): GdType | undefined {
  const inner = unwrap(callback);
  const [first] = is_lambda(inner) ? inner.getParameters() : [];
  return first && declared_type(first);
}

/** What `Map.get` finds, as it is stored. */
export function map_value_type(map: Node): GdType {
  return from_checker(map.getType().getNonNullableType().getTypeArguments()[1]);
}

export function standard_result(
  node: CallExpression,
  { name, receiver, values }: StandardCall,
  checked: GdType,
): GdType {
  if (COUNTS.test(name)) return INT;
  if (name.startsWith('Math.')) return math_result(node, name.slice('Math.'.length), values);
  if (name === 'Array.from' && node.getTypeArguments().length === 0) {
    return array_of(
      values.length > 1
        ? callback_result(values[1])
        : Node.isObjectLiteralExpression(values[0])
          ? checked.element!
          : item_type(values[0]),
    );
  }
  if (receiver === undefined) return checked;
  const owner = present(type_of(receiver));
  if (name === 'get' && owner.name === 'JsMap') return or_missing(map_value_type(receiver), demand_of(node));
  if (name === 'codePointAt') return or_missing(INT, 'exact');
  if (name === 'at' && owner.family === 'string') return or_missing(STRING, 'exact');
  return owner.element ? array_result(node, { name, receiver, values }, owner, present(checked)) : present(checked);
}

const ROUNDINGS = /^(Math\.)?(floor|ceil|round|trunc)$/;

/** A whole number that is used or declared as a float stays a float, which saves the check that it fits an int. */
function meets_float(value: Node): boolean {
  const user = wrapped(value).getParent();
  if (expected_type(wrapped(value))?.getProperty('__float')) return true;
  if (!is_operation(user, '+', '-', '*', '/', '===', '!==', '<', '<=', '>', '>=')) return false;
  const other = unwrap(user.getLeft() === wrapped(value) ? user.getRight() : user.getLeft());
  return !ROUNDINGS.test(standard_call(other)?.name ?? '') && type_of(other).family === 'float';
}

function math_result(node: Node, name: string, values: Node[]): GdType {
  if (values.length === 0 || values.some(Node.isSpreadElement)) return name === 'random' ? FLOAT : NUMBER;
  const given = arithmetic_type(values);
  if (/^(abs|min|max|sign)$/.test(name) || given.is_plain) return given;
  if (name === 'pow') return NUMBER;
  return ROUNDINGS.test(name) && (given.family === 'int' || !meets_float(node)) ? INT : FLOAT;
}

function array_result(
  node: CallExpression,
  { name, receiver, values }: StandardCall,
  list: GdType,
  checked: GdType,
): GdType {
  const element = list.element!;
  const narrowed = (type: GdType | undefined): GdType => (type ? refine(element, type) : element);
  if (name === 'fill' && blank_array_length(receiver)) {
    return receiver!.getType().getArrayElementType()?.isAny() ? array_of(type_of(values[0])) : list;
  }
  if (ONE_ITEM.test(name)) return or_missing({ ...narrowed(checked), nullish: element.nullish }, demand_of(node));
  if (SAME_LIST.test(name)) return list;
  if (SAME_ITEMS.test(name)) return array_of(narrowed(checked.element));
  if (name === 'map') return array_of(callback_result(values[0]));
  if (name === 'concat') {
    const is_unsure = values.some((value) => Node.isSpreadElement(value) || type_of(value).family === 'variant');
    return is_unsure
      ? checked
      : array_of(join([element, ...values.map((value) => type_of(value).element ?? type_of(value))]));
  }
  if (name === 'flat' && values.length === 0 && element.element) return array_of(element.element);
  if (!name.startsWith('reduce')) return checked;
  const total = accumulator_type(values[0]);
  return total && (is_number(total) || total.element) ? total : from_checker(node.getType());
}
