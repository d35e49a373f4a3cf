import { describe, expect, test } from 'vitest';
import { ACCEPTED } from './cases/accepted.ts';
import { LIBRARY } from './cases/library.ts';
import { UNTYPED } from './cases/untyped.ts';
import { case_program, outcome_on_node, outcomes_in_godot } from './programs.ts';

const kinds = [...Object.entries(ACCEPTED), ...Object.entries(LIBRARY)];
const cases = kinds.flatMap(([, texts]) => texts);
const programs = cases.map(case_program);
const outcomes = await outcomes_in_godot([...programs, ...UNTYPED]);

describe.each(kinds)("Godot gives Node's result for %s", (_kind, texts) => {
  test.each(texts)('%s', (text) => {
    const index = cases.indexOf(text);
    expect(outcomes[index]).toEqual(outcome_on_node(programs[index]));
  });
});

test.each(UNTYPED)("Godot gives Node's result for %s", (text) => {
  expect(outcomes[programs.length + UNTYPED.indexOf(text)]).toEqual(outcome_on_node(text));
});
