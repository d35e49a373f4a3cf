// The gettext template of everything that a player reads: from the scenes, the sources and the manifests.
import path from 'node:path';
import { ModeManifest } from '../../ts-src/core/launch/mode_manifest.ts';
import { list_files, relative_path } from '../files.ts';
import { read_json_file } from '../json/json_file.ts';
import { folders_of, type Folders } from '../project/folders.ts';
import { manifest_files } from '../routes.ts';
import { read_sections } from '../scenes/sections.ts';
import { read_text } from '../text_file.ts';
import { scene_strings } from './scene_strings.ts';
import { source_strings } from './source_strings.ts';

const HEADER = `# Made by "npm run assets -- translation". See docs/make/exporting.md.
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\\n"
`;
/** Rules and bots have no text for players, and the texts of core/ are for the terminal. */
const WORDED_SOURCE = /^(shell|modes\/[^/]+\/(content|view))\/|^modes\/[^/]+\/[^/]+$/;
const HAS_A_WORD = /[a-z]{2}/i;

function manifest_strings(file: string): string[] {
  const manifest = new ModeManifest(read_json_file(file));
  const variants = manifest.variants.map((id) => manifest.variant(id));
  const variant_strings = variants.flatMap(({ title, note, figure_title }) => [title, note, figure_title]);
  const { title, cabinet, tagline, stage_caption, stages } = manifest;
  return [title, cabinet, tagline, stage_caption, ...stages, ...variant_strings];
}

/** Each string once, under the files that hold it. There are no line numbers, so moving code changes nothing. */
export function template_of(strings_by_file: [file: string, strings: string[]][]): string {
  const files_by_string = new Map<string, Set<string>>();
  for (const [file, strings] of strings_by_file) {
    for (const text of strings.filter((candidate) => HAS_A_WORD.test(candidate))) {
      files_by_string.set(text, (files_by_string.get(text) ?? new Set<string>()).add(file));
    }
  }
  const entries = [...files_by_string].map(
    ([text, files]) => `${[...files].map((file) => `#: ${file}\n`).join('')}msgid ${JSON.stringify(text)}\nmsgstr ""\n`,
  );
  return [HEADER, ...entries].join('\n');
}

export function game_template({ root, godot, sources }: Folders = folders_of()): string {
  const scan = (files: string[], find: (file: string) => string[]): [string, string[]][] =>
    files.map((file) => [relative_path(root, file), find(file)]);
  const scenes = list_files(path.join(godot, 'scenes'), /\.tscn$/)
    .filter((name) => !name.startsWith('editor/'))
    .map((name) => path.join(godot, 'scenes', name));
  const worded = list_files(sources, /\.ts$/).filter((name) => WORDED_SOURCE.test(name));
  return template_of([
    ...scan(manifest_files(path.join(godot, 'manifests')), manifest_strings),
    ...scan(scenes, (file) => scene_strings(read_sections(file))),
    ...scan(
      worded.map((name) => path.join(sources, name)),
      (file) => source_strings(read_text(file)),
    ),
  ]);
}
