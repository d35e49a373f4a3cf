import path from 'node:path';
import { expect, test } from 'vitest';
import { list_files } from '../../tools/files.ts';
import { find_circles, imports_in } from '../../tools/layout/circles.ts';
import { ROOT } from '../../tools/paths.ts';
import { read_text } from '../../tools/text_file.ts';

/** A file directly in `tools/` is a folder of its own. So is the drawing kit, which the masters and the tools share. */
const folder_of = (file: string) => /^(tools\/[^/]+|assets-src\/kit|assets-src|scripts)(?=\/|$)/.exec(file)?.[1];

const circles_in = (texts: [file: string, text: string][]) =>
  find_circles(
    texts.flatMap(([file, text]) => imports_in(file, text)),
    folder_of,
  ).map((circle) => circle.map(({ file, line, target }) => `${file}:${line} imports ${target}`));

test('the folders of tools/ import neither each other nor the masters in a circle', () => {
  const files = ['tools', 'assets-src', 'scripts'].flatMap((folder) =>
    list_files(path.join(ROOT, folder), /\.(ts|mjs)$/).map((name) => `${folder}/${name}`),
  );
  expect(circles_in(files.map((file) => [file, read_text(path.join(ROOT, file))]))).toEqual([]);
});

test('a circle is found through any kind of import, and named once', () => {
  const circles = circles_in([
    ['tools/a/one.ts', "import type {\n  B,\n} from '../b/one.ts';\nimport '../d/one.ts';"],
    ['tools/b/two.ts', "export * from '../c.ts';"],
    ['tools/c.ts', "const { a } = await import('./a/deep/two.ts');"],
    ['tools/d/one.ts', "// import '../a/one.ts';\nexport const PATH = '../a/one.ts';\nimport './two.ts';"],
  ]);
  expect(circles).toEqual([
    [
      'tools/a/one.ts:3 imports tools/b/one.ts',
      'tools/b/two.ts:1 imports tools/c.ts',
      'tools/c.ts:1 imports tools/a/deep/two.ts',
    ],
  ]);
});
