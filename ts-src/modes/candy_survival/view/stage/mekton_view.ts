import { Easing } from '../../../../stagecraft/easing';
import { SheetSprite } from '../../../../stagecraft/sheet_sprite';
import { CandyColours } from '../../content/colours';
import * as CandyTuning from '../../content/tuning';
import { CandyWorld } from '../../rules/world';

/** Mekton, who shivers before his face turns and feasts through a Sugar Rush. */
export class CandyMektonView extends Node2D {
  private static readonly TICKS_PER_FRAME: int = 7;
  private static readonly SHIVER_BEATS: int = 45;
  private static readonly BOUNCE_BEATS: int = 20;

  @onready body: SheetSprite = this.get_node('Body') as SheetSprite;
  @onready private glow: Node2D = this.get_node('Glow') as Node2D;

  show_state(world: CandyWorld): void {
    const colour = CandyColours.ALL[world.mekton.face];
    const clip: string = world.is_rushing() ? `${colour.name}_feast` : colour.name;
    this.body.show_cycled(clip, Math.floor(world.tick / CandyMektonView.TICKS_PER_FRAME));
    this.glow.modulate = Color(Color(colour.hue), 0.6);

    const left = world.mekton.face_beats;
    const age = CandyTuning.FACE_BEATS - left;
    const bounce = 0.16 * Math.sin(age * 0.45) * (1.0 - Easing.ramp(age, 0, CandyMektonView.BOUNCE_BEATS));
    this.scale = Vector2(1.0 - bounce, 1.0 + bounce);
    this.rotation =
      world.is_playing() && left < CandyMektonView.SHIVER_BEATS ? 0.035 * Math.sin(world.tick * 0.9) : 0.0;
  }
}
