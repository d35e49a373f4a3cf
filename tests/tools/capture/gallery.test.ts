import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { gallery_pictures } from '../../../tools/capture/gallery.ts';
import { PREVIEWS_DIR } from '../../../tools/paths.ts';

const bytes_of = (file) => fs.statSync(path.join(PREVIEWS_DIR, file)).size;

test("the gallery's pictures all exist and stay under 8 MB together, and the animation under 3 MB", () => {
  expect(gallery_pictures()).toContain('play.webp');
  expect(gallery_pictures().reduce((total, file) => total + bytes_of(file), 0)).toBeLessThan(8_000_000);
  expect(bytes_of('play.webp')).toBeLessThan(3_000_000);
});
