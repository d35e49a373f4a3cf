import { InputGlyphs } from '../input_glyphs';

/** One round button of the touch controls. Its place and scale in the scene are those for a right thumb. */
export class TouchButton extends Node2D {
  /** The picture's radius, at a scale of 1. */
  static readonly RADIUS: float = 64.0;
  /** The touch area is larger than the picture, which the thumb hides. */
  private static readonly REACH: float = 1.35;

  /** The input action that it presses. */
  @exports action: string = '';
  @exports picture: Texture2D | null = null;
  /** A button that would do nothing just now is drawn faint. */
  is_useful: boolean = true;

  @onready private face: Sprite2D = this.get_node('%Face') as Sprite2D;
  @onready private caption: Label = this.get_node('%Caption') as Label;

  _ready(): void {
    this.refresh();
  }

  refresh(): void {
    this.face.texture = this.picture;
    this.caption.text = InputGlyphs.touch_label(this.action);
  }

  /** In screen pixels. */
  radius(): float {
    return TouchButton.RADIUS * this.global_scale.x;
  }

  /** How far a point lies from the middle: 1 is as far as still presses the button. */
  miss(point: Vector2): float {
    return this.is_visible_in_tree()
      ? point.distance_to(this.global_position) / (this.radius() * TouchButton.REACH)
      : Infinity;
  }

  show_state(is_down: boolean, opacity: float): void {
    const light: float = is_down ? 1.25 : 1.0;
    const side: float = is_down ? 0.45 : 0.5;
    const resting_alpha: float = this.is_useful ? opacity : 0.45 * opacity;
    this.face.scale = Vector2(side, side);
    this.modulate = Color(light, light, light, is_down ? 1.0 : resting_alpha);
  }
}
