import * as RunnerTuning from '../content/tuning';

/** Where the rules' track lies in the picture. */
export class RunnerFrame {
  static readonly WIDTH: float = 1280.0;
  static readonly HEIGHT: float = 720.0;
  static readonly GROUND_Y: float = 580.0;

  static point(x: float, height: float): Vector2 {
    return Vector2(x, RunnerFrame.GROUND_Y - height);
  }

  static place(x: float, height: float): Transform2D {
    return Transform2D(0.0, RunnerFrame.point(x, height));
  }

  static left_edge(hoppy_x: float): float {
    return hoppy_x + RunnerTuning.SIGHT_PX - RunnerFrame.WIDTH;
  }
}
