import { NpmCommand } from '../tools/cli/command.ts';
import { note } from '../tools/cli/index.ts';
import { recheck_project } from '../tools/workflow/check_project.ts';
import { watch_scripts } from '../tools/workflow/watch.ts';

export default new NpmCommand('dev', 'Transpiles ts-src/, and again after each save.').action(async () => {
  await watch_scripts({ on_build: recheck_project });
  note('Watching ts-src/ and the scenes. Press Ctrl+C to stop.');
});
