import fs from 'node:fs';
import path from 'node:path';
import { NpmCommand, type JsonOption } from '../tools/cli/command.ts';
import { describe_error, note, print_json, step, UsageError, user_path } from '../tools/cli/index.ts';
import { describe_end } from '../tools/godot/play.ts';
import { start_run } from '../tools/modes.ts';
import {
  type Playback,
  describe_difference,
  describe_divergence,
  diverged,
  end_of,
  first_difference,
  play_on_godot,
  play_on_node,
  read_replay_file,
} from '../tools/replay/index.ts';

async function prepare_and_play_on_godot(file: string, with_hashes: boolean): Promise<Playback> {
  // The transpiler takes a second to load, which a run on Node alone should not pay.
  const { prepare_project } = await import('../tools/workflow/prepare.ts');
  await prepare_project();
  return step('Playing in Godot', () => play_on_godot(file, with_hashes));
}

function write_trace(file: string, trace: string): void {
  try {
    fs.writeFileSync(file, trace);
  } catch (error) {
    const cause = fs.existsSync(path.dirname(file)) ? describe_error(error) : 'its folder does not exist';
    throw new UsageError(`--trace: cannot write ${file}: ${cause}`);
  }
}

interface Options extends JsonOption {
  runtime: 'node' | 'godot' | 'both';
  trace?: string;
}

export default new NpmCommand('replay', 'Plays a replay with no window, and prints how it ends.')
  .argument('<FILE>')
  .choice(
    '--runtime <WHERE>',
    'Where to play it. "both" names the first tick at which the two differ.',
    ['node', 'godot', 'both'],
    'node',
  )
  .option('--trace <FILE>', "Write the run's events as JSON Lines.")
  .json_option()
  .notes('docs/code/commands.md describes replays and traces.')
  .action(async (typed_path: string, options: Options) => {
    const file = user_path(typed_path);
    const trace_file = options.trace === undefined ? undefined : user_path(options.trace);
    if (trace_file === file) throw new UsageError(`--trace: ${file} is the replay itself.`);
    const { replay, warnings } = read_replay_file(file);
    const { simulation } = start_run(replay.setup);
    const rules_warning = replay.rules_warning(simulation.rules_version());
    for (const warning of [...warnings, rules_warning].filter(Boolean)) console.error(`Warning: ${file}: ${warning}`);

    const compares = options.runtime === 'both';
    const playbacks: Playback[] = [];
    if (options.runtime !== 'godot') playbacks.push(play_on_node(replay, simulation, compares));
    if (options.runtime !== 'node') playbacks.push(await prepare_and_play_on_godot(file, compares));
    if (trace_file !== undefined) write_trace(trace_file, playbacks[0].trace);

    const end = end_of(playbacks[0]);
    const difference = compares ? first_difference(playbacks[0], playbacks[1]) : null;
    console.log(describe_end(end));
    const has_diverged = diverged(playbacks[0]);
    if (has_diverged) console.error(`${file}: ${describe_divergence(replay, end.tick)}`);
    else if (replay.result !== '' && replay.result !== end.result)
      note(`When it was recorded, the result was ${replay.result}.`);
    if (difference) console.error(describe_difference(difference));
    else if (compares) console.log(`Node and Godot agree on all ${end.tick} ticks.`);
    const recorded = replay.has_score() ? { result: replay.result, ticks: replay.ticks, score: replay.score } : null;
    const summary = {
      result: end.result,
      ticks: end.tick,
      score: end.score,
      hash: end.hash,
      ...(has_diverged && { diverged_at: end.tick, recorded }),
      ...(compares && { first_difference: difference }),
    };
    if (options.json) print_json(summary);
    return difference || has_diverged ? 1 : 0;
  });
