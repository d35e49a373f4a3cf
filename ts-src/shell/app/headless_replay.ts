import { LaunchOptions } from '../../core/launch/launch_options';
import { ModeManifest } from '../../core/launch/mode_manifest';
import { RecordedRun } from '../../core/replay/recorded_run';
import { Replay } from '../../core/replay/replay';
import { Manifests } from '../files/manifests';
import { RunFiles } from '../session/run_files';
import { CommandLine } from './command_line';

/** Godot's side of `npm run replay`: takes the game arguments, and steps the rules with no scene, at full speed. */
export class HeadlessReplay extends SceneTree {
  _initialize(): void {
    const routes = Manifests.load_routes();
    const parsed = CommandLine.read(OS.get_cmdline_user_args(), routes);
    const options = parsed.options;
    const manifest = routes.named(options.setup.mode);
    if (parsed.problem === '' && options.replay !== null && manifest !== null) {
      this.quit(this.play(options, options.replay, manifest) ? 0 : 1);
      return;
    }
    printerr(parsed.problem === '' ? '--replay: is needed, as in --replay=FILE' : parsed.problem);
    this.quit(CommandLine.BAD_ARGUMENT_EXIT_CODE);
  }

  private play(options: LaunchOptions, replay: Replay, manifest: ModeManifest): boolean {
    const run = new RecordedRun(Manifests.start_rules(manifest, options.setup), options.setup);
    run.play_back(replay);
    const files = new RunFiles(run, options);
    while (!run.is_over()) files.write_tick(run.step(run.bot_frames()));
    return files.close();
  }
}
