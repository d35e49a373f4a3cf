import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { to_json_value } from '../../tools/json/json_file.ts';
import { PROJECT_DIR } from '../../tools/paths.ts';
import { load_routes } from '../../tools/routes.ts';
import { ModeManifest } from '../../ts-src/core/launch/mode_manifest.ts';

const CONCEPT = { id: 'carrot_catch', title: 'Carrot Catch', status: 'concept' };
const read = (fields) => new ModeManifest(to_json_value({ ...CONCEPT, ...fields }));

test('each of the five routes has a manifest, whose paths all exist', () => {
  const { manifests } = load_routes();
  const ids = manifests.map((manifest) => manifest.id);
  const five = ['code_city_brawl', 'heroes_vs_villains', 'platformer', 'runner', 'candy_survival'];
  expect(ids.filter((id) => five.includes(id))).toEqual(five);
  const paths = manifests.flatMap((each) => [each.scene_path, each.rules_path, each.cabinet_path, each.menu_path]);
  paths.push(...manifests.flatMap((each) => [each.poster_path, each.logo_path, each.music_path]));
  const missing = paths.filter((file) => file && !fs.existsSync(path.join(PROJECT_DIR, file.replace('res://', ''))));
  expect(missing).toEqual([]);
});

test('a bare concept gets a cabinet of its own, and cannot be played', () => {
  expect(read({})).toMatchObject({ problem: '', cabinet: 'Carrot Catch', variants: ['campaign'], player_counts: [1] });
  expect(read({}).is_playable()).toBe(false);
});

test('a manifest words its own variants and stages, and what it leaves out has a default', () => {
  const variants = { Free_Play: { title: 'Sandbox', arena: true, recorded: false } };
  const manifest = read({ build: { variants: ['time_attack', 'free_play'] }, hub: { stage: 'Lap', variants } });
  expect(manifest.variant('free_play')).toMatchObject({ title: 'Sandbox', has_arena: true, is_recorded: false });
  expect(manifest.variant('time_attack')).toMatchObject({ title: 'Time Attack', has_arena: false, is_recorded: true });
  expect([manifest.stage_caption, read({}).stage_caption]).toEqual(['Lap {0}', 'Stage {0}']);
});

test('a name stands in for a title that is left out', () => {
  expect(read({ title: undefined, name: 'Moth Dance' })).toMatchObject({ problem: '', title: 'Moth Dance' });
  expect(read({ name: 'Moth Dance' }).title).toBe('Carrot Catch');
});

test('each district has its number among the starts', () => {
  const districts = ['Docks', 'Roofs'];
  expect(read({ build: { districts, starts: ['2', '1'] } }).problem).toBe('');
  expect(read({ build: { districts, starts: ['1'] } }).starts).toEqual(['1', '2']);
});

test('drop-in is off unless the manifest turns it on', () => {
  const builds = [{}, { drop_in: false }, { drop_in: true }];
  expect(builds.map((build) => read({ build }).allows_drop_in)).toEqual([false, false, true]);
});

test("another game's choices are replaced only where this one cannot play them", () => {
  const setup = { variant: 'survival', players: 2, start: '3-1' };
  read({ build: { players: [1, 2], starts: ['1'] } }).fit(setup);
  expect(setup).toEqual({ variant: 'campaign', players: 2, start: '' });
});

test.each([
  [{ id: 4 }, /^id: /],
  [{ title: ' ' }, /^title: /],
  [{ status: 'done' }, /^status: must be concept, generated or playable/],
  [{ status: 'playable' }, /^build.scene: /],
  [{ status: 'playable', build: { scene: 'res://a.tscn' } }, /^build.rules: /],
  [{ build: { players: [5] } }, /^build.players: /],
  [{ build: { starts: '1-1' } }, /^build.starts: must be a list/],
  [{ build: { variants: [1] } }, /^build.variants: must hold texts/],
  [{ build: { drop_in: 'yes' } }, /^build.drop_in: must be true or false/],
  [{ hub: { order: 'first' } }, /^hub.order: /],
])('%j is refused, naming the field', (fields, message) => {
  expect(read(fields).problem).toMatch(message);
});
