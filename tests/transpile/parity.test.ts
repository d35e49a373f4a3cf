import { describe, expect, test } from 'vitest';
import { LANGUAGE, MODULES } from './cases/language.ts';
import { STOPPED } from './cases/stopped.ts';
import { case_program, outcome_on_node, outcomes_in_godot } from './programs.ts';
import { Sandbox } from './sandbox.ts';

const programs = Object.values(LANGUAGE).flat();
const sandbox = new Sandbox(
  Object.fromEntries(Object.entries(MODULES).map(([name, text]) => [`core/${name}.ts`, text])),
);
const outcomes = await outcomes_in_godot(
  [...programs, ...STOPPED.map(([text], index) => case_program(text, index))],
  sandbox,
);

describe.each(Object.entries(LANGUAGE))("Godot gives Node's result for %s", (_kind, texts) => {
  test.each(texts)('%#', (text) => {
    expect(outcomes[programs.indexOf(text)]).toEqual(outcome_on_node(text, MODULES));
  });
});

test.each(STOPPED.map(([text, error], index) => ({ text, error, index: programs.length + index })))(
  'Godot reports an error at the line of $text',
  ({ error, index }) => {
    expect(outcomes[index]).toEqual({ stopped: expect.stringMatching(error) });
    expect(outcomes[index]).toEqual({ stopped: expect.stringContaining(`ts-src/core/program_${index}.ts:3`) });
  },
);
