// Has Godot load scripts. Its analyser knows things that the typings do not say, such as which ints are enums.
import fs from 'node:fs';
import path from 'node:path';
import { in_scratch_folder, UserError } from '../cli/index.ts';
import { describe_failure, run_godot } from '../godot/run.ts';
import { CACHE_DIR } from '../paths.ts';
import { digest } from '../project/digest.ts';
import { read_text, write_text } from '../text_file.ts';
import { LOAD_CHECK_SOURCE, own_source_file } from './library.ts';
import type { Problem } from './problems.ts';
import type { Session } from './session.ts';

const TIMEOUT_SECONDS = 120;
const SCRIPT_ERROR =
  /^SCRIPT ERROR: (?:\w+ Error: )?(.*?)(?: \(Warning treated as error\.\))?\n\s+at: .*?\((.+\.ts):(\d+)\)/;
/** What Godot says of a script only because another one that it uses has an error. */
const KNOCK_ON = /depended scripts|Could not (resolve|parse|preload resource script)|because of a parser error/;
const REMEDY = "Godot's own types differ from the typings here. Write it another way, such as through a typed local.";

/** The checker is cached: converting it loads Godot's typings, which an edit of pure code does not need. */
async function checker_script(session: Session): Promise<string> {
  const version = digest(session.tool, read_text(own_source_file(LOAD_CHECK_SOURCE)));
  const file = path.join(CACHE_DIR, 'load_check', `${version}.gd`);
  if (!fs.existsSync(file)) write_text(file, (await session.compiler()).load_checker());
  return file;
}

/** The errors in these scripts, at their TypeScript lines. */
export async function find_load_errors(session: Session, scripts: string[]): Promise<Problem[]> {
  const checker = await checker_script(session);
  const run = await in_scratch_folder((scratch) => {
    const list = path.join(scratch, 'scripts.txt');
    fs.writeFileSync(list, scripts.map((script) => `res://${script}`).join('\n'));
    return run_godot(['--script', checker, '--', list], {
      root: session.folders.root,
      timeout_seconds: TIMEOUT_SECONDS,
    });
  });
  if (run.exit_code !== 0) throw new UserError(`Godot could not load the new scripts.\n${describe_failure(run)}`);
  const errors = run.problems.flatMap((report) => {
    const [, message, file, line] = SCRIPT_ERROR.exec(report) ?? [];
    return file ? [{ file, line: Number(line), cause: `Godot cannot load this: ${message}`, remedy: REMEDY }] : [];
  });
  const causes = errors.filter(({ cause }) => !KNOCK_ON.test(cause));
  // Godot's later messages for a line only restate its first.
  return (causes.length > 0 ? causes : errors).filter(
    (error, index, all) => all.findIndex(({ file, line }) => file === error.file && line === error.line) === index,
  );
}
