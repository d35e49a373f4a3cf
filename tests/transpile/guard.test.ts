import { describe, expect, test } from 'vitest';
import { format_problem } from '../../tools/transpile/problems.ts';
import { REFUSED } from './cases/refused.ts';
import { case_source, HELPER_SOURCES, Sandbox } from './sandbox.ts';

const empty_class = (name: string, imports = '') => `${imports}\nexport class ${name} {}`;
const OWN = ['modes/a/content/', 'modes/a/rules/'];
/** Each folder, with the other folders that it may import. */
const MAY_IMPORT: Record<string, string[] | 'anything'> = {
  'core/': [],
  'stagecraft/': ['core/'],
  'shell/': ['core/', 'stagecraft/'],
  'tests/': 'anything',
  'studio/': 'anything',
  'editor/': 'anything',
  'modes/a/': ['core/', 'stagecraft/', 'shell/', ...OWN, 'modes/a/bot/', 'modes/a/view/'],
  'modes/a/content/': ['core/'],
  'modes/a/rules/': ['core/', 'modes/a/content/'],
  'modes/a/bot/': ['core/', ...OWN],
  'modes/a/view/': ['core/', 'stagecraft/', 'shell/', ...OWN],
  'modes/b/rules/': ['core/'],
  // The layout has none of these, though it has their names in other places.
  'rules/': ['core/'],
  'modes/a/tests/': ['core/'],
  'modes/a/core/': ['core/'],
};
const LAYERS = Object.keys(MAY_IMPORT);
const type_imports = (to_root: string) =>
  LAYERS.map((other, index) => `import type { Thing as Thing${index} } from '${to_root}${other}thing';`).join('\n');
const SIMULATION = "import type { Match } from '../simulation';";
/** Each source is refused at its second line. */
const AGAINST_THE_LAYOUT: [source: string, line: string, message: RegExp][] = [
  [
    'core/up.ts',
    "import type { Thing } from '../shell/thing';",
    /core\/ may not import shell\/\.\s+core\/ imports no other/,
  ],
  ['core/passed_on.ts', "export type { Thing } from '../shell/thing';", /core\/ may not import shell\//],
  ['core/all_passed_on.ts', "export * from '../shell/thing';", /core\/ may not import shell\//],
  ['core/inline.ts', "export type Other = import('../shell/thing').Thing;", /core\/ may not import shell\//],
  ['shell/hooked.ts', "import '../tests/thing';", /shell\/ may not import tests\/, which exports leave out/],
  ['shell/filmed.ts', "import '../studio/thing';", /shell\/ may not import studio\/, which exports leave out/],
  ['shell/staged.ts', "export class Staged { a = preload('res://tests/a.tscn'); }", /may not import tests\//],
  [
    'shell/eager.ts',
    "export class Eager { a = preload('res://modes/a/game.tscn'); }",
    /depends on the mode a.*manifest/s,
  ],
  ['shell/stray.ts', "import '../rules/thing';", /rules\/, which is not part of the layout.*Move that code to core/s],
  ['modes/b/rules/nosy.ts', "import '../../a/rules/thing';", /mode b depends on the mode a.*stagecraft/s],
  ['modes/a/bot/up.ts', SIMULATION, /may import only modes\/a\/rules\/, modes\/a\/content\/, core\//],
  ['modes/a/view/up.ts', SIMULATION, /modes\/a\/view\/ may not import modes\/a\/simulation\.ts/],
  ['modes/b/simulation.ts', 'export const NOW = Time.get_ticks_msec();', /Cannot find name 'Time'/],
];

const sandbox = new Sandbox({
  ...HELPER_SOURCES,
  'core/first.ts': empty_class('Twin'),
  'core/second.ts': empty_class('Twin'),
  'core/input.ts': empty_class('Input'),
  'core/outside.ts': empty_class('Outside', "import 'node:fs';"),
  'core/sorter.ts': '\nexport class Sorter { sort(): void {} }',

  'core/unparsed.ts': '\nexport class Unparsed { run( }',
  'modes/a/simulation.ts': `${type_imports('../../')}\nexport interface Match { id: int }`,
  'modes/a/game.ts': "import type { Match } from './simulation';",
  ...Object.fromEntries(AGAINST_THE_LAYOUT.map(([source, line]) => [source, `\n${line}`])),
});
const kinds = Object.entries(REFUSED).map(([kind, [cause, ...spellings]], kind_index) => {
  const cases = spellings.map((text, index) => ({ text, name: `Case${kind_index}x${index}` }));
  for (const { text, name } of cases) sandbox.write_source(`core/${name}.ts`, case_source(name, text));
  return { kind, cause, cases };
});
for (const layer of LAYERS) {
  sandbox.write_source(`${layer}thing.ts`, 'export interface Thing { id: int }');
  sandbox.write_source(`${layer}user.ts`, type_imports('../'.repeat(layer.split('/').length - 1)));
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

const imported_by = (source: string) =>
  LAYERS.filter((_layer, index) => problems_in(source).every(({ line }) => line !== index + 1));

test.each(LAYERS)('%s imports only the layers below it', (layer) => {
  const allowed = MAY_IMPORT[layer] === 'anything' ? LAYERS : [layer, ...MAY_IMPORT[layer]];
  expect(imported_by(`${layer}user.ts`).toSorted()).toEqual(allowed.toSorted());
});

test("a mode's simulation imports its pure layers, and its game imports the simulation", () => {
  expect(imported_by('modes/a/simulation.ts')).toEqual(['core/', ...OWN, 'modes/a/bot/']);
  expect(problems_in('modes/a/game.ts')).toEqual([]);
});

test.each(AGAINST_THE_LAYOUT)('%s is refused for %s', (source, _line, message) => {
  const on_line = problems_in(source).filter(({ line }) => line === 2);
  expect(on_line.map(format_problem).join('\n')).toMatch(message);
});

test.each([
  ['core/second.ts', /first\.ts also has a class named Twin/],
  ['core/input.ts', /engine already has/],

  ['core/unparsed.ts', /expected/],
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
