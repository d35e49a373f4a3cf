import { ScreenMetrics } from '../../../shell/screen/screen_metrics';
import * as RunnerTuning from '../content/tuning';

/** Where the rules' track lies in the picture. */
export class RunnerFrame {
  static readonly GROUND_Y: float = 580.0;

  static point(x: float, height: float): Vector2 {
    return Vector2(x, RunnerFrame.GROUND_Y - height);
  }

  static left_edge(hoppy_x: float): float {
    return hoppy_x + RunnerTuning.SIGHT_PX - ScreenMetrics.PICTURE.x;
  }
}
