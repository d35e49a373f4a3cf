// Each starter that is played by pointing, in a copy of the repository. `scaffolds.slow.test.ts` has the catcher.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { read_text } from '../../tools/text_file.ts';
import { repository_copy } from '../support/repository_copy.ts';
import { write_file } from '../support/scratch.ts';

const RECORD_THE_EXPERT = `
  import { record_bot } from './tools/replay/index.ts';
  import { ReplayWriter } from './ts-src/core/replay/replay_writer.ts';
  import { RunSetup } from './ts-src/core/run_setup.ts';
  console.log(ReplayWriter.to_text(record_bot(Object.assign(new RunSetup(), { mode: 'wide' }), 'expert')));`;

const json_in = (output: string) => JSON.parse(output.match(/^\{.*/m)![0]);

describe.each([
  ['board', 'Match-3 puzzle'],
  ['cards', 'Roguelike deckbuilder'],
])('the %s starter', (starter, genre) => {
  const { folder, run } = repository_copy();

  function scaffold(id: string, orientation: string, ...options: string[]): string {
    const concept = { genre, core_loop: 'Win.', mechanics: ['score'], art_direction: 'forest' };
    const manifest = { id, title: `The "${orientation}" one`, status: 'concept', build: { orientation }, concept };
    write_file(path.join(folder, `${id}.json`), JSON.stringify(manifest));
    return run('new_mode', `${id}.json`, ...options);
  }

  test('is chosen by its genre, and builds in landscape and in portrait', () => {
    expect(json_in(scaffold('wide', 'landscape', '--no-build', '--json')).starter).toBe(starter);
    expect(scaffold('a_tall_one_with_the_longest_id_2', 'portrait')).toMatch(
      `Starter          ${starter}, from the genre`,
    );
    expect(run('build', '--check')).toContain('Every script matches its source.');
  });

  test('passes lint with no edit', () => {
    expect(run('lint')).toContain('Found 0 warnings and 0 errors');
  });

  test.each(['wide', 'a_tall_one_with_the_longest_id_2'])('passes the three suites of %s', (id) => {
    const output = run('test_godot', `${id}_selftest`, `${id}_uitest`, `${id}_playtest`, '--verbose');
    expect(output.match(/^[A-Z]+TEST OK$/gm)?.toSorted()).toEqual(['PLAYTEST OK', 'SELFTEST OK', 'UITEST OK']);
  });

  test('rewards skill, on Node', () => {
    const { stuck, trials } = json_in(run('playtest', '--mode', 'wide', '--bot', 'all', '--json'));
    const [expert, , novice, masher] = trials.map((trial) => trial.wins);
    expect(stuck).toBe(0);
    expect(expert).toBeGreaterThan(Math.max(novice, 15));
    expect(masher).toBeLessThan(Math.min(novice, 6));
  });

  test("has a replay that holds the expert's taps, and plays alike on Node and in Godot", () => {
    const node_options = ['--import', 'tsx', '--input-type', 'module', '--eval', RECORD_THE_EXPERT];
    const replay = execFileSync(process.execPath, node_options, { cwd: folder, encoding: 'utf8' });
    expect(replay).toMatch(/\[3, "at \d+,\d+"\]/);
    write_file(path.join(folder, 'run.json'), replay);
    const played = json_in(run('replay', 'run.json', '--runtime', 'both', '--trace', 'run.jsonl', '--json'));
    const { result, ticks, score } = JSON.parse(replay);
    expect(played).toMatchObject({ result, ticks, score, first_difference: null });
    expect(read_text(path.join(folder, 'run.jsonl'))).toContain('"type":"pointer","seat":0,"action":"down"');
  });
});
