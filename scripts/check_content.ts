import { NpmCommand } from '../tools/cli/command.ts';
import { check_content } from '../tools/content/check.ts';

export default new NpmCommand('check:content', "Names every fault in the games' content.").action(() =>
  check_content(),
);
