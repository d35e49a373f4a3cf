import { UserPaths } from './user_paths';

/** A text file that a run writes. A fault is named once on stderr, and play goes on. */
export class OutputFile {
  has_failed: boolean = false;
  private path: string = '';
  private file: FileAccess | null = null;

  /** With an empty path it writes nothing. */
  constructor(path: string) {
    this.path = path;
    if (path === '') return;
    this.file = FileAccess.open(path, FileAccess.WRITE);
    if (this.file === null) this.fail(UserPaths.write_problem(path));
  }

  is_open(): boolean {
    return this.file !== null;
  }

  write(text: string): void {
    if (this.file !== null && !this.file.store_string(text)) this.fail('the disk is full or failing');
  }

  /** Lets another program follow the file while the game runs. */
  flush(): void {
    if (this.file !== null) this.file.flush();
  }

  position(): int {
    return this.file === null ? 0 : this.file.get_position();
  }

  /** Takes back what was written after that position. */
  cut_back(position: int): void {
    if (this.file === null) return;
    this.file.flush();
    this.file.resize(position);
    this.file.seek(position);
  }

  close(): void {
    if (this.file === null) return;
    // A write that fails inside the system's buffer reports nothing, but leaves the file short.
    const written = this.file.get_position();
    this.file.close();
    this.file = null;
    if (written > 0 && FileAccess.get_size(this.path) < written) this.fail('the disk is full or failing');
  }

  private fail(cause: string): void {
    printerr(`Cannot write ${this.path}: ${cause}`);
    this.has_failed = true;
    this.file = null;
  }
}
