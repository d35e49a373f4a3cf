import { run_command } from '../tools/cli/index.ts';
import { check_content } from '../tools/content/check.ts';

await run_command({ name: 'check:content', summary: "Names every fault in the games' content." }, check_content);
