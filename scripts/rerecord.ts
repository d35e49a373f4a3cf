import { NpmCommand } from '../tools/cli/command.ts';
import { step } from '../tools/cli/index.ts';
import { BOTS, record_ends, SAVED } from '../tools/replay/released.ts';

export default new NpmCommand(
  'rerecord',
  'Plays the released replays with your content, and stores their new ends as those that tests/released/ expects.',
).action(async () => {
  const changes = await step('Playing the released replays', async () => [SAVED, BOTS].flatMap(record_ends));
  for (const change of changes) console.log(change);
  console.log(changes.length > 0 ? `Ends recorded again: ${changes.length}.` : 'Every released replay ends as it did.');
});
