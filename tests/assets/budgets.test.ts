import { statSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ASSETS_DIR } from '../../tools/paths.ts';
import { OUR_FILES } from './our_files.ts';

/** A file belongs to the first part whose pattern its path matches. */
const PARTS = [
  { part: 'Heroes vs. Villains', pattern: /heroes|sunnyside|noon_express|parasol|villain|baron_brolly/, megabytes: 16 },
  { part: 'the Platformer', pattern: /platformer/, megabytes: 3.5 },
  { part: 'the Runner', pattern: /runner/, megabytes: 3.5 },
  { part: 'Candy Survival', pattern: /candy/, megabytes: 3.5 },
  { part: 'the hub and Code City Brawl', pattern: /./, megabytes: 32 },
];

const files = OUR_FILES.map((name) => ({ name: name.toLowerCase(), stats: statSync(path.join(ASSETS_DIR, name)) }));

test.each(PARTS)('the baked assets of $part stay under $megabytes MB', ({ part, megabytes }) => {
  const own = files.filter(({ name }) => PARTS.find(({ pattern }) => pattern.test(name)).part === part);
  expect(own.length).toBeGreaterThan(0);
  const advice = 'If the new assets are worth the larger download, raise the budget in this file';
  expect(
    own.reduce((bytes, { stats }) => bytes + stats.size, 0),
    advice,
  ).toBeLessThan(megabytes * 1e6);
});
