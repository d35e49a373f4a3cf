import { CommandLine } from '../../shell/app/command_line';
import { Manifests } from '../../shell/files/manifests';
import { ProgressStore } from '../../shell/saves/progress_store';
import { SaveFolder } from '../../shell/saves/save_folder';
import { BenchProbe } from './probe';

/** Loads the replay that `--replay` names, and saves it twice, so that the second time replaces an older one. */
export class _BenchReplayFile extends BenchProbe {
  measure(): Record<string, float> {
    const routes = Manifests.load_routes();
    const scratch = DirAccess.create_temp('hoppy bench')!;
    const shelf = ProgressStore.of(new SaveFolder(scratch.get_current_dir())).replays;
    shelf.is_polled = true;
    const bytes_before = OS.get_static_memory_usage();
    const started = Time.get_ticks_usec();
    const replay = CommandLine.read(OS.get_cmdline_user_args(), routes).options.replay!;
    let held_up_usec: int = 0;
    for (const _save of range(2)) {
      const asked = Time.get_ticks_usec();
      shelf.keep(replay);
      held_up_usec = Math.max(held_up_usec, Time.get_ticks_usec() - asked);
      shelf.finish();
    }
    return {
      ticks: replay.total_ticks(),
      milliseconds: (Time.get_ticks_usec() - started) / 1000.0,
      kilobytes: (OS.get_static_memory_peak_usage() - bytes_before) / 1024.0,
      held_up_milliseconds: held_up_usec / 1000.0,
    };
  }
}
