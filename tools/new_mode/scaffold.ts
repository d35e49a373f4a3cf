// From a concept's manifest to a game. Everything is checked, and every text made, before the first file is written.
import fs from 'node:fs';
import path from 'node:path';
import '../runtime/godot_globals.ts';
import { Words } from '../../ts-src/core/words.ts';
import { describe_error, UsageError, UserError } from '../cli/index.ts';
import { show_path } from '../paths.ts';
import { read_json_file } from '../replay/json_file.ts';
import { read_text, write_text } from '../text_file.ts';
import { folders_of, list_files, type Folders } from '../transpile/project.ts';
import { file_clash, is_same_file, route_clash } from './clashes.ts';
import { sort_mechanics } from './mechanics.ts';
import { palette_for } from './palette.ts';
import { check_manifest, type Manifest } from './schema.ts';
import { fill_template, format_code, STARTER_ASSETS } from './template.ts';

const ID = /^[a-z][a-z\d]*(_[a-z\d]+)*$/;
const LONGEST_ID = 32;
const LONGEST_TITLE = 40;
/** Windows can have no folder of these names, and git and the tools pass over the last three. */
const RESERVED_ID = /^(con|prn|aux|nul|com\d|lpt\d|build|coverage|node_modules)$/;
/** Promises to the shell that the starter's rules do not keep. */
const UNSUPPORTED_BUILD_FIELDS = ['variants', 'players', 'drop_in', 'districts', 'starts', 'lobby'];
const HUB_FILE_FIELDS = ['scene', 'menu', 'poster', 'logo', 'music'];

export interface Scaffold {
  manifest: Manifest;
  /** The manifest that the hub reads is the last. */
  files: string[];
  palette_origin: string;
  mechanics: { written: string[]; left: string[] };
  unknown_fields: string[];
}

export async function scaffold_mode(concept_file: string, folders: Folders = folders_of()): Promise<Scaffold> {
  const refuse_any = (problems: (string | undefined)[]): void => {
    const lines = problems.filter(Boolean).map((problem) => `${show_path(concept_file)}: ${problem}`);
    if (lines.length > 0) throw new UsageError(`${lines.join('\n')}\nNothing was changed.`);
  };
  const { manifest: concept, problems, unknown_fields } = check_manifest(read_json_file(concept_file));
  refuse_any(problems);
  const id = concept.id.toLowerCase().replace(/[ -]+/g, '_');
  refuse_any([...problems_of_concept(concept, id), ...missing_hub_files(concept, folders)]);
  refuse_any([route_clash(folders, concept_file, id, concept.hub?.cabinet ?? concept.title)]);

  const manifest = generated_from(concept, id, folders);
  const { palette, origin } = palette_for(concept.concept.art_direction);
  const is_portrait = manifest.build?.orientation === 'portrait';
  const files = await fill_template(folders, { id, title: manifest.title, is_portrait, palette });
  refuse_any([file_clash(folders, id, files)]);

  const manifest_file = path.join(folders.godot, 'manifests', `${id}.json`);
  // Prettier keeps an object open that has a line break after its brace, so each asset loses its own.
  const json = JSON.stringify(manifest, null, 2).replace(/\{\n\s+"type"/g, '{"type"');
  const manifest_text = await format_code(json, manifest_file);
  write_all_or_none(files.set(manifest_file, manifest_text));
  if (!is_same_file(concept_file, manifest_file)) settle_concept(concept_file, manifest_file, manifest_text);
  const mechanics = sort_mechanics(concept.concept.mechanics);
  return { manifest, files: [...files.keys()], palette_origin: origin, mechanics, unknown_fields };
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
function missing_hub_files({ hub = {} }: Manifest, folders: Folders): string[] {
  const is_in_project = (file: string): boolean =>
    file.startsWith('res://') && list_files(folders.godot, /./).includes(file.slice('res://'.length));
  return HUB_FILE_FIELDS.filter((name) => name in hub && !is_in_project(String(hub[name]))).map(
    (name) => `hub.${name}: must be the res:// path of a file of the game, but is ${Words.quoted(String(hub[name]))}`,
  );
}

function generated_from(concept: Manifest, id: string, folders: Folders): Manifest {
  const { assets = [], build, hub, ...head } = concept;
  const project = read_text(path.join(folders.godot, 'project.godot'));
  return {
    ...head,
    id,
    status: 'generated',
    assets: [...assets, ...STARTER_ASSETS.filter(({ name }) => !assets.some((asset) => asset.name === name))],
    build: {
      orientation: 'portrait',
      ...build,
      scene: `res://scenes/${id}/${id}.tscn`,
      rules: `res://modes/${id}/rules/world.gd`,
      engine: 'godot',
      engine_version: /^config\/features=\D*([\d.]+)/m.exec(project)?.[1],
      language: 'typescript',
      project_path: `${path.basename(folders.godot)}/`,
      addons: [],
      export_presets: ['android', 'linux', 'windows', 'macos'],
    },
    hub: { cabinet: concept.title, tagline: concept.concept.core_loop, ...hub },
  };
}

/** Only the last file may exist already, and it is replaced in one step. */
function write_all_or_none(files: Map<string, string>): void {
  const made: string[] = [];
  try {
    for (const [file, text] of files) {
      made.push(fs.mkdirSync(path.dirname(file), { recursive: true }) ?? '');
      write_text(file, text);
      made.push(file);
    }
  } catch (error) {
    for (const file of made.filter(Boolean)) fs.rmSync(file, { recursive: true, force: true });
    throw new UserError(`The mode could not be written, so nothing was changed: ${describe_error(error)}`);
  }
}

/** The file that was given is filled in too, unless it is read-only or the hub would then list the route twice. */
function settle_concept(concept_file: string, manifest_file: string, text: string): void {
  if (is_same_file(path.dirname(concept_file), path.dirname(manifest_file))) return fs.rmSync(concept_file);
  try {
    fs.writeFileSync(concept_file, text);
  } catch {
    // The hub's copy is the one that counts.
  }
}
