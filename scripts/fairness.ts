import { CAMPAIGN_ROUTES } from '../tools/beatem_up/campaigns.ts';
import { NpmCommand, type JsonOption } from '../tools/cli/command.ts';
import { print_json, Progress } from '../tools/cli/index.ts';
import { audit_run, is_unfair, type AuditedHit } from '../tools/fairness/audit.ts';
import { read_seeds } from '../tools/playtest/seeds.ts';
import { Bot } from '../ts-src/core/bot.ts';
import { RunSetup } from '../ts-src/core/run_setup.ts';

export default new NpmCommand(
  'fairness',
  'Checks that every hit that a bot takes on Normal was announced on screen, and could have been escaped.',
)
  .choice('--mode <ROUTE>', 'One campaign, rather than all.', CAMPAIGN_ROUTES)
  .choice('--bot <B>', 'Who plays.', Bot.NAMES, 'average')
  .option('--seeds <A..B>', 'The seeds, both ends included.', '1..200')
  .json_option()
  .action((options: JsonOption & { mode?: string; bot: string; seeds: string }) => {
    const { first, last } = read_seeds(options.seeds);
    const hits: (AuditedHit & { mode: string })[] = [];
    for (const mode of options.mode === undefined ? CAMPAIGN_ROUTES : [options.mode]) {
      const progress = new Progress(mode, last - first + 1, 'runs');
      for (let run_seed = first; run_seed <= last; run_seed++) {
        const setup = Object.assign(new RunSetup(), { mode, run_seed });
        for (const hit of audit_run(setup, options.bot)) hits.push({ mode, ...hit });
        progress.advance();
      }
    }
    const unfair = hits.filter(is_unfair);
    const busy = hits.filter((hit) => hit.verdict === 'busy').length;
    for (const hit of unfair)
      console.log(`${hit.mode}, seed ${hit.seed}, tick ${hit.tick}: ${hit.by} was ${hit.verdict}`);
    console.log(`${hits.length} hits: ${unfair.length} unfair, and ${busy} with no escape for a player who was busy.`);
    if (options.json) print_json({ hits: hits.length, busy, unfair });
    return unfair.length === 0 ? 0 : 1;
  });
