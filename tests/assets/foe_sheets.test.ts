import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { count_frames } from './sheet_text.ts';

const ASSETS = new URL('../../hoppys-adventure-arcade/Assets/', import.meta.url);

const clips_in = (campaign: string, kind: string) =>
  Object.keys(count_frames(readFileSync(new URL(`${campaign}/actors/${kind}.tres`, ASSETS), 'utf8'))).toSorted();

test.each([
  ['pickpocket', ['dodge']],
  ['door_man', ['block']],
  ['door_man_bare', ['block']],
  ['stool_pigeon', []],
  ['quack_doctor', ['heal']],
  ['short_fuse', ['primed']],
  ['copycat', ['block']],
  ['magnet_moose', []],
])("%s has every clip of Code City's enemies, and %j", (kind, extras) => {
  const usual = clips_in('code-city-brawl', 'cli_gremlin');
  expect(usual).toHaveLength(11);
  expect(clips_in('heroes-vs-villains', kind)).toEqual([...usual, ...extras].toSorted());
});

test.each(['nana_hop', 'scoop'])("%s has every clip of Code City's allies", (name) => {
  expect(clips_in('heroes-vs-villains', name)).toEqual(['attack', 'defeat', 'hurt', 'idle', 'move', 'windup']);
});
