// The gettext template of everything that a player reads: from the scenes, the sources and the manifests.
import path from 'node:path';
import { PROJECT_DIR, ROOT, SOURCE_DIR } from '../paths.ts';
import { read_text } from '../text_file.ts';
import { list_files, relative_path } from '../transpile/project.ts';
import { scene_strings } from './scene_strings.ts';
import { source_strings } from './source_strings.ts';

const HEADER = `# Made by "npm run assets -- translation". See docs/translation.md.
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\\n"
`;
/** Rules and bots have no words, and those of core/ are for the terminal. */
const WORDED_SOURCE = /^(shell|modes\/[^/]+\/(content|view))\/|^modes\/[^/]+\/[^/]+$/;
const HAS_A_WORD = /[a-z]{2}/i;

interface Manifest {
  title: string;
  hub?: { cabinet?: string; tagline?: string };
  build?: { districts?: string[] };
}

function manifest_strings(text: string): string[] {
  const { title, hub, build }: Manifest = JSON.parse(text);
  return [title, hub?.cabinet ?? '', hub?.tagline ?? '', ...(build?.districts ?? [])];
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

export function game_template(): string {
  const scan = (folder: string, files: string[], find: (text: string) => string[]): [string, string[]][] =>
    files.map((name) => path.join(folder, name)).map((file) => [relative_path(ROOT, file), find(read_text(file))]);
  const [scenes, manifests] = ['scenes', 'manifests'].map((name) => path.join(PROJECT_DIR, name));
  const sources = list_files(SOURCE_DIR, /\.ts$/).filter((name) => WORDED_SOURCE.test(name));
  return template_of([
    ...scan(manifests, list_files(manifests, /\.json$/), manifest_strings),
    ...scan(scenes, list_files(scenes, /\.tscn$/), scene_strings),
    ...scan(SOURCE_DIR, sources, source_strings),
  ]);
}
