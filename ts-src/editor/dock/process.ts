/** Runs one program at a time, and reports its output line by line. The program ends when the editor does. */
@tool
export class DockProcess extends Node {
  /** The exit code of a program that was stopped, or could not be started. */
  static readonly STOPPED: int = -1;
  private static readonly CHUNK_BYTES: int = 65536;
  private static readonly NEWLINE: int = 10;

  printed = gd.signal<[line: string, is_stderr: boolean]>();
  ended = gd.signal<[exit_code: int]>();

  protected pid: int = 0;
  /** Its stdin and stdout, then its stderr. */
  protected pipes: FileAccess[] = [];
  protected is_stopping: boolean = false;
  /** Each pipe's last line, while it is incomplete. */
  private rests: PackedByteArray[] = [];

  _ready(): void {
    this.set_process(false);
  }

  _process(_delta: float): void {
    const has_ended = !OS.is_process_running(this.pid);
    for (const index of range(this.pipes.length)) this.read(index);
    if (has_ended) this.end(this.is_stopping ? DockProcess.STOPPED : OS.get_process_exit_code(this.pid));
  }

  /** Not on leaving the tree, which a dock does whenever it is moved. */
  _notification(what: int): void {
    if (what === GodotObject.NOTIFICATION_PREDELETE && this.is_running()) this.interrupt();
  }

  is_running(): boolean {
    return this.pid !== 0;
  }

  start(program: string, args: string[]): void {
    const child = OS.execute_with_pipe(program, args, false);
    if (child.is_empty()) {
      this.printed.emit(`${program} could not be started.`, true);
      this.ended.emit(DockProcess.STOPPED);
      return;
    }
    this.pid = child.get('pid') as int;
    this.pipes = [child.get('stdio') as FileAccess, child.get('stderr') as FileAccess];
    this.rests = [PackedByteArray(), PackedByteArray()];
    this.is_stopping = false;
    this.set_process(true);
  }

  stop(): void {
    if (!this.is_running()) return;
    this.interrupt();
    if (!this.is_stopping) this.end(DockProcess.STOPPED);
  }

  /** An override that only asks the program to end sets `is_stopping`. */
  protected interrupt(): void {
    OS.kill(this.pid);
  }

  private read(index: int): void {
    const bytes = this.rests[index];
    let chunk = this.pipes[index].get_buffer(DockProcess.CHUNK_BYTES);
    while (!chunk.is_empty()) {
      bytes.append_array(chunk);
      chunk = this.pipes[index].get_buffer(DockProcess.CHUNK_BYTES);
    }
    const end = bytes.rfind(DockProcess.NEWLINE);
    this.rests[index] = bytes.slice(end + 1);
    if (end < 0) return;
    for (const line of bytes.slice(0, end).get_string_from_utf8().split('\n')) {
      this.printed.emit(line.trim_suffix('\r'), index === 1);
    }
  }

  private end(exit_code: int): void {
    this.pid = 0;
    this.pipes = [];
    this.set_process(false);
    this.ended.emit(exit_code);
  }
}
