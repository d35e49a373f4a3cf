import { Saves } from '../../../shell/saves/saves';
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
  /** How far each kind of event throws the camera, in pixels. */
  private static readonly JOLTS: Record<string, float> = { hurt: 14.0, shield_break: 8.0, smash: 7.0, power: 3.0 };
  private static readonly SHAKE_DECAY: float = 0.84;
  private static readonly OLD_BIOME_Z: int = -20;
  private static readonly NEW_BIOME_Z: int = -10;

  jolted = gd.signal<[strength: float, seconds: float]>();

  @onready camera: Camera2D = this.get_node('%Camera') as Camera2D;
  @onready hero: RunnerHeroView = this.get_node('%Hero') as RunnerHeroView;
  @onready track: RunnerTrackView = this.get_node('%Track') as RunnerTrackView;
  /** Its children are in the order of `RunnerBiomes.ALL`. */
  @onready biomes: Node2D = this.get_node('%Biomes') as Node2D;
  @onready private effects: RunnerEffects = this.get_node('%Effects') as RunnerEffects;
  private shake_px: float = 0.0;

  clear(best_metres: int): void {
    this.shake_px = 0.0;
    this.track.best_x = best_metres * RunnerTuning.PX_PER_METRE;
    this.hero.clear();
    this.effects.clear();
  }

  show_event(world: RunnerWorld, event: RunnerEvent): void {
    this.hero.show_event(event);
    this.effects.show_event(world, event);
    if (!(event.type in RunnerStage.JOLTS)) return;
    this.shake_px = Math.max(this.shake_px, RunnerStage.JOLTS[event.type]);
    this.jolted.emit(this.shake_px / RunnerStage.JOLTS['hurt'], 0.2);
  }

  show_state(world: RunnerWorld): void {
    const middle_x = RunnerFrame.left_edge(world.body.x) + RunnerFrame.WIDTH / 2.0;
    const shake = gd.ops.mul(Vector2.from_angle(world.tick * 2.4), this.shake_px * Saves.settings.share('shake'));
    this.camera.position = gd.ops.add(Vector2(middle_x, RunnerFrame.HEIGHT / 2.0), shake);
    this.shake_px *= RunnerStage.SHAKE_DECAY;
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
