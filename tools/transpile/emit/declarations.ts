// Gives every declaration its type, where the transpiler would leave it out or write one that Godot refuses.
import { Node, SyntaxKind, type ArrowFunction, type ParameterDeclaration } from 'ts-morph';
import { is_engine_declaration } from '../engine.ts';
import { becomes_const } from '../types/constants.ts';
import { from_checker, spell, type GdType } from '../types/gd_type.ts';
import { callback_arguments, declared_type, return_type, type_of } from '../types/infer.ts';
import {
  declaration_of,
  descendants,
  is_assignment,
  is_local,
  overridden_by,
  step_of,
  unwrap,
} from '../types/nodes.ts';
import type { Emitter } from './emitter.ts';
import { local_name } from './local_names.ts';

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

function spell_parameter(parameter: ParameterDeclaration, site: Node): string {
  const method = parameter.getParent();
  const is_string_name =
    Node.isMethodDeclaration(method) &&
    Object.hasOwn(STRING_NAME_PARAMETERS, method.getName()) &&
    STRING_NAME_PARAMETERS[method.getName()].includes(method.getParameters().indexOf(parameter)) &&
    [method, ...overridden_by(method)].some(is_engine_declaration);
  return is_string_name ? 'StringName' : spell(declared_type(parameter), site);
}

export function emit_parameters(parameters: ParameterDeclaration[], out: Emitter): string[] {
  return parameters.map((parameter) => {
    if (parameter.isRestParameter()) return `...${local_name(parameter)}: Array`;
    const initializer = parameter.getInitializer();
    const declared = `${local_name(parameter)}: ${spell_parameter(parameter, parameter)}`;
    return initializer ? `${declared} = ${out.emit(initializer)}` : declared;
  });
}

export function emit_lambda(node: ArrowFunction, out: Emitter): string {
  const own = emit_parameters(node.getParameters(), out);
  const padding = callback_arguments(node).map((type, index) => `_unused_${index + 1}: ${spell(type, node)}`);
  const body = node.getBody();
  const is_statement = is_assignment(unwrap(body)) || step_of(unwrap(body)) !== null;
  const result = is_statement ? 'void' : spell(return_type(node), node);
  const header = `func(${[...own, ...padding.slice(own.length)].join(', ')}) -> ${result}:`;
  if (Node.isBlock(body)) return header + out.block(body);
  const is_void = result === 'void' || type_of(body).family === 'void';
  return `${header} ${is_void ? '' : 'return '}${out.emit(is_statement ? unwrap(body) : body)}`;
}

/** The declaration that a line of output starts, given the node that the transpiler wrote the line for. */
function declared_by(node: Node): Node | undefined {
  if (Node.isVariableStatement(node)) return node.getDeclarations()[0];
  if (!Node.isForOfStatement(node)) return node;
  return node.getInitializer().asKind(SyntaxKind.VariableDeclarationList)?.getDeclarations()[0];
}

export function retype_line(text: string, node: Node): string {
  const declaration = declared_by(node);
  if (declaration === undefined) return text;
  if (/^(static )?func /.test(text)) {
    const result = `) -> ${spell(return_type(declaration), node)}`;
    return text.replace(/\)( -> [\w.[\]]+)?(?=:?$)/, result);
  }
  if (text.startsWith('signal ')) return excuse_unused(declaration, 'unused_signal') + retype_signal(text, declaration);
  if (text.startsWith('set(') && Node.isSetAccessorDeclaration(node))
    return `set(${local_name(node.getParameters()[0])}):`;
  return text.replace(/^(static var|var|const|for) ([^\s:]+)(: [\w.[\]]+)?/, (_all, keyword: string, name: string) => {
    const type = spell(declared_type(declaration), node);
    const shown = is_local(declaration) ? local_name(declaration) : name;
    if (becomes_const(declaration)) return `const ${shown}: ${type}`;
    const excuse = name.startsWith('_') ? excuse_unused(declaration, 'unused_private_class_variable') : '';
    return `${excuse}${excuse_unset_enum(declaration)}${keyword === 'const' ? 'static var' : keyword} ${shown}: ${type}`;
  });
}

/** Godot looks only in a member's own script for a use of it. */
function excuse_unused(member: Node, warning: string): string {
  if (!Node.isPropertyDeclaration(member)) return '';
  const accesses = descendants(member.getSourceFile()).filter(Node.isPropertyAccessExpression);
  return accesses.some((access) => declaration_of(access) === member) ? '' : `@warning_ignore("${warning}") `;
}

/** TypeScript has checked that it is assigned before it is read. */
function excuse_unset_enum(declaration: Node): string {
  const is_variable =
    Node.isPropertyDeclaration(declaration) || Node.isVariableStatement(declaration.getParent()?.getParent());
  if (!is_variable || !Node.isInitializerExpressionGetable(declaration) || declaration.hasInitializer()) return '';
  const type = declared_type(declaration);
  return type.family === 'int' && type.name !== 'int' ? '@warning_ignore("enum_variable_without_default") ' : '';
}

function retype_signal(text: string, declaration: Node): string {
  const types = declaration.getType().getTypeArguments()[0]?.getTupleElements() ?? [];
  let index = 0;
  return text.replace(/(?<=\(|, )(\w+)(: [\w.[\]]+)?/g, (_all, name: string) => {
    return `${name}: ${spell(from_checker(types[index++]), declaration)}`;
  });
}

/** TypeScript lets an override leave out parameters that it has no use for. Godot does not. */
export function inherited_parameters(method: Node): string[] {
  if (!Node.isMethodDeclaration(method)) return [];
  const bases = overridden_by(method).filter(Node.isMethodDeclaration);
  const longest = bases
    .map((base) => base.getParameters())
    .toSorted((first, second) => second.length - first.length)[0];
  return (longest ?? []).slice(method.getParameters().length).map((parameter) => {
    const type = declared_type(parameter);
    const declared = `_${parameter.getName().replace(/^_/, '')}: ${spell_parameter(parameter, method)}`;
    return parameter.isOptional() ? `${declared} = ${zero_of(type, method)}` : declared;
  });
}

export function zero_of(type: GdType, site: Node): string {
  const zeros: Record<string, string> = { int: '0', float: '0.0', bool: 'false', string: '""', array: '[]' };
  if (type.family === 'object' || spell(type, site) === 'Variant') return 'null';
  return zeros[type.family] ?? `${type.name}()`;
}
