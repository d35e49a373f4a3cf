import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../tools/paths.ts';
import { code_spans, PAGES, prose_of } from './manual.ts';

const UNTRACKED_FOLDERS = ['.git', '.godot', '.gd-typings', 'node_modules', 'build'];
/** Files that the game, a command or the reader writes, which the repository does not hold. */
const WRITTEN_LATER = /^(build\/|assets-src\/added\/|ROUTE-|code_city_brawl-|carrot_catch)|\.bak$|\/\.godot\//;
/** A name with a folder in it, or with a file's extension. */
const PATH = /^[\w.*][\w.*@-]*((\/[\w.*@-]*)+|\.(ts|mjs|json|tscn|tres|gdshader|cfg|godot|md|png|webp))$/;
/** Capitals in a path, such as NAME, stand for any name. */
const PLACEHOLDER = /(?<![a-zA-Z])(NAME|ID|M|ROUTE|CAMPAIGN)(?![a-zA-Z])|\*/g;

function paths_under(folder: string): string[] {
  return fs.readdirSync(path.join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    if (UNTRACKED_FOLDERS.includes(entry.name)) return [];
    const name = `${folder}${entry.name}`;
    return entry.isDirectory() ? [`${name}/`, ...paths_under(`${name}/`)] : [name];
  });
}

const REPOSITORY = paths_under('/').join('\n');

/** A page may give only the end of a path, as in `rules/world.ts`. */
function is_in_repository(name: string): boolean {
  const pattern = name.replaceAll('.', '\\.').replaceAll(PLACEHOLDER, '[^/\\n]+');
  return new RegExp(`/${pattern}/?$`, 'm').test(REPOSITORY);
}

/** As GitHub makes them from the headings. */
const anchors_of = (page: string): string[] =>
  [...prose_of(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const links_of = (page: string): string[] =>
  [...prose_of(page).matchAll(/\]\(([^)]+)\)/g)].map((match) => match[1]).filter((link) => !link.includes('://'));

const target_of = (page: string, link: string): string =>
  link.startsWith('#') ? page : path.posix.join(path.posix.dirname(page), link.split('#')[0]);

function resolves(page: string, link: string): boolean {
  const target = target_of(page, link);
  const anchor = link.split('#')[1];
  return fs.existsSync(path.join(ROOT, target)) && (anchor === undefined || anchors_of(target).includes(anchor));
}

test.each(PAGES)('every link, anchor and picture in %s resolves', (page) => {
  expect(links_of(page).filter((link) => !resolves(page, link))).toEqual([]);
});

test.each(PAGES)('every path that %s names exists', (page) => {
  const paths = code_spans(prose_of(page)).filter((span) => PATH.test(span) && !WRITTEN_LATER.test(span));
  expect(paths.filter((name) => !is_in_repository(name))).toEqual([]);
});

test('the README links to every other page', () => {
  const linked = links_of('README.md').map((link) => target_of('README.md', link));
  expect(PAGES.filter((page) => !linked.includes(page))).toEqual(['README.md']);
});
