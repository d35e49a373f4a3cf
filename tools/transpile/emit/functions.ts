// Methods, functions and lambdas: their headers, what their parameters need before the body, and their results.
import { Node, type ParameterDeclaration } from 'ts-morph';
import { is_ambient, is_engine_declaration } from '../engine.ts';
import { standard_call } from '../types/calls.ts';
import { captures_of, is_boxed } from '../types/captures.ts';
import { declared_type, expected_signature, library_caller, return_type } from '../types/declared.ts';
import { array_of, CALLABLE, MIXED, run_time_name, untyped, zero_of, type GdType } from '../types/gd_type.ts';
import { identifier } from '../types/homes.ts';
import * as nodes from '../types/nodes.ts';
import { has_late_default, is_trailing, parameters_of, passed_type } from '../types/parameters.ts';
import { Level, make, type Code } from './code.ts';
import { argument_count, store, without_brackets } from './conversions.ts';
import type { Emitter } from './emitter.ts';
import { excuse_unused_locals, index_of_exit, type Line } from './lines.ts';
import { bind, is_pattern, with_default } from './patterns.ts';
import { box_type, is_moved_out } from './references.ts';
import { excuse_zero } from './variables.ts';

/** The engine's virtual methods that take a StringName, which the typings call a string, and at which positions. */
const STRING_NAME_PARAMETERS: Record<string, number[]> = {
  _get: [0],
  _set: [0],
  _property_can_revert: [0],
  _property_get_revert: [0],
  _handles_type: [0],
  _recognize_path: [1],
  _get_child_by_name: [0],
  _get_parameter: [0],
  _get_parameter_default_value: [0],
  _is_parameter_read_only: [0],
  _set_parameter: [0],
  _is_node_hover_valid: [0, 2],
  _set_blend_shape_name: [1],
  _get_message: [0, 1],
  _get_plural_message: [0, 1, 3],
};

function spell_parameter(parameter: ParameterDeclaration, out: Emitter): string {
  const method = parameter.getParent();
  const is_string_name =
    Node.isMethodDeclaration(method) &&
    Object.hasOwn(STRING_NAME_PARAMETERS, method.getName()) &&
    STRING_NAME_PARAMETERS[method.getName()].includes(method.getParameters().indexOf(parameter)) &&
    [method, ...nodes.overridden_by(method)].some(is_engine_declaration);
  return is_string_name ? 'StringName' : out.spell(passed_type(parameter));
}

/** A parameter in a header. */
export function declare_parameter(parameter: ParameterDeclaration, name: string, out: Emitter): string {
  if (parameter.isRestParameter()) return `...${name}: Array`;
  const declared = `${name}: ${spell_parameter(parameter, out)}`;
  if (!is_trailing(parameter)) return declared;
  const [value, type] = [parameter.getInitializer(), passed_type(parameter)];
  return `${declared} = ${value && !has_late_default(parameter) ? store(value, type, out, true).text : zero_of(type)}`;
}

/** Whether the body can use the parameter as it is passed. */
function is_ready(parameter: ParameterDeclaration, out: Emitter): boolean {
  if (is_pattern(parameter.getNameNode()) || has_late_default(parameter) || is_boxed(parameter)) return false;
  const [own, passed] = [declared_type(parameter), passed_type(parameter)];
  return parameter.isRestParameter()
    ? run_time_name(own) === 'Variant'
    : out.spell(own) === out.spell(passed) && own.nullish === passed.nullish;
}

/** TypeScript lets a function leave out parameters that it has no use for. Godot does not. */
function unused_parameters(owner: Node, least: number, out: Emitter): string[] {
  const own = parameters_of(owner);
  if (own.at(-1)?.isRestParameter()) return [];
  const bases = Node.isMethodDeclaration(owner) ? nodes.overridden_by(owner).map(parameters_of) : [];
  const inherited = bases.toSorted((first, second) => second.length - first.length)[0]?.slice(own.length) ?? [];
  const has_defaults = own.some(is_trailing);
  const names = inherited.map((item) => {
    const declared = declare_parameter(
      item,
      out.names.make_up(
        `_${/\w*$/.exec(item.getName())![0].replace(/^_/, '') || 'unused'}`,
        owner.getFirstChildOrThrow(),
      ),
      out,
    );
    return has_defaults && !is_trailing(item) ? `${declared} = ${zero_of(passed_type(item))}` : declared;
  });
  const wanted = Math.max(least, passed_count(owner)) - own.length - names.length;
  const unused = (): string => out.names.make_up('_unused', owner.getFirstChildOrThrow());
  if (wanted === Infinity) return [...names, `...${unused()}: Array`];
  const is_optional = has_defaults || Node.isClassDeclaration(owner.getParent());
  return [...names, ...Array.from({ length: wanted }, () => `${unused()}: Variant${is_optional ? ' = null' : ''}`)];
}

/** How many arguments a function gets from callers that know it only by another type. */
function passed_count(owner: Node): number {
  if (nodes.is_lambda(owner) && is_standard_argument(owner)) return 0;
  const type = owner.getParent();
  const claimed =
    Node.isClassDeclaration(type) && Node.isMethodDeclaration(owner)
      ? type
          .getImplements()
          .map(
            (claim) =>
              claim
                .getType()
                .getProperty(owner.getName())
                ?.getTypeAtLocation(owner)
                .getNonNullableType()
                .getCallSignatures()[0],
          )
      : [expected_signature(owner)];
  const counts = claimed.map((signature) => (signature ? argument_count(signature, owner) : 0));
  const is_engine_own = claimed.some((signature) =>
    is_ambient(signature?.compilerSignature.declaration && signature.getDeclaration()),
  );
  return Math.max(0, ...counts.filter((count) => count < Infinity || !is_engine_own));
}

const is_standard_argument = (lambda: Node): boolean =>
  library_caller(lambda) !== null ||
  /^(forEach|replace|replaceAll)$/.test(standard_call(lambda.getParentOrThrow())?.name ?? '');

export interface FunctionParts {
  /** From the opening bracket to the result's type. */
  signature: string;
  body: Line[];
}

export interface FunctionOptions {
  result?: GdType;
  /** The fewest parameters to declare. */
  least?: number;
  leading?: string[];
  /** Writes the body in place of the function's own. */
  write_body?: () => void;
}

export function emit_function(owner: Node, out: Emitter, options: FunctionOptions = {}): FunctionParts {
  const { result = return_type(owner), least = 0, leading = [] } = options;
  const declared: string[] = [];
  const source = Node.isBodied(owner) || Node.isBodyable(owner) ? owner.getBody() : undefined;
  const body = out.in_function(result, () => {
    for (const parameter of parameters_of(owner))
      out.at(parameter, () => declared.push(receive(parameter, source !== undefined, out)));
    if (options.write_body) options.write_body();
    else if (Node.isBlock(source)) out.statements(source.getStatements());
    else if (source) out.at(source, () => emit_return(source, out, true));
  });
  if (source && result.family !== 'void' && index_of_exit(body) < 0) {
    const text = `${excuse_zero(result, 'int_as_enum_without_match')}return ${zero_of(result)}${result.nullish ? '' : '  # Never reached.'}`;
    body.push({ text, source: owner.getEndLineNumber() });
  }
  excuse_unused_locals(body);
  const all = [...leading, ...declared, ...unused_parameters(owner, least, out)];
  return { signature: `(${all.join(', ')}) -> ${out.spell(result)}`, body };
}

function receive(parameter: ParameterDeclaration, has_body: boolean, out: Emitter): string {
  const is_named = !is_pattern(parameter.getNameNode());
  if (is_ready(parameter, out) || (!has_body && is_named))
    return declare_parameter(parameter, out.names.of(parameter), out);
  const name = out.names.make_up(
    is_named ? `given_${identifier(parameter.getName()).replace(/^_/, '')}` : 'parts',
    parameter,
  );
  const type = declared_type(parameter);
  const passed = parameter.isRestParameter()
    ? { ...make(name, untyped(type), { held: array_of(MIXED) }), novelty: 'fresh' as const }
    : make(name, passed_type(parameter));
  const given: Code = {
    ...passed,
    form: 'fixed',
    type:
      passed.type.family === 'variant' || passed.type.is_generic
        ? { ...type, nullish: passed.type.nullish }
        : passed.type,
  };
  if (has_body)
    bind(
      parameter,
      has_late_default(parameter) ? with_default(given, parameter.getInitializerOrThrow(), type, out) : given,
      out,
    );
  return declare_parameter(parameter, name, out);
}

/** `is_last` is for a lambda's expression, after which nothing is left to skip. */
export function emit_return(value: Node | undefined, out: Emitter, is_last: boolean = false): void {
  const { result } = out.frame;
  if (value && result.family !== 'void')
    return out.line(`return ${without_brackets(store(value, result, out, true)).text}`);
  if (value) out.discard(value);
  if (!is_last)
    out.line(
      result.family === 'void'
        ? 'return'
        : `${excuse_zero(result, 'int_as_enum_without_match')}return ${zero_of(result)}`,
    );
}

/** A lambda of several lines gets a name first, since Godot reads its end by indentation. */
export function emit_lambda(owner: Node, out: Emitter, options: FunctionOptions = {}, name?: string): Code {
  const { signature, body } = emit_function(owner, out, options);
  const is_short =
    Node.isArrowFunction(owner) &&
    !Node.isBlock(owner.getBody()) &&
    body.length === 1 &&
    !body[0].body &&
    !/^(var |@)/.test(body[0].text);
  if (is_short && name === undefined)
    return make(`func${signature}: ${body[0].text}`, CALLABLE, { level: Level.Lambda });
  const own = name ?? out.names.make_up('callback', owner);
  const header = `var ${own}: Callable = func${signature}:`;
  out.line(is_short ? `${header} ${body[0].text}` : header, { body: is_short ? undefined : body, is_inert: true });
  return make(own, CALLABLE, { form: 'fixed' });
}

function is_static_code(node: Node): boolean {
  const member = node.getFirstAncestor((ancestor) => Node.isClassDeclaration(ancestor.getParent()));
  return member === undefined || is_moved_out(member) || (Node.isStaticable(member) && member.isStatic());
}

/** A method that the build adds for a local function. Subclasses must not override it by chance, so it has the class's name. */
export function lifted_name(local: nodes.Named, out: Emitter): string {
  if (!out.lifted_names.has(local)) out.lifted_names.set(local, added_name(identifier(local.getName()), local, out));
  return out.lifted_names.get(local)!;
}

export function added_name(stem: string, site: Node, out: Emitter): string {
  const owner = site.getFirstAncestor(Node.isClassDeclaration);
  const prefix = owner?.getExtends()
    ? `_${owner
        .getName()!
        .replaceAll(/(?<=[a-z])(?=[A-Z])/g, '_')
        .toLowerCase()}`
    : '';
  return out.names.make_up_member(`${prefix}_${stem}`, out.unit.file);
}

export function add_method(name: string, { signature, body }: FunctionParts, site: Node, out: Emitter): void {
  const text = `${is_static_code(site) ? 'static ' : ''}func ${name}${signature}:`;
  out.added_members.push({ text, body, source: site.getStartLineNumber() });
}

export function emit_lifted(local: nodes.Named, out: Emitter): void {
  const leading = captures_of(local).map(
    (item) => `${out.names.of(item)}: ${out.spell(is_boxed(item) ? box_type(item) : declared_type(item))}`,
  );
  add_method(lifted_name(local, out), emit_function(nodes.function_of(local)!, out, { leading }), local, out);
}
