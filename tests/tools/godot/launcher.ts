import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { ROOT } from '../../../tools/paths.ts';

/** Starts a command as a terminal does, in a process group of its own. A concurrent test passes its own hook. */
export function start_job(command: string[], env: NodeJS.ProcessEnv, cwd = ROOT, on_finished = onTestFinished) {
  const options = { cwd, env: { ...process.env, INIT_CWD: undefined, ...env }, detached: true };
  const child = spawn(command[0], command.slice(1), options);
  on_finished(() => void child.kill('SIGKILL'));
  const ended = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]).then(
    ([[exit_code], stdout, stderr]) => ({ exit_code, stdout, stderr }),
  );
  return { child, ended, press_ctrl_c: () => process.kill(-child.pid!, 'SIGINT') };
}

/** Runs a script that imports the tools. It needs a process of its own, since they look for Godot only once. */
export function start_script(script: string, env: NodeJS.ProcessEnv, on_finished = onTestFinished) {
  return start_job(
    [process.execPath, '--import', 'tsx', '--input-type=module', '--eval', script],
    env,
    ROOT,
    on_finished,
  );
}

/** `npm start` after its build. */
export function start_game(args: string[], env: NodeJS.ProcessEnv, on_finished = onTestFinished) {
  const script = `
    import { play } from './tools/godot/play.ts';
    process.exitCode = await play(${JSON.stringify(args)});`;
  return start_script(script, env, on_finished);
}
