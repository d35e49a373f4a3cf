// The rules for `core/`, `shell/` and `stagecraft/` that look across files, and so cannot be cached with one script.
import fs from 'node:fs';
import path from 'node:path';
import { list_files } from '../files.ts';
import type { Folders } from '../project/folders.ts';
import { read_text } from '../text_file.ts';
import type { Problem } from '../transpile/problems.ts';
import { find_circles, imports_in, line_at, type Import } from './circles.ts';
import { game_mentions } from './game_names.ts';
import { read_manifests } from './manifests.ts';

const SHARED_FOLDERS = ['core', 'shell', 'stagecraft'];
const PRELOAD = /\bpreload\(\s*['"`]res:\/\/([^'"`]+\.gd)/g;

/** Each shared source's text, by its path below `ts-src/`. */
export function read_shared_code({ sources }: Folders): Map<string, string> {
  const names = SHARED_FOLDERS.flatMap((folder) =>
    list_files(path.join(sources, folder), /\.ts$/).map((name) => `${folder}/${name}`),
  );
  return new Map(names.map((name) => [name, read_text(path.join(sources, name))]));
}

export function check_shared_code(folders: Folders): Problem[] {
  const texts = read_shared_code(folders);
  return [...shell_circles(texts), ...named_games(texts, game_names(folders))];
}

/** A file directly in `shell/` counts as a folder of its own. */
function shell_folder_of(source: string): string | undefined {
  const folder = /^shell\/[^/]+\/?/.exec(source)?.[0];
  return folder?.endsWith('/') ? folder : folder?.replace(/(\.(ts|js|gd))?$/, '.ts');
}

function preloads_in(file: string, text: string): Import[] {
  return [...text.matchAll(PRELOAD)].map((match) => ({ file, line: line_at(text, match.index), target: match[1] }));
}

function shell_circles(texts: Map<string, string>): Problem[] {
  const imports = [...texts].flatMap(([source, text]) => [...imports_in(source, text), ...preloads_in(source, text)]);
  return find_circles(imports, shell_folder_of).map((circle) => {
    const [first] = circle;
    const folders = [...circle, first].map(({ file }) => shell_folder_of(file));
    const steps = circle.map(({ file, line, target }) => `\n    ts-src/${file}:${line} imports ${target}`);
    return {
      file: `ts-src/${first.file}`,
      line: first.line,
      cause: `Folders of the shell import each other in a circle: ${folders.join(' -> ')}${steps.join('')}`,
      remedy: 'Remove one of these imports: move the shared code to the lower folder, or pass it in as an argument.',
    };
  });
}

function game_names(folders: Folders): Set<string> {
  const modes_dir = path.join(folders.sources, 'modes');
  const modes = fs.existsSync(modes_dir) ? fs.readdirSync(modes_dir) : [];
  return new Set([...modes, ...[...read_manifests(folders).values()].flatMap(({ id, title }) => [id, title])]);
}

function named_games(texts: Map<string, string>, names: Set<string>): Problem[] {
  return [...texts].flatMap(([source, text]) => {
    const [file, folder] = [`ts-src/${source}`, source.split('/')[0]];
    const rule = `names a game, and ${folder}/ is shared by all games.`;
    return [
      ...game_mentions(source, names).map(({ name }) => ({
        file,
        line: 1,
        cause: `"${name}" in this file's path ${rule}`,
        remedy: "Rename the file, or move it to that game's folder in modes/.",
      })),
      ...game_mentions(text, names).map(({ line, name }) => ({
        file,
        line,
        cause: `"${name}" ${rule}`,
        remedy: "Use a general word, or let the game's manifest or its own code supply what differs.",
      })),
    ];
  });
}
