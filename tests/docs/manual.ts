// Reads the manual's pages and tables.
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../tools/paths.ts';
import { read_text } from '../../tools/text_file.ts';

/** Paths from the repository's root. */
export const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...fs
    .readdirSync(path.join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file.replaceAll(path.sep, '/')}`),
];

/** A page without its fenced code blocks. */
export const prose_of = (page: string): string => read_text(path.join(ROOT, page)).replaceAll(/^```[^]*?^```/gm, '');

export const code_spans = (text: string): string[] => [...text.matchAll(/`([^`]+)`/g)].map((match) => match[1]);

/** The cells of each row, for every table whose first column has this heading. */
export function tables_of(page: string, first_heading: string): string[][][] {
  const cells_of = (line: string): string[] =>
    line
      .split(/(?<!\\)\|/)
      .slice(1, -1)
      .map((cell) => cell.trim());
  return (prose_of(page).match(/(^\|.*\n)+/gm) ?? [])
    .map((table) => table.trim().split('\n').map(cells_of))
    .filter(([headings]) => headings[0] === first_heading)
    .map((rows) => rows.slice(2));
}
