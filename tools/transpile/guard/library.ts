// Where the typings promise something that Godot's own library does not do.
import { Node } from 'ts-morph';
import { is_engine_declaration } from '../engine.ts';
import { callback_arguments, return_type, type_of } from '../types/infer.ts';
import { declaration_of, is_function, method_call, wrapped } from '../types/nodes.ts';
import { accumulator_type } from '../types/slots.ts';
import type { Rule } from '../unit.ts';

/** The typings declare a Dictionary's methods on `Object`, so TypeScript finds them on every value. */
const dictionary_methods: Rule = (node, unit) => {
  const owner = Node.isPropertyAccessExpression(node) ? declaration_of(node)?.getParent() : undefined;
  if (!Node.isPropertyAccessExpression(node) || !Node.isInterfaceDeclaration(owner)) return;
  if (owner.getName() !== 'Object' || !is_engine_declaration(owner)) return;
  const { family, name } = type_of(node.getExpression());
  if (family === 'record' || family === 'variant') return;
  const remedy = family === 'string' ? 'Use len(text), or a method of String.' : `Use a method of ${name}.`;
  unit.refuse(node, `In Godot, ${name} has no ${node.getName()}(): only records have.`, remedy);
};

const void_values: Rule = (node, unit) => {
  if (!Node.isCallExpression(node) || type_of(node).family !== 'void') return;
  const outer = wrapped(node);
  const parent = outer.getParentOrThrow();
  if (Node.isExpressionStatement(parent) || Node.isAwaitExpression(parent) || Node.isDecorator(parent)) return;
  const is_result = Node.isReturnStatement(parent) || Node.isArrowFunction(parent);
  if (is_result && !(unit.is_pure && gives_array_on_node(node) && is_result_used(outer))) return;
  const cause = `In Godot, ${node.getExpression().getText()}() has no value.`;
  unit.refuse(node, cause, 'Call it in a statement of its own; in a lambda, put braces round it.');
};

function gives_array_on_node(call: Node): boolean {
  const method = method_call(call);
  return method !== null && is_engine_declaration(method.declaration) && /^(reverse|fill)$/.test(method.name);
}

function is_result_used(result: Node): boolean {
  const owner = result.getFirstAncestorOrThrow(is_function);
  return return_type(owner).family !== 'void' || method_call(owner.getParentOrThrow())?.name === 'map';
}

/** Node also passes the index and the array, which a callback with a default or a rest parameter would take. */
const extra_parameters: Rule = (node, unit) => {
  const method = method_call(node);
  if (!unit.is_pure || !Node.isCallExpression(node) || !/^(filter|map|reduce)$/.test(method?.name ?? '')) return;
  const [callback] = node.getArguments();
  if (callback === undefined || !is_engine_declaration(method?.declaration)) return;
  const given = callback_arguments(callback).length;
  const takes_more = callback
    .getType()
    .getCallSignatures()
    .some((signature) => {
      const parameters = signature.getParameters().map((parameter) => parameter.getValueDeclaration());
      return (
        parameters.length > given ||
        parameters.some((item) => Node.isParameterDeclaration(item) && item.isRestParameter())
      );
    });
  if (!takes_more) return;
  const cause = `Node also passes the index to this callback, and Godot does not.`;
  unit.refuse(callback, cause, 'Write a lambda with no further parameters.');
};

const accumulators: Rule = (node, unit) => {
  const method = method_call(node);
  if (!Node.isCallExpression(node) || method?.name !== 'reduce' || !is_engine_declaration(method.declaration)) return;
  const [signature] = node.getArguments()[0]?.getType().getCallSignatures() ?? [];
  if (!signature || accumulator_type(node)?.family !== 'int') return;
  if (return_type(signature.getDeclaration()).family !== 'float') return;
  const cause =
    'The callback returns a float to its int accumulator, so Godot would drop the fraction that Node keeps.';
  unit.refuse(node, cause, 'Declare the accumulator as a float.');
};

export const LIBRARY_RULES = [dictionary_methods, void_values, extra_parameters, accumulators];
