import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT_DIR, SOURCE_DIR } from '../../tools/paths.ts';

const LOOKS = path.join(PROJECT_DIR, 'scenes', 'beatem_up', 'looks');

// The editor cannot work out a default that is made with `new`, so an export stores null in its place.
test.each(fs.readdirSync(LOOKS))('%s sets every sheet, even one that it leaves empty', (name) => {
  const source = fs.readFileSync(path.join(SOURCE_DIR, 'modes', 'beatem_up', 'view', 'look.ts'), 'utf8');
  const sheets = source.match(/(?<=@exports )\w+(?=: \w+ = new )/g);
  const fields = fs.readFileSync(path.join(LOOKS, name), 'utf8').match(/^\w+(?= = )/gm);
  expect(fields).toEqual(expect.arrayContaining(sheets));
  expect(sheets).toContain('effects');
});
