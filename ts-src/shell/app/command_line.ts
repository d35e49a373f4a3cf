import { GameArguments } from '../../core/launch/game_arguments';
import { LaunchOptions } from '../../core/launch/launch_options';
import { Routes } from '../../core/launch/routes';
import { ReplayReader } from '../../core/replay/replay_reader';
import { JsonFile } from '../files/json_file';
import { UserPaths } from '../files/user_paths';
import { RecordWrite } from '../session/record_write';

/** The game arguments, together with the files that they name. */
export class CommandLine {
  static readonly BAD_ARGUMENT_EXIT_CODE: int = 2;

  static read(words: PackedStringArray, routes: Routes): GameArguments {
    const list: string[] = [];
    for (const word of words) list.push(word);
    const parsed = new GameArguments(list);
    const options = parsed.options;
    options.replay_path = UserPaths.resolve(options.replay_path);
    if (options.record_path !== '')
      options.record_path = UserPaths.behind_links(UserPaths.resolve(options.record_path));
    options.trace_path = UserPaths.resolve(options.trace_path);
    options.hashes_path = UserPaths.resolve(options.hashes_path);
    if (parsed.problem === '' && options.replay_path !== '') CommandLine.read_replay(parsed, routes);
    parsed.check(routes);
    if (parsed.problem === '') parsed.problem = CommandLine.output_problem(options);
    return parsed;
  }

  private static read_replay(parsed: GameArguments, routes: Routes): void {
    const path = parsed.options.replay_path;
    const file = new JsonFile(path);
    const reader = new ReplayReader(file.value, routes);
    for (const warning of reader.warnings) printerr(`Note: ${path}: ${warning}`);
    const problem = file.problem === '' ? reader.problem : file.problem;
    if (problem === '') parsed.adopt_replay(reader.replay);
    else parsed.problem = `--replay: ${path}: ${problem}`;
  }

  /** Checks the output files at launch, so that a bad path does not waste a whole run. */
  private static output_problem(options: LaunchOptions): string {
    const flags: string[] = ['--record', '--trace', '--hashes'];
    const paths: string[] = [options.record_path, options.trace_path, options.hashes_path];
    for (const index of range(paths.length)) {
      const path = paths[index];
      if (path === '') continue;
      const is_taken = path === options.replay_path || paths.count(path) > 1;
      const cause = is_taken ? 'another argument names the same file' : UserPaths.write_problem(path);
      if (cause !== '') return `${flags[index]}: cannot write ${path}: ${cause}`;
    }
    const cause: string =
      options.record_path === '' ? '' : UserPaths.write_problem(RecordWrite.draft_of(options.record_path));
    return cause === '' ? '' : `--record: cannot write a draft beside ${options.record_path}: ${cause}`;
  }
}
