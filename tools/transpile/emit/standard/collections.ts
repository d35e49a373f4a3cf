// `Map`, `Set`, their iterators, and the functions of `Object`.
import { Node } from 'ts-morph';
import { from_checker } from '../../types/checker.ts';
import { array_of, BOOL, MIXED, RECORD, STRING, UNKNOWN, untyped, type GdType } from '../../types/gd_type.ts';
import { item_type, type_of } from '../../types/infer.ts';
import { declaration_of, function_of } from '../../types/nodes.ts';
import { binary, call, Level, list, make, type Code } from '../code.ts';
import { convert_nullish, own_receiver, store } from '../conversions.ts';
import { as_array, emit_items } from '../literals.ts';
import { record_key } from '../lookups.ts';
import { missing_argument } from '../members.ts';
import { first_kept, in_order, operand, type Operand } from '../order.ts';
import { static_name } from '../references.ts';
import { check_callback, codes_of, fresh, passed_on, snake_case, type Rewrite, type Site } from './site.ts';

const RENAMED: Record<string, string | undefined> = { get: 'lookup', set: 'store' };

const type_arguments = (node: Node): GdType[] =>
  node
    .getType()
    .getNonNullableType()
    .getTypeArguments()
    .map((type) => from_checker(type));

const method: Rewrite = (site) => {
  const { name, receiver, values, type, out } = site;
  const wanted = type_arguments(receiver!);
  const is_stored = name === 'set' || name === 'add';
  const operands = values.map((node, index): Operand => {
    if (name === 'forEach') {
      check_callback(node, out);
      return operand(node, out);
    }
    return {
      node,
      emit: () => (is_stored ? store(node, wanted[index], out) : convert_nullish(out.value(node), wanted[index], out)),
    };
  });
  if (values.some(Node.isSpreadElement) || (name === 'forEach' && values.length > 1)) return null;
  const [holder, ...codes] = first_kept([operand(receiver!, out), ...operands], out);
  const callee = `${own_receiver(holder, out)}.${RENAMED[name] ?? snake_case(name)}`;
  return name === 'get' ? call(callee, [...codes, ...missing_argument(type)], type, MIXED) : call(callee, codes, type);
};

const METHODS = 'add clear delete entries forEach get has keys next set values';

export const COLLECTION_METHODS: Record<string, Rewrite> = Object.fromEntries(
  METHODS.split(' ').map((name) => [name, method]),
);

const construct: Rewrite = ({ node, values: [source], type, out }) => {
  if (source === undefined) return call(`${type.name}.new`, [], type);
  if (type_of(source).nullish) return null;
  const parts = type_arguments(node);
  const want = untyped(array_of(type.name === 'JsMap' ? { ...untyped(array_of(MIXED)), parts } : parts[0]));
  return call(`${type.name}.new`, [as_array(out.value(source, want), item_type(source))], type);
};

const listing: Rewrite = (site) => {
  const code = passed_on(site, `JsRecord.${site.name.slice('Object.'.length)}`, array_of(MIXED));
  return fresh({ ...code, type: site.name === 'Object.keys' ? array_of(STRING) : untyped(site.type) });
};

/** For `import * as Rows`: the module's constants, in the order of their names, as JavaScript lists them. */
const values_of: Rewrite = (site) => {
  const module = Node.isIdentifier(site.values[0]) ? declaration_of(site.values[0]) : undefined;
  if (!Node.isSourceFile(module)) return listing(site);
  const exported = type_properties(site.values[0]);
  if (!exported.every((item) => Node.isVariableDeclaration(item) && !function_of(item))) return null;
  const items = exported.map((item) => ({ text: static_name(item, site.out)! }));
  return fresh(make(list('[', items, ']'), untyped(site.type)));
};

function type_properties(node: Node): (Node | undefined)[] {
  const symbols = node.getType().getProperties();
  return symbols
    .toSorted((a, b) => (a.getName() < b.getName() ? -1 : 1))
    .map((symbol) => (symbol.getAliasedSymbol() ?? symbol).getValueDeclaration());
}

export function has_own(site: Site): Code {
  const [record, key] = codes_of(site);
  if (record.type.family !== 'record') return call('Js.has_field', [key, record], BOOL);
  return binary(record_key(key, record.type, site.out), 'in', site.out.repeatable(record), Level.In, BOOL);
}

const assign: Rewrite = (site) => {
  const { values, type, out } = site;
  const sources = { node: site.node, emit: () => emit_items(values.slice(1), array_of(UNKNOWN), out) };
  return call('JsRecord.assign', in_order([operand(values[0], out), sources], out), type, MIXED);
};

const from_entries: Rewrite = ({ values: [source], type, want, out }) => {
  if (want?.has_int_keys) return null;
  const pair = { ...untyped(array_of(MIXED)), parts: item_type(source).parts };
  return call(
    'JsRecord.from_entries',
    [as_array(out.value(source, untyped(array_of(pair))), pair)],
    type.family === 'record' ? type : RECORD,
  );
};

export const COLLECTION_FUNCTIONS: Record<string, Rewrite> = {
  'new Map': construct,
  'new Set': construct,
  'Object.assign': assign,
  'Object.entries': listing,
  'Object.freeze': ({ values, want, out }) => out.value(values[0], want),
  'Object.fromEntries': from_entries,
  'Object.hasOwn': has_own,
  'Object.keys': listing,
  'Object.values': values_of,
};
