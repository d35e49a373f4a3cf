// JavaScript counts a text in UTF-16 units and Godot in characters, so most of its methods are the library's.
import { Node } from 'ts-morph';
import { array_of, BOOL, MIXED, NUMBER, STRING } from '../../types/gd_type.ts';
import { may_be_string_name } from '../branches.ts';
import { call, pure_call, type Code } from '../code.ts';
import { receiver } from '../conversions.ts';
import { emit_items } from '../literals.ts';
import { first_kept } from '../order.ts';
import { as_text, concatenate } from '../text.ts';
import { codes_of, fresh, operands_of, passed_on, snake_case, type Rewrite, type Site } from './site.ts';

const library: Rewrite = (site) =>
  passed_on(site, `JsText.${snake_case(site.name)}`, site.type.nullish ? MIXED : site.type);

function native(site: Site, name: string): Code {
  const [text, ...values] = first_kept(operands_of(site), site.out);
  return call(`${receiver(text, 'String')}.${name}`, values, site.name === 'replaceAll' ? STRING : BOOL);
}

const literal_of = (value: Node): string | undefined =>
  Node.isStringLiteral(value) ? value.getLiteralText() : undefined;

const replace: Rewrite = (site) => {
  const [sought, replacement] = site.values.map(literal_of);
  if (site.name === 'replace' && !site.out.unit.is_pure) {
    site.out.refuse(
      'replace() changes every match in Godot, and the first in JavaScript.',
      'Write replaceAll(), or run `npm run build -- --fix`.',
    );
  }
  const is_plain = site.name === 'replaceAll' && sought && replacement?.includes('$') === false;
  return is_plain ? native(site, 'replace') : library(site);
};

const PASSED_ON =
  'at charAt charCodeAt codePointAt indexOf lastIndexOf padEnd padStart repeat slice substr substring toLowerCase toUpperCase trim trimEnd trimStart';

export const TEXT_METHODS: Record<string, Rewrite> = {
  ...Object.fromEntries(PASSED_ON.split(' ').map((name) => [name, library])),
  concat: (site) =>
    codes_of(site)
      .map((code) => as_text(code, site.out))
      .reduce(concatenate),
  endsWith: (site) => (site.values.length === 1 ? native(site, 'ends_with') : library(site)),
  includes: (site) =>
    site.values.length === 1 && literal_of(site.values[0]) ? native(site, 'contains') : library(site),
  replace,
  replaceAll: replace,
  split: (site) => fresh(passed_on(site, 'JsText.split', array_of(STRING))),
  startsWith: (site) => (site.values.length === 1 ? native(site, 'begins_with') : library(site)),
};

const from_codes: Rewrite = ({ name, values, out }) =>
  call(`JsText.${snake_case(name.slice('String.'.length))}`, [emit_items(values, array_of(NUMBER), out)], STRING);

export const TEXT_FUNCTIONS: Record<string, Rewrite> = {
  String: (site) =>
    codes_of(site).map((code) =>
      may_be_string_name(site.values[0]) ? pure_call('String', [code], STRING) : as_text(code, site.out),
    )[0] ?? null,
  'String.fromCharCode': from_codes,
  'String.fromCodePoint': from_codes,
};
