import os from 'node:os';

/** Windows ends a crashed process with a status code from here up, such as 0xC0000005 for a bad memory access. */
const FIRST_WINDOWS_FAULT = 0xc0000000;
const FAULT_SIGNALS = ['SIGSEGV', 'SIGBUS', 'SIGABRT', 'SIGILL', 'SIGFPE', 'SIGTRAP'];

/** The exit code that a shell gives a process which the signal ended. */
export function exit_code_for(signal: NodeJS.Signals): number {
  return 128 + os.constants.signals[signal];
}

/** What happened to a process that did not exit by itself, as the end of a sentence about it. */
export function describe_crash(exit_code: number): string | undefined {
  if (exit_code >= FIRST_WINDOWS_FAULT) return `crashed (status 0x${exit_code.toString(16).toUpperCase()})`;
  const signal = (Object.keys(os.constants.signals) as NodeJS.Signals[]).find(
    (name) => exit_code_for(name) === exit_code,
  );
  if (!signal) return undefined;
  return `${FAULT_SIGNALS.includes(signal) ? 'crashed' : 'was killed'} (${signal}, exit code ${exit_code})`;
}
