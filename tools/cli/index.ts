export { whole_number } from './arguments.ts';
export { JSON_OPTION, print_json, run_command, user_path } from './command.ts';
export { describe_error, UsageError, UserError } from './errors.ts';
export { stop_with_npm } from './npm_parent.ts';
export { note, Progress, seconds_since, step } from './progress.ts';
export { rename_with_retries } from './rename.ts';
export { in_scratch_folder } from './scratch_folder.ts';
