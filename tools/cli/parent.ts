const CHECK_MS = 250;

/**
 * npm passes SIGTERM only to the shell that runs the script, and Debian's shell dies without passing it on. So under
 * npm, a process that loses its parent sends itself the signal.
 */
export function stop_with_npm(): void {
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  const timer = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(timer);
    process.kill(process.pid, 'SIGTERM');
  }, CHECK_MS).unref();
}

/**
 * The editor's dock can only kill a process, which would leave its engines running. So it writes to stdin to stop a
 * command, and an editor that crashes closes it.
 */
export function stop_with_stdin(): void {
  if (!process.env.HOPPY_STOP_WITH_STDIN) return;
  // This process's own children have no stdin.
  delete process.env.HOPPY_STOP_WITH_STDIN;
  const stop = (): void => void process.kill(process.pid, 'SIGTERM');
  process.stdin.on('data', stop).on('end', stop).unref();
}
