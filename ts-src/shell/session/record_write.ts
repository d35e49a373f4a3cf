import { Replay } from '../../core/replay/replay';
import { ReplayWriter } from '../../core/replay/replay_writer';
import { BackgroundJob } from '../files/background_job';
import { OutputFile } from '../files/output_file';

/** Writes the `--record` file. The old file stays until the new one is complete, so a crash leaves a valid replay. */
export class RecordWrite extends BackgroundJob {
  has_failed: boolean = false;
  private path: string;
  private replay: Replay;

  constructor(path: string, replay: Replay) {
    super();
    this.path = path;
    this.replay = replay;
  }

  static draft_of(path: string): string {
    return `${path}.${OS.get_process_id()}.tmp`;
  }

  work(): void {
    const text = ReplayWriter.to_text(this.replay);
    const draft_path = RecordWrite.draft_of(this.path);
    const draft = new OutputFile(draft_path);
    draft.write(text);
    draft.close();
    this.has_failed = draft.has_failed || DirAccess.rename_absolute(draft_path, this.path) !== Error.OK;
    if (!this.has_failed) return;
    if (!draft.has_failed) printerr(`Cannot write ${this.path}: it cannot be replaced`);
    DirAccess.remove_absolute(draft_path);
  }
}
