import { Saves } from '../../../shell/saves/saves';
import { ScreenMetrics } from '../../../shell/screen/screen_metrics';
import { ShakeCamera } from '../../../stagecraft/shake_camera';
import { RunnerBiomes } from '../content/biomes';
import * as RunnerTuning from '../content/tuning';
import { type RunnerEvent } from '../rules/events';
import { RunnerWorld } from '../rules/world';
import { RunnerEffects } from './effects';
import { RunnerFrame } from './frame';
import { RunnerHeroView } from './hero_view';
import { RunnerTrackView } from './track_view';

/** The landscape and all that is in it, and the camera that keeps pace with Hoppy. */
export class RunnerStage extends Node2D {
  /** The strength of each kind of event's shake and rumble. */
  private static readonly JOLTS: Record<string, float> = { hurt: 1.0, shield_break: 0.57, smash: 0.5, power: 0.21 };
  private static readonly RUMBLE_SECONDS: float = 0.2;
  private static readonly OLD_BIOME_Z: int = -20;
  private static readonly NEW_BIOME_Z: int = -10;

  jolted = gd.signal<[strength: float, seconds: float]>();

  @onready camera: ShakeCamera = this.get_node('%Camera') as ShakeCamera;
  @onready hero: RunnerHeroView = this.get_node('%Hero') as RunnerHeroView;
  @onready track: RunnerTrackView = this.get_node('%Track') as RunnerTrackView;
  /** Its children are in the order of `RunnerBiomes.ALL`. */
  @onready biomes: Node2D = this.get_node('%Biomes') as Node2D;
  @onready private effects: RunnerEffects = this.get_node('%Effects') as RunnerEffects;

  clear(best_metres: int): void {
    this.camera.shake = 0.0;
    this.track.best_x = best_metres * RunnerTuning.PX_PER_METRE;
    this.hero.clear();
    this.effects.clear();
  }

  show_event(world: RunnerWorld, event: RunnerEvent): void {
    this.hero.show_event(event);
    this.effects.show_event(world, event);
    if (!(event.type in RunnerStage.JOLTS)) return;
    this.camera.jolt(RunnerStage.JOLTS[event.type], Saves.settings.share('shake'));
    this.jolted.emit(RunnerStage.JOLTS[event.type], RunnerStage.RUMBLE_SECONDS);
  }

  show_state(world: RunnerWorld): void {
    const middle_x = RunnerFrame.left_edge(world.body.x) + ScreenMetrics.PICTURE.x / 2.0;
    this.camera.position = Vector2(middle_x, ScreenMetrics.PICTURE.y / 2.0);
    this.camera.advance(world.tick);
    this.blend_biomes(world.body.x);
    this.track.show_state(world);
    this.hero.show_state(world);
    this.effects.show_state(world);
  }

  /** The next biome fades in while its gate crosses the screen toward Hoppy. */
  private blend_biomes(x: float): void {
    const share = smoothstep(0.0, 1.0, 1.0 - (RunnerBiomes.next_gate_x(x) - x) / RunnerTuning.SIGHT_PX);
    const count = this.biomes.get_child_count();
    const current = RunnerBiomes.index_at(x);
    for (const index of range(count)) {
      const biome: Node2D = this.biomes.get_child(index) as Node2D;
      const is_current = index === current;
      biome.visible = is_current || (share > 0.0 && index === (current + 1) % count);
      if (!biome.visible) continue;
      biome.z_index = is_current ? RunnerStage.OLD_BIOME_Z : RunnerStage.NEW_BIOME_Z;
      biome.modulate = Color(Color.WHITE, is_current ? 1.0 : share);
      // Nothing covers the old foreground, so it has to fade by itself.
      (biome.get_node('Front') as Node2D).modulate = Color(Color.WHITE, is_current ? 1.0 - share : 1.0);
    }
  }
}
