import { spawnSync } from 'node:child_process';
import { UserError } from '../cli/index.ts';
import { ROOT } from '../paths.ts';

function list_from_git(args: string[], root: string): string[] {
  const { status, stdout, stderr, error } = spawnSync('git', [...args, '-z'], { cwd: root, encoding: 'utf8' });
  if (status === 0) return stdout.split('\0').filter(Boolean);
  const cause = error?.message ?? stderr.trim().split('\n')[0];
  throw new UserError(`--changed needs git and a commit to compare with. git says: ${cause}`);
}

/** Every file that differs from the last commit, staged or not. A renamed one is there under both names. */
export function uncommitted_files(root: string = ROOT): string[] {
  return [
    ...list_from_git(['diff', 'HEAD', '--name-only', '--no-renames', '--relative'], root),
    ...list_from_git(['ls-files', '--others', '--exclude-standard'], root),
  ].toSorted();
}
