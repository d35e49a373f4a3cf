import { NpmCommand } from '../tools/cli/command.ts';
import { check_content } from '../tools/content/check.ts';
import { report_build } from '../tools/workflow/build_report.ts';

export default new NpmCommand('check:content', "Names every fault in the games' content.").action(() =>
  check_content().catch((error: unknown) => {
    report_build(error);
    throw error;
  }),
);
