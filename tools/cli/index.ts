// `command.ts` is left out, so that only the entry points load commander.
export { user_path, whole_number } from './arguments.ts';
export { describe_error, UsageError, UserError } from './errors.ts';
export { note, print_json, Progress, seconds_since, step } from './progress.ts';
export { rename_with_retries } from './rename.ts';
export { in_scratch_folder } from './scratch_folder.ts';
