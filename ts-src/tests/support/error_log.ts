/** Collects the engine's errors and warnings, so that the case that caused one fails. */
export class TestErrorLog extends Logger {
  private entries: string[] = [];
  /** The engine logs from any thread. */
  private mutex: Mutex = new Mutex();

  _log_error(
    _function_name: string,
    file: string,
    line: int,
    code: string,
    rationale: string,
    _editor_notify: boolean,
    _error_type: int,
    _script_backtraces: ScriptBacktrace[],
  ): void {
    const message: string = rationale === '' ? code : rationale;
    this.mutex.lock();
    this.entries.push(`${message} (${file}:${line})`);
    this.mutex.unlock();
  }

  /** What was logged since the last call. */
  take(): string[] {
    this.mutex.lock();
    const taken: string[] = this.entries;
    this.entries = [];
    this.mutex.unlock();
    return taken;
  }
}
