// The one schema of a route's manifest. The game's own reader, `ModeManifest`, takes the part that the shell needs.
import '../runtime/godot_globals.ts';
import type { JsonValue } from '../../ts-src/core/json_value.ts';
import { ModeManifest } from '../../ts-src/core/launch/mode_manifest.ts';
import { Words } from '../../ts-src/core/words.ts';
import { to_json_value } from '../replay/json_file.ts';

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
      districts: list(TEXT),
      starts: list(TEXT),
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

const tidy = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

export interface Verdict {
  /** With field names and choices in lower case, and texts trimmed. It is sound only when there is no problem. */
  manifest: Manifest;
  /** Each as `field: cause`. */
  problems: string[];
  /** They are kept as they are, and nothing reads them. */
  unknown_fields: string[];
}

export function check_manifest(json: JsonValue): Verdict {
  const problems: string[] = [];
  const unknown_fields: string[] = [];
  const status = tidy(json.field('status').text).toLowerCase();
  const is_built = status !== 'concept' && ModeManifest.STATUSES.includes(status);

  function read(value: JsonValue, field: Field, where: string): unknown {
    const refuse = (cause: string): undefined => void problems.push(`${where || 'the file'}: ${cause}`);
    const is_needed = field.need === 'always' || (field.need === 'once_built' && is_built);
    if (value.kind === 'missing' || (value.kind === 'null' && !is_needed)) {
      return is_needed ? refuse(`is missing; give ${KIND_NAMES[field.kind]}`) : undefined;
    }
    if (value.kind !== field.kind) return refuse(`must be ${KIND_NAMES[field.kind]}, but is ${value.describe()}`);
    if (field.kind === 'object') return read_fields(value, field.fields, where === '' ? '' : `${where}.`);
    if (field.kind === 'list') {
      if (is_needed && value.items.length === 0) refuse('is empty');
      return value.items.map((item, index) => read(item, always(field.of), `${where}[${index}]`));
    }
    if (field.kind !== 'text') return plain_data(value);
    const text = tidy(value.text);
    if (text === '') return is_needed ? refuse('is empty') : undefined;
    if (field.choices === undefined) return text;
    if (field.choices.includes(text.toLowerCase())) return text.toLowerCase();
    return refuse(`must be ${Words.choices(field.choices)}, but is ${Words.quoted(text)}`);
  }

  function read_fields(value: JsonValue, fields: Record<string, Field>, prefix: string): object {
    const known = Object.entries(fields).map(([name, field]) => [name, read(value.field(name), field, prefix + name)]);
    const repeated = value.names.filter((name, index) => value.names.indexOf(name) !== index);
    problems.push(...repeated.map((name) => `${prefix}${name}: is given twice`));
    const others = value.names.filter((name) => !Object.hasOwn(fields, name));
    unknown_fields.push(...others.map((name) => prefix + name));
    const kept = others.map((name) => [name, plain_data(value.field(name))]);
    return Object.fromEntries([...known.filter(([, data]) => data !== undefined), ...kept]);
  }

  const manifest = read(json, always(SCHEMA), '') as Manifest;
  if (problems.length > 0) return { manifest, problems, unknown_fields };
  const { problem } = new ModeManifest(to_json_value(manifest));
  if (problem !== '') problems.push(problem);
  return { manifest, problems, unknown_fields };
}

function plain_data(value: JsonValue): unknown {
  const items = value.items.map(plain_data);
  if (value.kind === 'object') return Object.fromEntries(value.names.map((name, index) => [name, items[index]]));
  return { list: items, text: value.text, number: value.amount, boolean: value.amount > 0 }[value.kind] ?? null;
}
