// The one schema of a route's manifest. The game's own reader, `ModeManifest`, takes the part that the shell needs.
import * as z from 'zod';
import { ModeManifest } from '../../ts-src/core/launch/mode_manifest.ts';
import { to_json_value } from '../json/json_file.ts';
import { check_source, is_given, tidy } from './check_source.ts';
import { find_field, parse_source } from './json_source.ts';

const TEXT = z.string().min(1);
/** A file may leave an optional field out, or give it as null or as a blank text. */
const OPTIONAL_TEXT = TEXT.optional();
const OPTIONAL_TEXTS = z.array(TEXT).optional();
const ORIENTATION = z.enum(['portrait', 'landscape']);

const ASSET = z.object({
  type: z.enum(['sprite', 'background', 'effect', 'ui', 'music', 'sound']),
  name: TEXT,
  source: TEXT,
  origin: z.enum(['primitive', 'baked']),
});

const BUILD = z.object({
  orientation: ORIENTATION.optional(),
  scene: OPTIONAL_TEXT,
  rules: OPTIONAL_TEXT,
  lobby: OPTIONAL_TEXT,
  variants: OPTIONAL_TEXTS,
  players: z.array(z.number()).optional(),
  drop_in: z.boolean().optional(),
  hearts: z.boolean().optional(),
  districts: z
    .array(
      z.union(
        [z.string(), z.object({ title: TEXT, scene: TEXT })],
        'must be a title, or an object with a title and a scene',
      ),
    )
    .optional(),
  start_script: OPTIONAL_TEXT,
  starts: OPTIONAL_TEXTS,
  level_folder: OPTIONAL_TEXT,
  numbered_levels: OPTIONAL_TEXTS,
  engine: OPTIONAL_TEXT,
  engine_version: OPTIONAL_TEXT,
  language: OPTIONAL_TEXT,
  project_path: OPTIONAL_TEXT,
  addons: OPTIONAL_TEXTS,
  export_presets: OPTIONAL_TEXTS,
});

const VARIANT = z.object({
  title: OPTIONAL_TEXT,
  note: OPTIONAL_TEXT,
  arena: z.boolean().optional(),
  recorded: z.boolean().optional(),
  figure: OPTIONAL_TEXT,
  figure_title: OPTIONAL_TEXT,
});

const HUB = z.object({
  cabinet: OPTIONAL_TEXT,
  order: z.number().optional(),
  tagline: OPTIONAL_TEXT,
  scene: OPTIONAL_TEXT,
  menu: OPTIONAL_TEXT,
  poster: OPTIONAL_TEXT,
  logo: OPTIONAL_TEXT,
  music: OPTIONAL_TEXT,
  stage: OPTIONAL_TEXT,
  variants: z.record(z.string(), VARIANT).optional(),
});

const CONCEPT_MANIFEST = z.object({
  id: TEXT,
  title: TEXT,
  status: z.enum(ModeManifest.STATUSES),
  concept: z.object({ genre: TEXT, core_loop: TEXT, mechanics: z.array(TEXT).min(1), art_direction: TEXT }),
  assets: z.array(ASSET).optional(),
  build: BUILD.optional(),
  hub: HUB.optional(),
});

/** A game that has been built needs more than a concept does. */
const BUILT_MANIFEST = CONCEPT_MANIFEST.extend({
  assets: z.array(ASSET).min(1),
  build: BUILD.extend({ orientation: ORIENTATION, scene: TEXT, rules: TEXT }),
});

export type Asset = z.infer<typeof ASSET>;
export type Manifest = z.infer<typeof CONCEPT_MANIFEST>;

export interface ManifestCheck {
  /** The schema's own fields, with choices in lower case and texts trimmed. Valid only when there is no problem. */
  manifest: Manifest;
  /** Each as `field: cause`. */
  problems: string[];
  /** As they are spelt in the file. Nothing reads them. */
  unknown_fields: string[];
}

/** `json` is the text of a file that `read_json_file` accepts. */
export function check_manifest(json: string): ManifestCheck {
  const root = parse_source(json);
  const status = tidy(String(find_field(root, 'status')?.value)).toLowerCase();
  const is_built = status !== 'concept' && ModeManifest.STATUSES.includes(status);
  const schema = is_built ? BUILT_MANIFEST : CONCEPT_MANIFEST;
  // As in the game, `name` stands in for a missing `title`.
  const is_titled_by_name = !is_given(find_field(root, 'title')) && is_given(find_field(root, 'name'));
  const { value, problems, unknown_fields } = check_source(
    root,
    is_titled_by_name ? schema.extend({ title: OPTIONAL_TEXT, name: TEXT }) : schema,
  );
  if (problems.length > 0) return { manifest: value as Manifest, problems, unknown_fields };
  const { name, ...fields } = value as Manifest & { name?: string };
  const manifest = { ...fields, title: name ?? fields.title };
  const { problem } = new ModeManifest(to_json_value(manifest));
  return { manifest, problems: problem === '' ? [] : [problem], unknown_fields };
}
