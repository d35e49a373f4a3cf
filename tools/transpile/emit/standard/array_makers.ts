// `Array.from`, `new Array` and the other functions of `Array` itself.
import { Node } from 'ts-morph';
import { blank_array_length, standard_call } from '../../types/calls.ts';
import { present, UNDEFINED } from '../../types/gd_type.ts';
import { item_type, type_of } from '../../types/infer.ts';
import { is_local, references_to, unwrap, value_of_property } from '../../types/nodes.ts';
import { call, loose_call, missing_for, NULL_CODE } from '../code.ts';
import { is_instance } from '../comparisons.ts';
import { as_array, copy_of, emit_items } from '../literals.ts';
import { in_order, operand, type Operand } from '../order.ts';
import { callback, made_array, made_type, UNTYPED } from './arrays.ts';
import { codes_of, type Rewrite } from './site.ts';

const from: Rewrite = (site) => {
  const { values, out } = site;
  const [source, mapper] = values;
  const record = unwrap(source);
  const length = Node.isObjectLiteralExpression(record)
    ? value_of_property(record.getProperty('length'))
    : blank_array_length(source);
  if (
    values.length > 2 ||
    (Node.isObjectLiteralExpression(record)
      ? !length || record.getProperties().length > 1
      : type_of(source).family === 'record')
  )
    return null;
  const given: Operand = length
    ? operand(length, out)
    : { node: source, emit: () => as_array(out.value(source), item_type(source)) };
  if (mapper === undefined)
    return length
      ? made_array(call('JsArray.filled', [given.emit(), NULL_CODE], UNTYPED), UNDEFINED)
      : copy_of(given.emit());
  const result = made_type(site, mapper);
  return made_array(
    call(
      length ? 'JsArray.of_length' : 'JsArray.from',
      in_order([given, callback(site, mapper, { result })], out),
      UNTYPED,
    ),
    result,
  );
};

function skips_holes(list: Node): boolean {
  const user = list.getParent();
  if (Node.isPropertyAccessExpression(user))
    return !/^(length|fill|join|slice|at|push|pop|reverse)$/.test(user.getName());
  return Node.isForInStatement(user) || standard_call(user!) !== null;
}

/** Godot's arrays have no holes, so a blank array is allowed only where no code can see its holes. */
const construct: Rewrite = (site) => {
  const { node, values, want, type, out } = site;
  if (values.length !== 1 || type_of(values[0]).family === 'string')
    return emit_items(values, want?.element ? present(want) : type, out);
  const user = node.getParent();
  if (Node.isVariableDeclaration(user) && is_local(user) && !references_to(user).some(skips_holes)) {
    return call('JsArray.filled', [out.value(values[0]), missing_for(type.element!)], type, UNTYPED);
  }
  if (!Node.isSpreadElement(user) && !(Node.isPropertyAccessExpression(user) && /^(keys|join)$/.test(user.getName()))) {
    out.refuse(
      "`new Array(n)` has holes, and Godot's arrays have none.",
      'Write new Array(n).fill(value), or Array.from({ length: n }, make).',
    );
  }
  return made_array(loose_call('JsArray.filled', [out.value(values[0]), NULL_CODE], UNTYPED), UNDEFINED);
};

export const ARRAY_FUNCTIONS: Record<string, Rewrite> = {
  Array: construct,
  'new Array': construct,
  'Array.from': from,
  'Array.isArray': (site) => is_instance(codes_of(site)[0], UNTYPED, site.out),
  'Array.of': (site) => emit_items(site.values, site.want?.element ? present(site.want) : site.type, site.out),
};
