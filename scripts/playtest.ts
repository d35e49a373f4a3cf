import { NpmCommand, type JsonOption } from '../tools/cli/command.ts';
import { print_json, UsageError, whole_number } from '../tools/cli/index.ts';
import { show_path } from '../tools/paths.ts';
import { write_report } from '../tools/playtest/report.ts';
import { read_seeds } from '../tools/playtest/seeds.ts';
import { describe_summary } from '../tools/playtest/summary.ts';
import { run_trial, type Trial } from '../tools/playtest/trial.ts';
import { load_routes } from '../tools/routes.ts';
import { Bot } from '../ts-src/core/bot.ts';
import { ModeManifest } from '../ts-src/core/launch/mode_manifest.ts';
import { Routes } from '../ts-src/core/launch/routes.ts';
import { RunSetup } from '../ts-src/core/run_setup.ts';

const ALL = 'all';

interface Options extends JsonOption {
  mode: string;
  bot: string;
  seeds: string;
  difficulty: string;
  players: string;
  start?: string;
}

export default new NpmCommand(
  'playtest',
  'Lets a bot play a game on Node, once for each seed and with no retry, and plots it. Fails if a run gets stuck.',
)
  .requiredOption('--mode <ROUTE>', 'The game, such as code_city_brawl. Required.')
  .choice('--bot <B>', 'Who plays.', [...Bot.NAMES, ALL], 'expert')
  .option('--seeds <A..B>', 'The seeds, both ends included.', '1..20')
  .choice('--difficulty <D>', 'How hard.', [...Routes.DIFFICULTIES, ALL], 'normal')
  .option('--players <N>', 'How many bots play together.', '1')
  .option('--start <STAGE[-ENCOUNTER]>', 'Where each run begins.')
  .json_option()
  .action((options: Options) => {
    const setup = new RunSetup();
    setup.mode = options.mode.trim().toLowerCase();
    const difficulties = options.difficulty === ALL ? Routes.DIFFICULTIES : [options.difficulty];
    setup.difficulty = difficulties[0];
    setup.players = whole_number('--players', options.players, 1, ModeManifest.MAX_PLAYERS);
    setup.start = options.start?.trim() ?? '';
    const refusal = load_routes().refusal(setup);
    if (refusal !== '') throw new UsageError(`--${refusal}`);

    const seeds = read_seeds(options.seeds);
    const bots = options.bot === ALL ? Bot.NAMES : [options.bot];
    const trials = bots.flatMap((bot) =>
      difficulties.map((difficulty) => run_trial({ ...setup, difficulty }, bot, seeds)),
    );

    for (const { bot, difficulty, summary } of trials) {
      console.log(`The ${bot} bot on ${setup.mode}, ${difficulty}, seeds ${seeds.first}..${seeds.last}`);
      console.log(describe_summary(summary));
    }
    console.log(`Report           ${show_path(write_report(setup.mode, seeds, trials))}`);
    if (options.json) print_json({ mode: setup.mode, ...as_json(trials) });
    return trials.every(({ summary }) => summary.stuck === 0) ? 0 : 1;
  });

/** A single trial's results, or the totals of several trials with a list of each. */
function as_json(trials: Trial[]): object {
  const each = trials.map(({ bot, difficulty, summary }) => ({ bot, difficulty, ...summary }));
  if (each.length === 1) return each[0];
  const total = (field: 'runs' | 'wins' | 'stuck'): number => each.reduce((sum, trial) => sum + trial[field], 0);
  return { runs: total('runs'), wins: total('wins'), stuck: total('stuck'), trials: each };
}
