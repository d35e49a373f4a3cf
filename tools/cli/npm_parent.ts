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
