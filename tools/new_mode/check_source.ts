// Checks hand-written JSON against a zod schema. As in the game, letter case and stray spaces do not matter.
import { getNodeValue } from 'jsonc-parser';
import * as z from 'zod';
import { Words } from '../../ts-src/core/words.ts';
import { to_json_value } from '../json/json_file.ts';
import { fields_of, type Node } from './json_source.ts';

type Path = PropertyKey[];

interface Findings {
  /** Each as `field: cause`. */
  problems: string[];
  unknown_fields: string[];
}

const KIND_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  record: 'an object',
};
/** JSON can spell these two as escapes, but a Godot string holds neither. */
const NO_CHARACTER = /[\0\p{Cs}]/u;

export const tidy = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
export const is_given = (node: Node | undefined): node is Node => node !== undefined && node.type !== 'null';

const show = (path: Path): string =>
  path.map((key, index) => (typeof key === 'number' ? `[${key}]` : `${index > 0 ? '.' : ''}${String(key)}`)).join('');
const problem_at = (path: Path, cause: string): string => `${show(path) || 'the file'}: ${cause}`;

/** `value` has only the schema's fields, tidied. It fits the schema if there is no problem. */
export function check_source(root: Node, schema: z.ZodType): Findings & { value: unknown } {
  const findings: Findings = { problems: character_problems(root, []), unknown_fields: [] };
  const value = tidy_value(root, schema, [], findings);
  const issues = schema.safeParse(value, { error: describe_issue }).error?.issues ?? [];
  // A value of the wrong type can be too short as well, so each field keeps only its first issue.
  const by_field = new Map<string, string>();
  for (const { path, message } of issues)
    if (!by_field.has(show(path))) by_field.set(show(path), problem_at(path, message));
  return { ...findings, value, problems: [...findings.problems, ...by_field.values()] };
}

function describe_issue(issue: z.core.$ZodRawIssue): string | undefined {
  const { input } = issue;
  if (issue.code === 'too_small') return 'is empty';
  if (issue.code === 'invalid_value' && typeof input === 'string') {
    return input === ''
      ? 'is empty'
      : `must be ${Words.choices(issue.values.map(String))}, but is ${Words.quoted(input)}`;
  }
  if (issue.code !== 'invalid_type' && issue.code !== 'invalid_value') return undefined;
  const kind = KIND_NAMES[issue.code === 'invalid_type' ? issue.expected : 'string'];
  return input === undefined
    ? `is missing; give ${kind}`
    : `must be ${kind}, but is ${to_json_value(input).describe()}`;
}

/** Undefined for an optional value that is null or blank. */
function tidy_value(node: Node, schema: z.core.$ZodType, path: Path, findings: Findings): unknown {
  if (schema instanceof z.ZodOptional) {
    const value = tidy_value(node, schema.unwrap(), path, findings);
    const is_text = schema.unwrap() instanceof z.ZodString || schema.unwrap() instanceof z.ZodEnum;
    return value === null || (is_text && value === '') ? undefined : value;
  }
  if (schema instanceof z.ZodUnion) {
    const option = schema.options.find((each) => each instanceof z.ZodObject === (node.type === 'object'));
    if (option) return tidy_value(node, option, path, findings);
  }
  if (node.type === 'object' && schema instanceof z.ZodObject) return tidy_fields(node, schema.shape, path, findings);
  if (node.type === 'object' && schema instanceof z.ZodRecord) {
    const shape = fields_of(node).map(({ name }) => [Words.plain(name), schema.valueType]);
    return tidy_fields(node, Object.fromEntries(shape), path, findings);
  }
  if (node.type === 'array' && schema instanceof z.ZodArray) {
    return node.children!.map((item, index) => tidy_value(item, schema.element, [...path, index], findings));
  }
  if (node.type !== 'string') return getNodeValue(node);
  const text = tidy(node.value);
  return schema instanceof z.ZodEnum && schema.options.includes(text.toLowerCase()) ? text.toLowerCase() : text;
}

function tidy_fields(node: Node, shape: z.ZodRawShape, path: Path, findings: Findings): object {
  const values = new Map<string, unknown>();
  for (const { name, value } of fields_of(node)) {
    const key = Words.plain(name);
    if (!Object.hasOwn(shape, key)) findings.unknown_fields.push(show([...path, name]));
    else if (values.has(key)) findings.problems.push(problem_at([...path, key], 'is given twice'));
    else values.set(key, tidy_value(value, shape[key], [...path, key], findings));
  }
  return Object.fromEntries([...values].filter(([, value]) => value !== undefined));
}

/** Unknown fields count too, since Godot has to parse them. */
function character_problems(node: Node, path: Path): string[] {
  const found = node.type === 'string' ? NO_CHARACTER.exec(node.value)?.[0] : undefined;
  if (found !== undefined) {
    const kind = found === '\0' ? 'a null character' : 'half of an emoji or other character';
    return [problem_at(path, `must be whole text, but holds ${JSON.stringify(found).slice(1, -1)}, which is ${kind}`)];
  }
  return (node.children ?? []).flatMap((child, index) => {
    if (node.type === 'property') return character_problems(child, path);
    return character_problems(child, [...path, node.type === 'array' ? index : child.children![0].value]);
  });
}
