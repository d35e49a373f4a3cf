import { StarterIcons } from './icons';
import { StarterPaint } from './paint';

/** An icon with a number, which pops whenever the number changes. */
export class StarterBadge extends Node2D {
  /** A name that `StarterIcons` knows. */
  @exports icon: string = 'orb';
  @exports radius: float = 20.0;
  @exports glows: boolean = false;
  @exports hides_at_zero: boolean = false;
  /** From the icon's middle to the number's. */
  @exports number_offset: Vector2 = Vector2.ZERO;

  @onready label: Label = this.get_node('Number') as Label;

  _ready(): void {
    this.label.position = gd.ops.add(this.label.position, this.number_offset);
    this.label.add_theme_font_size_override('font_size', roundi(1.15 * this.radius));
  }

  _draw(): void {
    if (this.glows) StarterPaint.glow(this, Vector2.ZERO, 0.8 * this.radius, StarterIcons.colour_of(this.icon));
    StarterIcons.draw(this, this.icon, Vector2.ZERO, this.radius);
  }

  /** Call it once a tick. */
  show_amount(amount: int, suffix: string = ''): void {
    const words = `${amount}${suffix}`;
    this.scale = this.label.text === words ? this.scale.lerp(Vector2.ONE, 0.2) : Vector2(1.4, 1.4);
    this.label.text = words;
    this.visible = amount > 0 || !this.hides_at_zero;
  }
}
