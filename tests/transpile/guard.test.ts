import { describe, expect, test } from 'vitest';
import { format_problem } from '../../tools/transpile/problems.ts';
import { REFUSED } from './cases/refused.ts';
import { case_source, HELPER_SOURCES, Sandbox } from './sandbox.ts';

const empty_class = (name: string, imports = '') => `${imports}\nexport class ${name} {}`;
const LAYERS = [
  'core',
  'shell',
  'tests',
  'modes/a',
  'modes/a/content',
  'modes/a/rules',
  'modes/a/bot',
  'modes/a/view',
  'modes/b/rules',
];
const MAY_IMPORT: Record<string, string[]> = {
  core: [],
  shell: ['core'],
  tests: LAYERS,
  'modes/a': ['core', 'shell', 'modes/a/content', 'modes/a/rules', 'modes/a/bot', 'modes/a/view'],
  'modes/a/content': ['core'],
  'modes/a/rules': ['core', 'modes/a/content'],
  'modes/a/bot': ['core', 'modes/a/content', 'modes/a/rules'],
  'modes/a/view': ['core', 'shell', 'modes/a/content', 'modes/a/rules'],
  'modes/b/rules': ['core'],
};

const sandbox = new Sandbox({
  ...HELPER_SOURCES,
  'core/first.ts': empty_class('Twin'),
  'core/second.ts': empty_class('Twin'),
  'core/input.ts': empty_class('Input'),
  'core/outside.ts': empty_class('Outside', "import 'node:fs';"),
  'core/sorter.ts': '\nexport class Sorter { sort(): void {} }',

  'core/unparsed.ts': '\nexport class Unparsed { run( }',
  'shell/eager.ts': "export class Eager extends Node {\n  scene = preload('res://modes/a/game.tscn');\n}",
});
const kinds = Object.entries(REFUSED).map(([kind, [cause, ...spellings]], kind_index) => {
  const cases = spellings.map((text, index) => ({ text, name: `Case${kind_index}x${index}` }));
  for (const { text, name } of cases) sandbox.write_source(`core/${name}.ts`, case_source(name, text));
  return { kind, cause, cases };
});
for (const layer of LAYERS) {
  const to_root = '../'.repeat(layer.split('/').length);
  sandbox.write_source(`${layer}/thing.ts`, 'export interface Thing { id: int }');
  const imports = LAYERS.map(
    (other, index) => `import type { Thing as Thing${index} } from '${to_root}${other}/thing';`,
  );
  sandbox.write_source(`${layer}/user.ts`, imports.join('\n'));
}
const problems = await sandbox.problems();
const problems_in = (source: string) => problems.filter(({ file }) => file === `ts-src/${source}`);

describe.each(kinds)('the guard refuses $kind', ({ cause, cases }) => {
  test.each(cases)('$text', ({ name }) => {
    const found = problems_in(`core/${name}.ts`);
    expect(found.map(format_problem).join('\n')).toMatch(cause);
    expect(() => sandbox.script(`core/${name}.gd`)).toThrow('ENOENT');
  });
});

test.each(LAYERS)('%s imports only the layers below it', (layer) => {
  const refused = problems_in(`${layer}/user.ts`).map(({ line }) => LAYERS[line - 1]);
  expect(refused).toEqual(LAYERS.filter((other) => other !== layer && !MAY_IMPORT[layer].includes(other)));
});

test.each([
  ['core/second.ts', /first\.ts also has a class named Twin/],
  ['core/input.ts', /engine already has/],

  ['core/unparsed.ts', /expected/],
  ['shell/eager.ts', /depends on the mode a/],
])('%s is refused at its second line', (source, cause) => {
  expect(problems_in(source)[0]).toMatchObject({ line: 2, cause: expect.stringMatching(cause) });
});

test("a method may have the name of one of a Dictionary's", () => {
  expect(problems_in('core/sorter.ts')).toEqual([]);
});

test('game code imports nothing from outside ts-src', () => {
  expect(problems_in('core/outside.ts')).toMatchObject([{ line: 1, cause: expect.stringMatching(/outside ts-src/) }]);
});

test('no message leaves the reader to guess, or speaks of settings that the build ignores', () => {
  expect(problems.map(format_problem).filter((text) => /Mend the type|\blib\b|tsconfig/.test(text))).toEqual([]);
});

test('every problem comes with a remedy', () => {
  expect(problems.filter(({ remedy }) => !/\w.*\.$/.test(remedy))).toEqual([]);
});
