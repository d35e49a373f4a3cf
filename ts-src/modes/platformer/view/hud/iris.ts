import { ScreenMetrics } from '../../../../shell/screen/screen_metrics';
import { Easing } from '../../../../stagecraft/easing';
import * as PlatformerTuning from '../../content/tuning';
import { PlatformerWorld } from '../../rules/world';

/** Closes on Hoppy before a respawn or the next level, and opens on him after. */
export class PlatformerIris extends ColorRect {
  private static readonly OPEN_RADIUS: float = 1300.0;

  /** `focus` is from the middle of the picture. */
  show_state(world: PlatformerWorld, focus: Vector2): void {
    const open = Easing.ramp(this.ticks_from_shut(world), 0, PlatformerTuning.CLOSING_TICKS);
    this.visible = open < 1.0;
    if (!this.visible) return;
    const shader: ShaderMaterial = this.material as ShaderMaterial;
    shader.set_shader_parameter('centre', gd.ops.add(focus, gd.ops.mul(ScreenMetrics.PICTURE, 0.5)));
    shader.set_shader_parameter('radius', open * open * PlatformerIris.OPEN_RADIUS);
  }

  private ticks_from_shut(world: PlatformerWorld): int {
    if (world.phase === PlatformerWorld.Phase.PLAY) return world.phase_clock;
    if (world.phase === PlatformerWorld.Phase.FALL && world.lives > 0)
      return PlatformerTuning.FALL_TICKS - world.phase_clock;
    const has_next = world.phase === PlatformerWorld.Phase.CLEAR && world.level_index < world.levels.length - 1;
    return has_next ? PlatformerTuning.CLEAR_TICKS - world.phase_clock : PlatformerTuning.CLOSING_TICKS;
  }
}
