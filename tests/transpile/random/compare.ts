import { isDeepStrictEqual } from 'node:util';
import { scratch_folder } from '../../support/scratch.ts';
import { outcome_on_node, outcomes_in_godot } from '../programs.ts';
import { Sandbox } from '../sandbox.ts';
import { random_program } from './program.ts';

/** Else the comparison could pass by refusing everything. */
const LEAST_SHARE_RIGHT = 0.95;
/** What the run-time library says when it stops a program on purpose. Any other error is the build's fault. */
const OWN_STOP = /^ERROR: .*\n\s+at: push_error/;

/** A line for each program that gives another result in Godot, fails to load or stops by accident. */
export async function faults_among(first_seed: number, count: number) {
  const texts = Array.from({ length: count }, (_, index) => random_program(first_seed + index));
  const outcomes = await outcomes_in_godot(texts, new Sandbox({}, { root: scratch_folder() }));
  const faults = outcomes.flatMap((outcome, index) => {
    if ('refused' in outcome || ('stopped' in outcome && OWN_STOP.test(outcome.stopped))) return [];
    const on_node = outcome_on_node(texts[index]);
    if (isDeepStrictEqual(outcome, on_node)) return [];
    return [
      `Seed ${first_seed + index}:\n${texts[index]}\nGodot: ${JSON.stringify(outcome)}\nNode: ${JSON.stringify(on_node)}`,
    ];
  });
  const compared = outcomes.filter((outcome) => 'result' in outcome).length;
  return compared >= count * LEAST_SHARE_RIGHT
    ? faults
    : [...faults, `Only ${compared} of ${count} programs ran to their end.`];
}
