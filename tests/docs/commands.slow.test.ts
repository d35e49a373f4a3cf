import { expect, test } from 'vitest';
import { load_commands } from '../support/commands.ts';
import { code_spans, tables_of } from './manual.ts';

const commands = await load_commands();

test('the table of commands lists exactly the npm scripts, each with exactly its options', () => {
  const [rows] = tables_of('docs/code/commands.md', 'Command');
  const listed = rows.flatMap(([usages, options]) =>
    code_spans(usages).map((usage) => [/^npm (?:run )?(\S+)/.exec(usage)![1], code_spans(options).toSorted()]),
  );
  const actual = [...commands].map(([name, command]) => [name, command.options.map(({ long }) => long).toSorted()]);
  expect(Object.fromEntries(listed)).toEqual(Object.fromEntries(actual));
});
