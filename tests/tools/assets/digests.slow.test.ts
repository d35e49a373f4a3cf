// Every build here reads its sources from a new folder, and keeps only the Assets folder, as a bare clone would.
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { read_code } from '../../../tools/assets/code.ts';
import { json_file, picture } from '../../../tools/assets/index.ts';
import { scratch_folder, write_file } from '../../support/scratch.ts';
import { snapshot, workshop } from './workshop.ts';

type Files = Record<string, string>;

describe("the digest of a tool's code", () => {
  const locked = (encoder: string, codec: string, linter: string): Files => ({
    'package-lock.json': JSON.stringify({
      packages: {
        'node_modules/@art/encoder': { version: encoder, optionalDependencies: { codec: '*' } },
        'node_modules/codec': { version: codec },
        'node_modules/linter': { version: linter },
      },
    }),
  });
  const TOOL: Files = {
    'tool.ts':
      "import encode from '@art/encoder/png';\nimport { EFFORT } from './setting.ts';\nencode(`a\nb`, EFFORT);\n",
    'setting.ts': 'export const EFFORT = 7;\n',
    ...locked('1', '1', '1'),
  };

  async function digest_of(files: Files): Promise<string> {
    const root = scratch_folder();
    for (const [name, text] of Object.entries(files)) write_file(path.join(root, name), text);
    return (await read_code(path.join(root, 'tool.ts'), root)).digest;
  }

  test.each([
    [
      'a comment, a type and the layout',
      { 'setting.ts': '/*! Why. */\nexport const EFFORT: number =\n  7; // Enough.' },
    ],
    ['CRLF and a byte order mark', { 'tool.ts': `\uFEFF${TOOL['tool.ts'].replaceAll('\n', '\r\n')}` }],
    ['a package that it does not use', locked('1', '1', '2')],
  ])('ignores %s', async (_, change) => {
    expect(await digest_of({ ...TOOL, ...change })).toBe(await digest_of(TOOL));
  });

  test('a templated import counts as reading any file, whatever else lies in its folder', async () => {
    const root = scratch_folder();
    const files = {
      'tool.ts': 'await import(`./things/${process.title}`);',
      'things/a.ts': '',
      'things/README.md': '# A',
    };
    for (const [name, text] of Object.entries({ ...TOOL, ...files })) write_file(path.join(root, name), text);
    const { modules } = await read_code(path.join(root, 'tool.ts'), root);
    expect(modules.get(path.join(root, 'tool.ts')).has_outside_imports).toBe(true);
  });

  test.each([
    ['a setting that it imports', { 'setting.ts': 'export const EFFORT = 8;\n' }],
    ['a package', locked('2', '1', '1')],
    ["a package's own dependency", locked('1', '2', '1')],
  ])('changes with %s', async (_, change) => {
    expect(await digest_of({ ...TOOL, ...change })).not.toBe(await digest_of(TOOL));
  });
});

const tool = (encode = 'text'): string =>
  `export const recipe = (text) => ({ tool: import.meta.url, inputs: [text], bake: () => ({ contents: [Buffer.from(${encode})] }) });`;
const reader = (reads = 'export const READS = [FONT];'): string => `import { readFileSync } from 'node:fs';
  import { fileURLToPath } from 'node:url';
  const FONT = fileURLToPath(new URL('font.txt', import.meta.url));
  ${reads}
  export const letter = () => readFileSync(FONT, 'utf8');`;

const SOURCES: Files = {
  'groups/arms.ts': `import { SWORD } from '../sword.ts';
    import { letter } from '../lettering.ts';
    import { recipe } from '../tool.ts';
    const job = (name, draw) => ({ name, outputs: [{ path: name }], is_pure: true, prepare: () => recipe(draw()) });
    export const JOBS = [job('sword', () => SWORD), job('sign', letter)];`,
  'groups/food.ts': `import { recipe } from '../tool.ts';
    export const JOBS = [{ name: 'pie', outputs: [{ path: 'pie' }], is_pure: true, prepare: () => recipe('apple') }];`,
  'sword.ts': "export const SWORD = 'long';",
  'lettering.ts': reader(),
  'font.txt': 'serif\n',
  'tool.ts': tool(),
};
const SHORT_SWORD: Files = { ...SOURCES, 'sword.ts': "export const SWORD = 'short';" };

let first_bake: Record<string, string> | undefined;

/** A workshop that holds what `SOURCES` bake to. */
async function cloned_shop() {
  const shop = workshop();
  for (const [name, base64] of Object.entries(first_bake ?? {})) shop.write(name, Buffer.from(base64, 'base64'));
  if (!first_bake) await shop.build(SOURCES);
  first_bake ??= snapshot(shop.assets_dir);
  return shop;
}

/** What each job did, but for those that were not even drawn. */
const outcomes = ({ progress }: { progress: string[] }): string[] =>
  progress.map((line) => line.replaceAll(/^.*\/|:| \(.*/g, ''));

test.each([
  ['nothing', {}, []],
  ['a comment in the tool', { 'tool.ts': `// Bakes.\n${tool()}` }, []],
  ['the line ends', { 'font.txt': 'serif\r\n', 'lettering.ts': reader().replaceAll('\n', '\r\n') }, []],
  ['a master', SHORT_SWORD, ['sword baked', 'sign unchanged']],
  ['a font', { 'font.txt': 'sans\n' }, ['sword unchanged', 'sign baked']],
  ['the tool', { 'tool.ts': tool('text.trim()') }, ['sword baked the same', 'sign baked', 'pie baked the same']],
])('a change of %s runs only the jobs that it reaches', async (_, change, expected) => {
  const shop = await cloned_shop();
  const before = snapshot(shop.root);
  const checked = await shop.build({ ...SOURCES, ...change }, { check: true });
  expect(checked.changed.length > 0).toBe(expected.length > 0);
  expect(snapshot(shop.root)).toEqual(before);
  expect(outcomes(await shop.build({ ...SOURCES, ...change }))).toEqual(expected);
  expect(outcomes(await shop.build({ ...SOURCES, ...change }))).toEqual([]);
});

test('a pure job is not even prepared while its group stays the same', async () => {
  const shop = workshop();
  const once = `export const SWORD = 'long'; globalThis.swords = (globalThis.swords ?? 0) + 1;`;
  const food = SOURCES['groups/food.ts'].replace("recipe('apple')", 'recipe(String(globalThis.swords))');
  const sources = { ...SOURCES, 'sword.ts': once, 'groups/food.ts': food };
  await shop.build(sources);
  expect((await shop.build(sources)).changed).toEqual([]);
  expect((await shop.build(sources, { force: true })).changed).toEqual([shop.file('pie')]);
});

test.each([
  ['a file that it does not list', { 'lettering.ts': reader('') }, { 'font.txt': 'sans' }],
  [
    'a module by a computed path',
    {
      'lettering.ts':
        "const name = './face' + '.ts'.trim(); export const { letter } = await import(/* @vite-ignore */ name);",
      'face.ts': "export const letter = () => 'serif';",
    },
    { 'face.ts': "export const letter = () => 'sans';" },
  ],
])('a master that reads %s is drawn on every run', async (_, master, change) => {
  const shop = workshop();
  await shop.build({ ...SOURCES, ...master });
  await shop.build({ ...SOURCES, ...master, ...change });
  expect(String(shop.read('sign'))).toBe('sans');
});

test('a recipe that names no tool is baked again when any code of its group changes', async () => {
  const shop = workshop();
  const unnamed = (encode: string): Files => ({
    ...SOURCES,
    'tool.ts': tool(encode).replace('tool: import.meta.url,', ''),
  });
  await shop.build(unnamed('text'));
  await shop.build(unnamed('text.toUpperCase()'));
  expect(String(shop.read('pie'))).toBe('APPLE');
});

test('a master that is edited, baked alone and put back is baked again', async () => {
  const shop = await cloned_shop();
  await shop.build(SHORT_SWORD, { names: ['arms/sword'] });
  expect(outcomes(await shop.build(SOURCES))).toEqual(['sword baked']);
});

test('a master that is saved during a build is not taken for what was drawn', async () => {
  const shop = workshop();
  // The first group to run saves a file of the second, which is loaded by then.
  const saver = `import { writeFileSync } from 'node:fs';
    const save = () => writeFileSync(new URL('../sword.ts', import.meta.url), "${SHORT_SWORD['sword.ts']}");
    export const JOBS = [{ name: 'save', outputs: [], prepare: () => ({ inputs: [save() ?? ''], bake: () => ({ contents: [] }) }) }];`;
  await shop.build({ ...SOURCES, 'groups/aardvark.ts': saver });
  expect(String(shop.read('sword'))).toBe('long');
  await shop.build(SHORT_SWORD);
  expect(String(shop.read('sword'))).toBe('short');
});

test('a check names the lock file when only that is out of date', async () => {
  const shop = await cloned_shop();
  const reworded = { ...SOURCES, 'sword.ts': "export const SWORD = ['long'].join();" };
  expect((await shop.build(reworded, { check: true })).changed).toEqual([shop.file('.checksums')]);
});

test.each([
  ['a merge conflict', (ours: string, theirs: string) => `<<<<<<< ours\n${ours}=======\n${theirs}>>>>>>> theirs\n`],
  ["the other branch's lines", (_: string, theirs: string) => theirs],
  ['rubbish', () => '\0\xff sword 12'],
])('a lock file that holds %s is mended', async (_, damage) => {
  const [ours, theirs] = [await cloned_shop(), workshop()];
  await theirs.build(SHORT_SWORD);
  ours.write('.checksums', damage(String(ours.read('.checksums')), String(theirs.read('.checksums'))));
  await ours.build(SHORT_SWORD);
  expect(String(ours.read('sword'))).toBe('short');
  expect(ours.read('.checksums')).toEqual(theirs.read('.checksums'));
});

test("a drawing that differs only by another platform's rounding is not baked again", async () => {
  const dot = (x: number, y: number) =>
    picture({ path: 'dot.png', size: [4, 4], draw: () => `<circle cx="${x}" cy="${y}" r="2"/>` });
  const shop = workshop();
  await shop.bake(dot(0.3, 0));
  expect((await shop.bake(dot(0.1 + 0.2, -Math.cos(Math.PI / 2)))).was_skipped).toBe(true);
  expect((await shop.bake(dot(0.300001, 0))).was_skipped).toBe(false);
});

test('a job may keep the files of an earlier bake, but not a hand edit', async () => {
  const lenient = (size: number) => ({
    ...json_file('list.json', () => size),
    prepare: () => ({ inputs: [`${size}`], bake: () => ({ contents: [Buffer.from(`${size}`)], matches: () => true }) }),
  });
  const shop = workshop();
  await shop.bake(lenient(1));
  expect(await shop.bake(lenient(2))).toEqual({ was_skipped: false, changed: [] });
  expect((await shop.bake(lenient(2))).was_skipped).toBe(true);
  shop.write('list.json', 'mine');
  expect((await shop.bake(lenient(2))).changed).toEqual(['list.json']);
});
