// `fixtures/` holds what release 7d55fdc wrote: one player's files, and its bots' runs. The arcade itself never records
// them again; `npm run rerecord` is for a maker whose own content changes them.
import { BOTS, read_runs, SAVED } from '../../tools/replay/released.ts';

export { FIXTURES, outcome } from '../../tools/replay/released.ts';

export const SAVED_RUNS = read_runs(SAVED);
export const BOT_RUNS = read_runs(BOTS);

export const CHANGED_RUN = [
  'A released replay now plays out differently, because content or a rule has changed.',
  'If you changed your own game on purpose, run "npm run rerecord" and commit the new ends.',
  "To keep players' old replays as they are, raise RULES_VERSION and put the difference in the game's revisions instead",
].join('\n');
