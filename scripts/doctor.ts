import { examine } from '../tools/checks/doctor.ts';
import { describe_export } from '../tools/checks/doctor_exports.ts';
import { NpmCommand, type JsonOption } from '../tools/cli/command.ts';
import { print_json } from '../tools/cli/index.ts';

export default new NpmCommand(
  'doctor',
  'Says what this computer lacks to play and for each export, and how to get it. It fetches neither Godot nor its tools.',
)
  .json_option()
  .action(async (options: JsonOption) => {
    const report = await examine();
    for (const { name, status, detail } of report.findings)
      console.log(`${status.padEnd(8)}${name.padEnd(10)}${detail}`);
    console.log(`\nExports, which playing does not need:\n${report.exports.map(describe_export).join('\n')}\n`);
    console.log(report.ready ? 'Ready: npm start' : 'Something is missing; see above.');
    if (options.json) print_json(report);
    return report.ready ? 0 : 1;
  });
