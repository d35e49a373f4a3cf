// The one schema of a route's manifest. The game's own reader, `ModeManifest`, takes the part that the shell needs.
import { getNodeValue } from 'jsonc-parser';
import { ModeManifest } from '../../ts-src/core/launch/mode_manifest.ts';
import { Words } from '../../ts-src/core/words.ts';
import { to_json_value } from '../json/json_file.ts';
import { fields_of, find_field, parse_source, type Node } from './json_source.ts';

export interface Asset {
  type: string;
  name: string;
  source: string;
  origin: string;
}

export interface Manifest {
  id: string;
  title: string;
  status: string;
  concept: { genre: string; core_loop: string; mechanics: string[]; art_direction: string };
  assets?: Asset[];
  build?: { orientation?: string } & Record<string, unknown>;
  hub?: { cabinet?: string } & Record<string, unknown>;
}

type Shape =
  | { kind: 'text' | 'number' | 'boolean'; choices?: string[] }
  | { kind: 'list'; of: Shape }
  | { kind: 'object'; fields: Record<string, Field> };
/** A field that is needed `once_built` may be left out of a concept. */
type Field = Shape & { need?: 'always' | 'once_built' };

const TEXT: Shape = { kind: 'text' };
const one_of = (...choices: string[]): Shape => ({ kind: 'text', choices });
const list = (of: Shape): Shape => ({ kind: 'list', of });
const object = (fields: Record<string, Field>): Shape => ({ kind: 'object', fields });
const always = (shape: Shape): Field => ({ ...shape, need: 'always' });
const once_built = (shape: Shape): Field => ({ ...shape, need: 'once_built' });

const ASSET = object({
  type: always(one_of('sprite', 'background', 'effect', 'ui', 'music', 'sound')),
  name: always(TEXT),
  source: always(TEXT),
  origin: always(one_of('primitive', 'baked')),
});

const SCHEMA = object({
  id: always(TEXT),
  title: always(TEXT),
  status: always(one_of(...ModeManifest.STATUSES)),
  concept: always(
    object({
      genre: always(TEXT),
      core_loop: always(TEXT),
      mechanics: always(list(TEXT)),
      art_direction: always(TEXT),
    }),
  ),
  assets: once_built(list(ASSET)),
  build: once_built(
    object({
      orientation: once_built(one_of('portrait', 'landscape')),
      scene: once_built(TEXT),
      rules: once_built(TEXT),
      lobby: TEXT,
      variants: list(TEXT),
      players: list({ kind: 'number' }),
      drop_in: { kind: 'boolean' },
      hearts: { kind: 'boolean' },
      districts: list(TEXT),
      starts: list(TEXT),
      level_folder: TEXT,
      numbered_levels: list(TEXT),
      engine: TEXT,
      engine_version: TEXT,
      language: TEXT,
      project_path: TEXT,
      addons: list(TEXT),
      export_presets: list(TEXT),
    }),
  ),
  hub: object({
    cabinet: TEXT,
    order: { kind: 'number' },
    tagline: TEXT,
    scene: TEXT,
    menu: TEXT,
    poster: TEXT,
    logo: TEXT,
    music: TEXT,
  }),
});

const KIND_NAMES = { text: 'text', number: 'a number', boolean: 'true or false', list: 'a list', object: 'an object' };
const NODE_TYPES = { text: 'string', number: 'number', boolean: 'boolean', list: 'array', object: 'object' };
/** JSON can spell these two as escapes, but a Godot string holds neither. */
const NO_CHARACTER = /[\0\p{Cs}]/u;

const tidy = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
const is_given = (node: Node | undefined): node is Node => node !== undefined && node.type !== 'null';
const describe = (node: Node): string => to_json_value(getNodeValue(node)).describe();
const join = (where: string, name: string): string => (where === '' ? name : `${where}.${name}`);

export interface Verdict {
  /** The schema's own fields, with choices in lower case and texts trimmed. It is sound only when there is no problem. */
  manifest: Manifest;
  /** Each as `field: cause`. */
  problems: string[];
  /** As they are spelt in the file. Nothing reads them. */
  unknown_fields: string[];
}

/** `json` is the text of a file that `read_json_file` accepts. */
export function check_manifest(json: string): Verdict {
  const root = parse_source(json);
  const problems: string[] = [];
  const unknown_fields: string[] = [];
  const refuse = (where: string, cause: string): undefined => void problems.push(`${where || 'the file'}: ${cause}`);
  const status = tidy(String(find_field(root, 'status')?.value)).toLowerCase();
  const is_built = status !== 'concept' && ModeManifest.STATUSES.includes(status);
  const is_titled_by_name = !is_given(find_field(root, 'title')) && is_given(find_field(root, 'name'));

  function read(node: Node | undefined, field: Field, where: string): unknown {
    const is_needed = field.need === 'always' || (field.need === 'once_built' && is_built);
    if (!is_needed && !is_given(node)) return undefined;
    if (node === undefined) return refuse(where, `is missing; give ${KIND_NAMES[field.kind]}`);
    if (node.type !== NODE_TYPES[field.kind]) {
      return refuse(where, `must be ${KIND_NAMES[field.kind]}, but is ${describe(node)}`);
    }
    if (field.kind === 'object') return read_fields(node, field.fields, where);
    if (field.kind === 'list') {
      if (is_needed && node.children!.length === 0) refuse(where, 'is empty');
      return node.children!.map((item, index) => read(item, always(field.of), `${where}[${index}]`));
    }
    if (field.kind !== 'text') return node.value;
    const text = tidy(node.value);
    if (text === '') return is_needed ? refuse(where, 'is empty') : undefined;
    if (field.choices === undefined) return text;
    if (field.choices.includes(text.toLowerCase())) return text.toLowerCase();
    return refuse(where, `must be ${Words.choices(field.choices)}, but is ${Words.quoted(text)}`);
  }

  function read_fields(node: Node, fields: Record<string, Field>, where: string): object {
    const spelling = (name: string): string => (node === root && name === 'title' && is_titled_by_name ? 'name' : name);
    const known = new Set(Object.keys(fields).flatMap((name) => [name, spelling(name)]));
    const given = new Map<string, Node>();
    for (const { name, value } of fields_of(node)) {
      const plain = Words.plain(name);
      if (!known.has(plain)) unknown_fields.push(join(where, name));
      else if (given.has(plain)) refuse(join(where, plain), 'is given twice');
      else given.set(plain, value);
    }
    const values = Object.entries(fields).map(([name, field]) => [
      name,
      read(given.get(spelling(name)), field, join(where, spelling(name))),
    ]);
    return Object.fromEntries(values.filter(([, value]) => value !== undefined));
  }

  /** Unknown fields count too, since Godot has to parse them. */
  function check_characters(node: Node, where: string): void {
    const found = node.type === 'string' ? NO_CHARACTER.exec(node.value)?.[0] : undefined;
    if (found !== undefined) {
      const kind = found === '\0' ? 'a null character' : 'half of an emoji or other character';
      refuse(where, `must be whole text, but holds ${JSON.stringify(found).slice(1, -1)}, which is ${kind}`);
    }
    for (const [index, child] of (node.children ?? []).entries()) {
      if (node.type === 'array') check_characters(child, `${where}[${index}]`);
      else check_characters(child, node.type === 'object' ? join(where, child.children![0].value) : where);
    }
  }

  check_characters(root, '');
  const manifest = read(root, always(SCHEMA), '') as Manifest;
  if (problems.length > 0) return { manifest, problems, unknown_fields };
  const { problem } = new ModeManifest(to_json_value(manifest));
  if (problem !== '') problems.push(problem);
  return { manifest, problems, unknown_fields };
}
