// From a concept's manifest to a game. Everything is checked, and every text made, before the first file is written.
import fs from 'node:fs';
import path from 'node:path';
import { JsonValue } from '../../ts-src/core/json_value.ts';
import { strip_edges } from '../../ts-src/core/texts.ts';
import { Words } from '../../ts-src/core/words.ts';
import { describe_error, UsageError, UserError } from '../cli/index.ts';
import { list_files } from '../files.ts';
import { read_json_file } from '../json/json_file.ts';
import { show_path } from '../paths.ts';
import { folders_of, type Folders } from '../project/folders.ts';
import { manifest_files } from '../routes.ts';
import { save_aside } from '../save_aside.ts';
import { read_text, write_text } from '../text_file.ts';
import { file_clash, is_same_file, route_clash } from './clashes.ts';
import { hub_manifest } from './hub_manifest.ts';
import { find_field, is_nested_beyond, parse_source } from './json_source.ts';
import { palette_for } from './palette.ts';
import { check_manifest, type Manifest } from './schema.ts';
import { sort_mechanics, starter_for } from './starters/index.ts';
import type { Starter } from './starters/starter.ts';
import { fill_template } from './template.ts';

const ID = /^[a-z][a-z\d]*(_[a-z\d]+)*$/;
const LONGEST_ID = 32;
const LONGEST_TITLE = 40;
/** Windows can have no folder of these names, and git and the tools pass over the last three. */
const RESERVED_ID = /^(con|prn|aux|nul|com\d|lpt\d|build|coverage|node_modules)$/;
/** Features that the starters' rules do not have. */
const UNSUPPORTED_BUILD_FIELDS = ['variants', 'players', 'drop_in', 'districts', 'starts', 'lobby'];
const HUB_FILE_FIELDS = ['scene', 'menu', 'poster', 'logo', 'music'];
/** The checks follow a manifest's nesting by recursion. */
const MAX_DEPTH = 16;
const MOST_PROBLEMS_SHOWN = 20;

export interface Scaffold {
  manifest: Manifest;
  /** The manifest that the hub reads is the last. */
  files: string[];
  starter: Starter;
  starter_origin: string;
  palette_origin: string;
  mechanics: { written: string[]; left: string[] };
  unknown_fields: string[];
  /** The copy of a concept that was in `manifests/`, where the game's manifest has taken its place. */
  saved_concept?: string;
}

/** Without `starter_name`, the concept's genre chooses the starter. */
export async function scaffold_mode(
  concept_file: string,
  starter_name?: string,
  folders: Folders = folders_of(),
): Promise<Scaffold> {
  const refuse_any = (problems: (string | undefined)[]): void => {
    const found = problems.filter(Boolean);
    if (found.length === 0) return;
    const lines = found.slice(0, MOST_PROBLEMS_SHOWN).map((problem) => `${show_path(concept_file)}: ${problem}`);
    if (found.length > lines.length) lines.push(`And ${found.length - lines.length} more.`);
    throw new UsageError(`${lines.join('\n')}\nNothing was changed.`);
  };
  // Refuses what the game's own reader would.
  read_json_file(concept_file);
  const concept_text = read_text(concept_file);
  if (is_nested_beyond(concept_text, MAX_DEPTH)) refuse_any([`the file: is nested more than ${MAX_DEPTH} levels deep`]);
  const { manifest: concept, problems, unknown_fields } = check_manifest(concept_text);
  refuse_any(problems);
  const id = concept.id.toLowerCase().replace(/[ -]+/g, '_');
  refuse_any([...problems_of_concept(concept, id), ...missing_hub_files(concept_text, folders)]);
  refuse_any([route_clash(folders, concept_file, id, concept.hub?.cabinet ?? concept.title)]);

  const { starter, origin: starter_origin } = starter_for(concept.concept.genre, starter_name);
  const manifest_text = hub_manifest(concept_text, concept, id, starter, folders);
  const { manifest } = check_manifest(manifest_text);
  const { palette, origin } = palette_for(concept.concept.art_direction);
  const is_portrait = manifest.build?.orientation === 'portrait';
  const files = await fill_template(folders, { starter, id, title: manifest.title, is_portrait, palette });
  refuse_any([file_clash(folders, id, files), size_problem(manifest_text)]);
  // The template is made again afterwards, so a manifest, scene or source that it cannot read must stop the command now.
  (await import('../translation/template.ts')).game_template(folders);

  const manifests_dir = path.join(folders.godot, 'manifests');
  files.set(path.join(manifests_dir, `${id}.json`), manifest_text);
  const listed_concept = manifest_files(manifests_dir).find((file) => is_same_file(file, concept_file));
  const saved_concept = write_all_or_none(files, listed_concept);
  const mechanics = sort_mechanics(starter, concept.concept.mechanics);
  return {
    manifest,
    files: [...files.keys()],
    starter,
    starter_origin,
    palette_origin: origin,
    mechanics,
    unknown_fields,
    saved_concept,
  };
}

function problems_of_concept({ title, status, build = {} }: Manifest, id: string): string[] {
  const problems: string[] = [];
  if (status !== 'concept') problems.push(`status: must be concept, but is ${status}, so the id ${id} is in use`);
  if (!ID.test(id) || id.length > LONGEST_ID) {
    const rule = `must start with a letter, and hold at most ${LONGEST_ID} of a-z, 0-9 and single underscores`;
    problems.push(`id: ${rule}, but is ${Words.quoted(id)}`);
  }
  if (RESERVED_ID.test(id)) problems.push(`id: ${id} cannot name a folder of sources; choose another`);
  if (title.length > LONGEST_TITLE) problems.push(`title: is longer than ${LONGEST_TITLE} characters`);
  for (const name of UNSUPPORTED_BUILD_FIELDS.filter((field) => field in build)) {
    problems.push(`build.${name}: the starter game is one round for one player; add this once you have written it`);
  }
  return problems;
}

/** The hub would fail to load them, and lose the cabinet. */
function missing_hub_files(concept_text: string, folders: Folders): string[] {
  const hub = find_field(parse_source(concept_text), 'hub');
  const is_in_project = (file: string): boolean =>
    file.startsWith('res://') && list_files(folders.godot, /./).includes(file.slice('res://'.length));
  return HUB_FILE_FIELDS.flatMap((name) => {
    const file = strip_edges(String(find_field(hub, name)?.value ?? ''));
    if (file === '' || is_in_project(file)) return [];
    return `hub.${name}: must be the res:// path of a file of the game, but is ${Words.quoted(file)}`;
  });
}

function size_problem(manifest_text: string): string | undefined {
  const limit = JsonValue.MAX_FILE_MEGABYTES;
  if (Buffer.byteLength(manifest_text) <= limit * 2 ** 20) return undefined;
  return `the file: would be over the limit of ${limit} MB once it is filled in`;
}

/**
 * Only the last file, the manifest, may exist already, and it is replaced in one step. It takes the place of
 * `listed_concept`, or the hub would list the route twice. Returns the copy of that concept.
 */
function write_all_or_none(files: Map<string, string>, listed_concept: string | undefined): string | undefined {
  const made: string[] = [];
  try {
    const copy = listed_concept && save_aside(listed_concept);
    made.push(copy ?? '');
    for (const [file, text] of files) {
      made.push(fs.mkdirSync(path.dirname(file), { recursive: true }) ?? '');
      write_text(file, text);
      made.push(file);
    }
    if (listed_concept && !is_same_file(listed_concept, made.at(-1)!)) fs.rmSync(listed_concept);
    return copy;
  } catch (error) {
    for (const file of made.filter(Boolean)) fs.rmSync(file, { recursive: true, force: true });
    throw new UserError(`The mode could not be written, so nothing was changed: ${describe_error(error)}`);
  }
}
