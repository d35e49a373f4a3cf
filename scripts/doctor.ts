import { examine } from '../tools/checks/doctor.ts';
import { NpmCommand, type JsonOption } from '../tools/cli/command.ts';
import { print_json } from '../tools/cli/index.ts';

export default new NpmCommand(
  'doctor',
  'Says what this computer has, what is missing and how to get it. It does not fetch Godot.',
)
  .json_option()
  .action(async (options: JsonOption) => {
    const findings = await examine();
    for (const { name, status, detail } of findings) console.log(`${status.padEnd(8)}${name.padEnd(10)}${detail}`);
    const is_ready = findings.every((finding) => finding.status !== 'missing');
    console.log(is_ready ? 'Ready: npm start' : 'Something is missing; see above.');
    if (options.json) print_json({ ready: is_ready, findings });
    return is_ready ? 0 : 1;
  });
