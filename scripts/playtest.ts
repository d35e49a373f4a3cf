import '../tools/runtime/godot_globals.ts';
import { JSON_OPTION, print_json, Progress, run_command, UsageError, whole_number } from '../tools/cli/index.ts';
import { play_bot_run } from '../tools/playtest/bot_run.ts';
import { read_seeds } from '../tools/playtest/seeds.ts';
import { describe_summary, Tally } from '../tools/playtest/summary.ts';
import { load_routes } from '../tools/replay/routes.ts';
import { Bot } from '../ts-src/core/bot.ts';
import { ModeManifest } from '../ts-src/core/launch/mode_manifest.ts';
import { Routes } from '../ts-src/core/launch/routes.ts';
import { RunSetup } from '../ts-src/core/run_setup.ts';

await run_command(
  {
    name: 'playtest',
    summary: 'Lets a bot play a game on Node, once for each seed and with no retry. Fails if a run gets stuck.',
    options: {
      mode: { type: 'string', value: 'ROUTE', required: true, help: 'The game, such as code_city_brawl.' },
      bot: { type: 'string', value: 'B', choices: Bot.NAMES, default: 'expert', help: 'Who plays.' },
      seeds: { type: 'string', value: 'A..B', default: '1..20', help: 'The seeds, both ends included.' },
      difficulty: { type: 'string', value: 'D', choices: Routes.DIFFICULTIES, default: 'normal', help: 'How hard.' },
      players: { type: 'string', value: 'N', default: '1', help: 'How many bots play together.' },
      start: { type: 'string', value: 'DISTRICT-ENCOUNTER', help: 'Where each run begins.' },
      json: JSON_OPTION,
    },
  },
  ({ options }) => {
    const setup = new RunSetup();
    setup.mode = options.mode.trim().toLowerCase();
    setup.difficulty = options.difficulty;
    setup.players = whole_number('--players', options.players, 1, ModeManifest.MAX_PLAYERS);
    setup.start = options.start?.trim() ?? '';
    const refusal = load_routes().refusal(setup);
    if (refusal !== '') throw new UsageError(`--${refusal}`);

    const { first, last } = read_seeds(options.seeds);
    const progress = new Progress('Playing', last - first + 1, 'runs');
    const tally = new Tally();
    for (let seed = first; seed <= last; seed++) {
      setup.run_seed = seed;
      tally.add(play_bot_run(setup, options.bot));
      progress.advance();
    }

    const summary = tally.summary();
    console.log(`The ${options.bot} bot on ${setup.mode}, ${setup.difficulty}, seeds ${first}..${last}`);
    console.log(describe_summary(summary));
    if (options.json) print_json({ mode: setup.mode, bot: options.bot, difficulty: setup.difficulty, ...summary });
    return summary.stuck === 0 ? 0 : 1;
  },
);
