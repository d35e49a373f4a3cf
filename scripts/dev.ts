import { note, run_command } from '../tools/cli/index.ts';
import { recheck_content } from '../tools/content/check.ts';
import { watch_scripts } from '../tools/workflow/watch.ts';

await run_command({ name: 'dev', summary: 'Transpiles ts-src/, and again after each save.' }, async () => {
  await watch_scripts({ on_build: recheck_content });
  note('Watching ts-src/ and the scenes. Press Ctrl+C to stop.');
});
