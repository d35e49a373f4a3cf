import { Routes } from '../../core/launch/routes';
import { RecordedRun } from '../../core/replay/recorded_run';
import { Replay } from '../../core/replay/replay';
import { BackgroundJob } from '../files/background_job';
import { Manifests } from '../files/manifests';

/** Plays a replay that holds no score, with no scene, to find it. A long one takes many seconds. */
export class ReplayScoring extends BackgroundJob {
  /** When to give up, by `Time.get_ticks_msec`, or 0. The main thread may set it at any moment. */
  deadline_ms: int = 0;
  run: RecordedRun;

  /** On the main thread, because a game's rules may load scenes. */
  constructor(replay: Replay, routes: Routes) {
    super();
    this.run = new RecordedRun(Manifests.start_rules(routes.named(replay.setup.mode)!, replay.setup), replay.setup);
    this.run.play_back(replay);
  }

  work(): void {
    while (!this.run.is_over() && (this.deadline_ms === 0 || Time.get_ticks_msec() < this.deadline_ms)) {
      this.run.step(this.run.bot_frames());
    }
  }
}
