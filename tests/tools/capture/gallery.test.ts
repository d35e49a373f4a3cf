import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { PREVIEWS_DIR } from '../../../tools/paths.ts';

const pictures = fs
  .readdirSync(PREVIEWS_DIR, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.webp'))
  .map((file) => file.replaceAll('\\', '/'));
const bytes_of = (file) => fs.statSync(path.join(PREVIEWS_DIR, file)).size;

test('the pictures stay under 17 MB together, and the animation under 3 MB', () => {
  expect(pictures.reduce((total, file) => total + bytes_of(file), 0)).toBeLessThan(17_000_000);
  expect(bytes_of('play.webp')).toBeLessThan(3_000_000);
});

test('the gallery links every still and strip, and nothing that is missing', () => {
  const gallery = fs.readFileSync(path.join(PREVIEWS_DIR, 'README.md'), 'utf8');
  const linked = [...gallery.matchAll(/\]\(([^)]+\.webp)\)/g)].map((match) => match[1]);
  expect(linked.toSorted()).toEqual(pictures.filter((file) => !file.startsWith('characters/')).toSorted());
});
