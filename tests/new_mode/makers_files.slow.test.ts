// What `new-mode` does with the files that a maker wrote.
import fs from 'node:fs';
import path from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { load_routes } from '../../tools/routes.ts';
import { read_text } from '../../tools/text_file.ts';
import { CONCEPT, IDEA, SmallRepository } from './support.ts';

const MANIFESTS = 'hoppys-adventure-arcade/manifests';
const NOTES = '"designNotes": {"maxHP": 3.50, "HP": 1, "hp": 2, "9": 0, "1": 0, "steamId": 76561198012345679}';
const TYPED = `{
\t"Title": "Caf\\u00e9  \\"Snow\\" 🐰", "id": "snow_day",
\t"status": "concept",
\t"concept": ${JSON.stringify({ ...IDEA, core_loop: 'One.\n\nTwo.' })},
\t"build": {"Orientation": "Landscape", "export_presets": ["android"], "language": "gdscript"},
\t"assets": [{"type": "sprite", "name": "player", "source": "mine", "origin": "primitive", "By": "Me"}],
\t"Tag": 1e3, "TAG": null,
\t${NOTES}
}
`;

let repository: SmallRepository;
beforeEach(() => void (repository = new SmallRepository()));

const utf16 = (text: string): Buffer => Buffer.from(`\uFEFF${text}`, 'utf16le');
const with_notes = (notes: string): string => JSON.stringify(CONCEPT).replace(/\}$/, `, ${notes}}`);
const route = (id: string) => load_routes(repository.file(MANIFESTS)).named(id);

/** Whether `text` can be made from `original` by insertions alone. */
function only_adds_to(original: string, text: string): boolean {
  let place = 0;
  return [...original].every((letter) => (place = text.indexOf(letter, place) + 1) > 0);
}

test('the concept is left byte for byte, and the manifest adds to it without respelling anything', async () => {
  const saved = utf16(TYPED.replaceAll('\n', '\r\n'));
  const file = repository.save(saved);
  const { files, unknown_fields } = await repository.scaffold(file);
  expect(fs.readFileSync(file)).toEqual(saved);
  const text = read_text(files.at(-1)!);
  expect(only_adds_to(TYPED.replace('"concept",', '"generated",'), text), text).toBe(true);
  expect(text).toContain(NOTES);
  const { build, assets } = JSON.parse(text);
  expect(build).toMatchObject({ Orientation: 'Landscape', export_presets: ['android'], language: 'gdscript' });
  expect(assets.filter(({ name }) => name === 'player')).toMatchObject([{ source: 'mine', By: 'Me' }]);
  expect(unknown_fields.toSorted()).toEqual(['TAG', 'Tag', 'assets[0].By', 'designNotes']);
  expect(route('snow_day')).toMatchObject({ title: 'Café  "Snow" 🐰', status: 'generated', is_portrait: false });
});

test('trailing commas in a concept are taken, as the game takes them', async () => {
  await repository.scaffold(repository.save(TYPED.replace('"Me"}]', '"Me",},]').replace(NOTES, `${NOTES},`)));
  expect(route('snow_day')).toMatchObject({ status: 'generated', is_portrait: false });
});

test.each(['snow_day.json', 'idea.json'])('a concept in the hub as %s is saved aside and listed once', async (name) => {
  const { files, saved_concept } = await repository.scaffold(repository.save(TYPED, `${MANIFESTS}/${name}`));
  expect(fs.readFileSync(saved_concept!, 'utf8')).toBe(TYPED);
  expect(read_text(files.at(-1)!)).toContain(NOTES);
  const expected = ['runner.json', 'snow_day.json', path.basename(saved_concept!)];
  expect(fs.readdirSync(repository.file(MANIFESTS)).toSorted()).toEqual(expected.toSorted());
});

test.each([
  ['left out', {}],
  ['empty', { build: {}, assets: [], hub: {} }],
  ['null', { title: null, build: null, assets: null, hub: null }],
  ['blank inside', { build: { orientation: '', engine: null }, hub: { cabinet: ' ', tagline: null } }],
])('a concept with a name and no title is built, with its other parts %s', async (_how, parts) => {
  const concept = { id: 'moth-0002', name: 'Moth Dance', status: 'concept', concept: IDEA, validation: { issues: [] } };
  const file = repository.save({ ...concept, ...parts }, `${MANIFESTS}/moth-0002.json`);
  expect(route('moth-0002')).toMatchObject({ title: 'Moth Dance', status: 'concept' });
  const { manifest, unknown_fields } = await repository.scaffold(file);
  expect([manifest.title, unknown_fields]).toEqual(['Moth Dance', ['validation']]);
  const built = { cabinet: 'Moth Dance', tagline: IDEA.core_loop, scene_path: 'res://scenes/moth_0002/moth_0002.tscn' };
  expect(route('moth_0002')).toMatchObject({ ...built, title: 'Moth Dance', is_portrait: true });
});

test.each([
  ['Windows-1252', Buffer.from(with_notes('\n"by": "Zoé"'), 'latin1'), 'line 2 is not UTF-8 or UTF-16 text'],
  ['half an emoji', JSON.stringify({ ...CONCEPT, title: 'A \uD83D' }), 'title: must be whole text, but holds \\ud83d'],
  ['half an emoji in a note', with_notes('"notes": {"a": ["\\ude00"]}'), 'notes.a[0]: must be whole text'],
  ["a null character in a note's name", with_notes('"a\\u0000": 1'), 'which is a null character'],
  ['notes 2,000 lists deep', with_notes(`"a": ${'['.repeat(2000)}${']'.repeat(2000)}`), 'nested more than'],
  ['a field given twice', with_notes('"title": "Other"'), 'title: is given twice'],
  ['a name that is no text', JSON.stringify({ ...CONCEPT, title: undefined, name: 4 }), 'name: must be text, but is 4'],
])('a concept with %s is refused with the cause, and changes nothing', async (_what, content, cause) => {
  const file = repository.save(content);
  const before = repository.snapshot();
  const { message } = await repository.scaffold(file).catch((error) => error);
  expect(message).toContain(`${file}: `);
  expect(message).toContain(cause);
  expect(repository.snapshot()).toEqual(before);
});

test("another route's manifest in UTF-16 is read, and the hidden twin that macOS leaves is not", async () => {
  repository.save(utf16(JSON.stringify({ ...CONCEPT, id: 'cafe', title: 'Café' })), `${MANIFESTS}/cafe.json`);
  repository.save(Buffer.from('00051607', 'hex'), `${MANIFESTS}/._cafe.json`);
  await expect(repository.scaffold(repository.save({ ...CONCEPT, title: 'café' }))).rejects.toThrow('cafe.json');
  await repository.scaffold(repository.save(CONCEPT));
  expect(load_routes(repository.file(MANIFESTS)).manifests.map(({ title }) => title)).toContain('Café');
});

test.each([`${MANIFESTS}/cafe.json`, 'hoppys-adventure-arcade/scenes/cafe.tscn', 'ts-src/shell/cafe.ts'])(
  'an unreadable %s is named before anything is written',
  async (name) => {
    const file = repository.save(CONCEPT);
    repository.save(Buffer.from('"Café"', 'latin1'), name);
    const before = repository.snapshot();
    await expect(repository.scaffold(file)).rejects.toThrow(`${path.basename(name)}: line 1 is not UTF-8`);
    expect(repository.snapshot()).toEqual(before);
  },
);

test('100,000 unknown fields are all kept', async () => {
  const notes = Array.from({ length: 100_000 }, (_note, index) => `"Note${index}": ${index}`).join(', ');
  const { files, unknown_fields } = await repository.scaffold(repository.save(with_notes(notes)));
  expect(unknown_fields).toHaveLength(100_000);
  expect(read_text(files.at(-1)!).includes(notes)).toBe(true);
});

test('200,000 faults are answered with the first few', async () => {
  const file = repository.save({ ...CONCEPT, concept: { ...IDEA, mechanics: Array(200_000).fill(1) } });
  await expect(repository.scaffold(file)).rejects.toThrow(/mechanics\[19\]: must be text, but is 1\nAnd 199980 more/);
});
