import { CAMPAIGN_ROUTES } from '../tools/beatem_up/campaigns.ts';
import { NpmCommand } from '../tools/cli/command.ts';
import { show_path } from '../tools/paths.ts';
import { write_report } from '../tools/playtest/report.ts';
import { read_seeds, type SeedRange } from '../tools/playtest/seeds.ts';
import { damage_by_district, misses, TARGETS } from '../tools/playtest/targets.ts';
import { run_trial, type Trial } from '../tools/playtest/trial.ts';

export default new NpmCommand(
  'balance',
  "Holds each brawler campaign to its targets, and writes the playtest's report.",
)
  .choice('--mode <ROUTE>', 'One campaign, rather than all.', CAMPAIGN_ROUTES)
  .option('--seeds <A..B>', 'The seeds, both ends included.', '1..200')
  .action((options: { mode?: string; seeds: string }) => {
    const seeds = read_seeds(options.seeds);
    const routes = options.mode === undefined ? CAMPAIGN_ROUTES : [options.mode];
    return routes.map((mode) => count_misses(mode, seeds)).every((count) => count === 0) ? 0 : 1;
  });

function count_misses(mode: string, seeds: SeedRange): number {
  const trials: Trial[] = [];
  let count = 0;
  for (const target of TARGETS) {
    const { bot, difficulty, players } = target;
    const { summary } = run_trial({ mode, difficulty, players }, bot, seeds);
    const label = players === 1 ? difficulty : `${difficulty}, as a pair`;
    const missed = misses(target, summary);
    const outcome = `${summary.wins} of ${summary.runs} won, hearts lost ${damage_by_district(summary).join(', ')}`;
    console.log(`${missed.length === 0 ? 'ok  ' : 'FAIL'} ${mode}, ${bot}, ${label}: ${outcome}`);
    for (const miss of missed) console.log(`     ${miss}`);
    trials.push({ bot, difficulty: label, summary });
    count += missed.length;
  }
  console.log(`Report: ${show_path(write_report(mode, seeds, trials))}`);
  return count;
}
