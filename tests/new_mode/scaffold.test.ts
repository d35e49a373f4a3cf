import fs from 'node:fs';
import path from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { sort_mechanics } from '../../tools/new_mode/mechanics.ts';
import { palette_for } from '../../tools/new_mode/palette.ts';
import { scaffold_mode } from '../../tools/new_mode/scaffold.ts';
import { check_manifest } from '../../tools/new_mode/schema.ts';
import { PROJECT_DIR } from '../../tools/paths.ts';
import { read_json_file } from '../../tools/replay/json_file.ts';
import { read_text, write_text } from '../../tools/text_file.ts';
import { folders_of, list_files, type Folders } from '../../tools/transpile/project.ts';
import { scratch_folder } from '../support/scratch.ts';

const IDEA = { genre: 'arcade', core_loop: 'Catch snow.', mechanics: ['move', 'skate'], art_direction: 'icy' };
const CONCEPT = { id: 'snow_day', title: 'Snow Day', status: 'concept', concept: IDEA };
const MANIFESTS_DIR = path.join(PROJECT_DIR, 'manifests');

let folders: Folders;

const in_root = (name: string): string => path.join(folders.root, name);
const snapshot = () => list_files(folders.root, /./).map((name) => [name, read_text(in_root(name))]);

function save(content: object | string | Buffer, name: string = 'concept.json'): string {
  const is_raw = typeof content === 'string' || Buffer.isBuffer(content);
  fs.writeFileSync(in_root(name), is_raw ? content : JSON.stringify(content));
  return in_root(name);
}

beforeEach(() => {
  folders = folders_of(scratch_folder());
  for (const name of ['project.godot', 'manifests/runner.json', 'scenes/shell/main.tscn']) {
    write_text(path.join(folders.godot, name), read_text(path.join(PROJECT_DIR, name)));
  }
  write_text(in_root('ts-src/modes/candy_survival/rules/world.ts'), 'export class CandyWorld extends Simulation {}');
});

test.each(list_files(MANIFESTS_DIR, /\.json$/))('%s passes the schema, and names assets that exist', (name) => {
  const { manifest, problems, unknown_fields } = check_manifest(read_json_file(path.join(MANIFESTS_DIR, name)));
  expect([problems, unknown_fields]).toEqual([[], []]);
  const baked = manifest.status === 'concept' ? [] : manifest.assets!.filter(({ origin }) => origin === 'baked');
  expect(baked.filter(({ source }) => !fs.existsSync(path.join(PROJECT_DIR, source.replace('res://', ''))))).toEqual(
    [],
  );
});

test('a concept becomes a portrait game in its own palette, whose manifest passes the schema', async () => {
  const file = save({ ...CONCEPT, author: 'Me' });
  const { files, mechanics, unknown_fields } = await scaffold_mode(file, folders);
  const { manifest, problems } = check_manifest(read_json_file(files.at(-1)!));
  expect([problems, mechanics.left, unknown_fields]).toEqual([[], ['skate'], ['author']]);
  expect(manifest).toMatchObject({ status: 'generated', author: 'Me', build: { orientation: 'portrait' } });
  expect(read_text(file)).toBe(read_text(files.at(-1)!));
  expect(read_text(in_root('ts-src/modes/snow_day/content/tuning.ts'))).toContain('HEIGHT: float = 1280.0;');
  expect(read_text(in_root('ts-src/modes/snow_day/content/palette.ts'))).toContain("HORIZON: string = '#c4ecff';");
  expect(files.filter((written) => /starter/i.test(read_text(written)))).toEqual([]);
  await expect(scaffold_mode(save(CONCEPT), folders)).rejects.toThrow(/id: snow_day is in use/);
});

test.each(['utf8', 'utf16le'] as const)('%s with a BOM, CRLF, capitals and stray spaces is read', async (encoding) => {
  const typed = { ' ID': ' Snow-Day ', Title: 'Snow Day ', Status: 'CONCEPT', Concept: IDEA };
  const text = JSON.stringify({ ...typed, Build: { Orientation: ' Landscape' } }, null, 2).replaceAll('\n', '\r\n');
  const { manifest } = await scaffold_mode(save(Buffer.from(`\uFEFF${text}`, encoding)), folders);
  expect(manifest).toMatchObject({ id: 'snow_day', title: 'Snow Day', build: { orientation: 'landscape' } });
});

test.each(['snow_day.json', 'idea.json'])('a concept that waits in the hub as %s is listed once', async (name) => {
  await scaffold_mode(save(CONCEPT, `hoppys-adventure-arcade/manifests/${name}`), folders);
  expect(fs.readdirSync(path.join(folders.godot, 'manifests')).toSorted()).toEqual(['runner.json', 'snow_day.json']);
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
  const file = save(typeof change === 'string' ? change : { ...CONCEPT, ...change });
  const before = snapshot();
  await expect(scaffold_mode(file, folders)).rejects.toThrow(reason);
  expect(snapshot()).toEqual(before);
});

test('a write that fails part-way is undone', async () => {
  const file = save(CONCEPT);
  save('A file where the suites should go.', 'ts-src/tests');
  const before = snapshot();
  await expect(scaffold_mode(file, folders)).rejects.toThrow(/could not be written, so nothing was changed/);
  expect(snapshot()).toEqual(before);
});

test('a mechanic that only sounds like a written one is left to write', () => {
  const left = ['double jump', 'dodge roll', 'dodge', 'catch combo', 'score multiplier', 'move in 3D'];
  const written = ['Move', 'move left/right', 'catch carrots', 'avoid falling rocks'];
  expect(sort_mechanics([...left, ...written])).toEqual({ written, left });
});

test('the art direction picks the palette: a place before a hint, and hex codes by their brightness', () => {
  expect(palette_for('Warm FORESTS').origin).toBe('forest');
  expect(palette_for('soft pastel').origin).toBe('candy');
  expect(palette_for('bauhaus').origin).toMatch(/^night, since the art direction names none of/);
  const { palette } = palette_for('#FE0, #102030 and #4080c0');
  expect(palette).toMatchObject({ SKY: '#102030', HORIZON: '#4080c0', PRIZE: '#ffee00' });
});
