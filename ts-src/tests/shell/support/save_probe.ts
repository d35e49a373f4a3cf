import { InputTrack } from '../../../core/replay/input_track';
import { Replay } from '../../../core/replay/replay';
import { ReplayWriter } from '../../../core/replay/replay_writer';
import { ProgressWriter } from '../../../core/saves/progress_writer';
import { SaveWriter } from '../../../core/saves/save_writer';
import { ProgressStore } from '../../../shell/saves/progress_store';
import { ReplayFiles } from '../../../shell/saves/replay_files';
import { SaveFolder } from '../../../shell/saves/save_folder';

/**
 * A process for `tests/saves/` to watch and to kill. It takes `FOLDER COUNT`, prints what it loads as one line of JSON,
 * and then saves so many times, each time with a score and a replay that are one higher.
 */
export class _SaveProbe extends SceneTree {
  private static readonly MODE: string = 'code_city_brawl';

  _initialize(): void {
    const words = OS.get_cmdline_user_args();
    const folder = new SaveFolder(words.get(0));
    const replay = ProgressStore.of(folder).replays.read(ReplayFiles.last_run(_SaveProbe.MODE));
    const texts: string[] = [
      SaveWriter.settings_text(folder.settings),
      ProgressWriter.progress_text(ProgressStore.of(folder).progress),
      replay === null ? 'null' : ReplayWriter.to_text(replay),
    ];
    // Unlike stdout, stderr is never held back in a buffer.
    printerr(`loaded ${JSON.stringify(texts)}`);
    for (const _save of range(words.get(1).to_int())) this.save_next(folder);
    this.quit();
  }

  private save_next(folder: SaveFolder): void {
    const record = ProgressStore.of(folder).progress.open_record(_SaveProbe.MODE, 'normal');
    record.note_score(record.best_score + 1);
    record.figures.add('saves', 1);
    const count = record.best_score;
    folder.settings.change('master_volume', count % 100);
    const track = new InputTrack();
    track.add(count, 0);
    const replay = new Replay();
    replay.setup.mode = _SaveProbe.MODE;
    replay.tracks.push(track);
    ProgressStore.of(folder).replays.keep(replay);
    if (folder.notices.length === 0 && folder.store_settings() && ProgressStore.of(folder).store_progress())
      printerr(`saved ${count}`);
  }
}
