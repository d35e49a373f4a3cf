import { RecordedRun } from '../../core/replay/recorded_run';
import { BrawlDrawnMatch } from '../../modes/beatem_up/drawn_match';
import { CommandLine } from '../../shell/app/command_line';
import { Manifests } from '../../shell/files/manifests';
import { BenchProbe } from './probe';

/** Reads the brawler replay that `--replay` names, and plays it with no scene. */
export class _BenchLongReplay extends BenchProbe {
  measure(): Record<string, float> {
    const routes = Manifests.load_routes();
    const bytes_before = OS.get_static_memory_usage();
    const started = Time.get_ticks_usec();
    const options = CommandLine.read(OS.get_cmdline_user_args(), routes).options;
    const run = new RecordedRun(new BrawlDrawnMatch(options.setup), options.setup);
    run.play_back(options.replay!);
    while (!run.is_over()) run.step(run.bot_frames());
    return {
      ticks: run.simulation.tick,
      milliseconds: (Time.get_ticks_usec() - started) / 1000.0,
      kilobytes: (OS.get_static_memory_usage() - bytes_before) / 1024.0,
    };
  }
}
