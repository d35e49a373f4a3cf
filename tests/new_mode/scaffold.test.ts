import fs from 'node:fs';
import path from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { list_files } from '../../tools/files.ts';
import { palette_for } from '../../tools/new_mode/palette.ts';
import { check_manifest } from '../../tools/new_mode/schema.ts';
import { CATCHER } from '../../tools/new_mode/starters/catcher.ts';
import { sort_mechanics, starter_for } from '../../tools/new_mode/starters/index.ts';
import { PROJECT_DIR } from '../../tools/paths.ts';
import { read_text } from '../../tools/text_file.ts';
import { CONCEPT, IDEA, SmallRepository } from './support.ts';

const MANIFESTS_DIR = path.join(PROJECT_DIR, 'manifests');

let repository: SmallRepository;
beforeEach(() => void (repository = new SmallRepository()));

test.each(list_files(MANIFESTS_DIR, /\.json$/))('%s passes the schema, and names assets that exist', (name) => {
  const { manifest, problems, unknown_fields } = check_manifest(read_text(path.join(MANIFESTS_DIR, name)));
  expect([problems, unknown_fields]).toEqual([[], []]);
  const baked = manifest.status === 'concept' ? [] : manifest.assets!.filter(({ origin }) => origin === 'baked');
  expect(baked.filter(({ source }) => !fs.existsSync(path.join(PROJECT_DIR, source.replace('res://', ''))))).toEqual(
    [],
  );
});

test('a concept becomes a portrait game in its own palette, whose manifest passes the schema', async () => {
  const file = repository.save({ ...CONCEPT, author: 'Me' });
  const { files, mechanics, unknown_fields } = await repository.scaffold(file);
  const { manifest, problems } = check_manifest(read_text(files.at(-1)!));
  expect([problems, mechanics.left, unknown_fields]).toEqual([[], ['skate'], ['author']]);
  expect(manifest).toMatchObject({ status: 'generated', build: { orientation: 'portrait' } });
  expect(JSON.parse(read_text(files.at(-1)!)).author).toBe('Me');
  expect(read_text(repository.file('ts-src/modes/snow_day/content/tuning.ts'))).toContain('HEIGHT: float = 1280.0;');
  expect(read_text(repository.file('ts-src/modes/snow_day/content/palette.ts'))).toContain(
    "HORIZON: string = '#c4ecff';",
  );
  expect(files.filter((written) => /starter/i.test(read_text(written)))).toEqual([]);
  await expect(repository.scaffold(repository.save(CONCEPT))).rejects.toThrow(/id: snow_day is in use/);
});

test.each(['utf8', 'utf16le'] as const)('%s with a BOM, CRLF, capitals and stray spaces is read', async (encoding) => {
  const typed = { ' ID': ' Snow-Day ', Title: 'Snow Day ', Status: 'CONCEPT', Concept: IDEA };
  const text = JSON.stringify({ ...typed, Build: { Orientation: ' Landscape' } }, null, 2).replaceAll('\n', '\r\n');
  const { manifest } = await repository.scaffold(repository.save(Buffer.from(`\uFEFF${text}`, encoding)));
  expect(manifest).toMatchObject({ id: 'snow_day', title: 'Snow Day', build: { orientation: 'landscape' } });
});

test.each([
  ['{"id": ', /not valid JSON/],
  ['[]', /the file: must be an object, but is a list/],
  [{ id: 'runner' }, /id: runner is in use, by .*runner.json/],
  [{ id: 'shell' }, /id: shell is in use, by .*scenes\/shell/],
  [{ id: 'candy' }, /class name CandyWorld, which is in use/],
  [{ id: '../up' }, /id: must start with a letter/],
  [{ id: '2048' }, /id: must start with a letter/],
  [{ id: 'aux' }, /id: aux cannot name a folder/],
  [{ ID: 'other' }, /id: is given twice/],
  [{ title: 'RUNNER' }, /title: the hub has a cabinet named "RUNNER"/],
  [{ title: ' ', concept: undefined }, /title: is empty\n.*concept: is missing/],
  [{ status: 'done' }, /status: must be concept, generated or playable/],
  [{ status: 'playable' }, /assets: is missing[^]*build: is missing/],
  [{ concept: { ...IDEA, mechanics: 'move' } }, /concept.mechanics: must be a list, but is the text "move"/],
  [{ concept: { ...IDEA, mechanics: ['move', 3] } }, /concept.mechanics\[1\]: must be text, but is 3/],
  [{ build: { orientation: 'sideways' } }, /build.orientation: must be portrait or landscape/],
  [{ build: { players: [2] } }, /build.players: the starter game is one round for one player/],
  [{ hub: { scene: 'res://scenes/shell/main.tscn', menu: 'res://menu.tscn' } }, /^[^\n]*hub.menu: must be the res:/],
  [{ hub: { order: -1 } }, /hub.order: must be from 0 to 1000/],
])('%j is refused with the reason, and changes nothing', async (change, reason) => {
  const file = repository.save(typeof change === 'string' ? change : { ...CONCEPT, ...change });
  const before = repository.snapshot();
  await expect(repository.scaffold(file)).rejects.toThrow(reason);
  expect(repository.snapshot()).toEqual(before);
});

test('a write that fails part-way is undone', async () => {
  const file = repository.save(CONCEPT);
  repository.save('A file where the suites should go.', 'ts-src/tests');
  const before = repository.snapshot();
  await expect(repository.scaffold(file)).rejects.toThrow(/could not be written, so nothing was changed/);
  expect(repository.snapshot()).toEqual(before);
});

test('a mechanic that only sounds like a written one is left to write', () => {
  const left = ['double jump', 'dodge roll', 'dodge', 'catch combo', 'score multiplier', 'move in 3D'];
  const written = ['Move', 'move left/right', 'catch carrots', 'avoid falling rocks'];
  expect(sort_mechanics(CATCHER, [...left, ...written])).toEqual({ written, left });
});

test.each([
  ['board', ['Match-3', 'match three', 'MATCH3', 'tile_matching', 'arcade puzzle', 'turn-based board game', 'merge']],
  ['cards', ['Deckbuilder', 'roguelike deck\u2011building', 'card game', 'card puzzle', 'Turn-based', 'grid tactics']],
  ['catcher', ['arcade', 'tile-based platformer', 'snowboarding', 'deathmatch', 'cardio', 'farming']],
])('the %s starter suits %j', (name, genres) => {
  expect(genres.filter((genre) => starter_for(genre).starter.name !== name)).toEqual([]);
});

test('a starter that is asked for overrules the genre', async () => {
  const concept = { ...CONCEPT, concept: { ...IDEA, mechanics: ['swap gems', 'Match-3', 'move', 'bombs'] } };
  const { starter_origin, mechanics, files } = await repository.scaffold(repository.save(concept), 'board');
  expect([starter_origin, mechanics.left]).toEqual(['board, as asked', ['move', 'bombs']]);
  expect(read_text(repository.file('ts-src/modes/snow_day/content/layout.ts'))).toContain('WIDTH: int = 720;\n');
  expect(files.filter((written) => /starter|portrait: /i.test(read_text(written)))).toEqual([]);
});

test('the art direction picks the palette: a place before a hint, and hex codes by their brightness', () => {
  expect(palette_for('Warm FORESTS').origin).toBe('forest');
  expect(palette_for('soft pastel').origin).toBe('candy');
  expect(palette_for('bauhaus').origin).toMatch(/^night, since the art direction names none of/);
  const { palette } = palette_for('#FE0, #102030 and #4080c0');
  expect(palette).toMatchObject({ SKY: '#102030', HORIZON: '#4080c0', PRIZE: '#ffee00' });
});
