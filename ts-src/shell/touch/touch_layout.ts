import { Saves } from '../saves/saves';
import { ScreenMetrics } from '../screen/screen_metrics';
import { TouchButton } from './touch_button';
import { TouchStick } from './touch_stick';

/** Places and draws the touch controls within its own rectangle, at the size and for the hand that the settings ask. */
export class TouchLayout extends Control {
  /** Where the ring waits for a thumb, from its lower corner. */
  private static readonly STICK_HOME: Vector2 = Vector2(130.0, -130.0);

  buttons: TouchButton[] = [];
  opacity: float = 1.0;
  @onready thumbs: Control = this.get_node('%Thumbs') as Control;
  @onready ring: Node2D = this.get_node('%Ring') as Node2D;
  @onready private ball: Node2D = this.get_node('%Ball') as Node2D;
  @onready private cluster: Node2D = this.get_node('%Cluster') as Node2D;
  @onready private pause_button: TouchButton = this.get_node('%Pause') as TouchButton;
  @onready private pause_corner: Control = this.get_node('%PauseCorner') as Control;
  /** 1 with the buttons on the right, and -1 with them on the left. */
  private side: float = 1.0;
  private growth: float = 1.0;

  _ready(): void {
    for (const child of this.cluster.get_children()) this.buttons.append(child as TouchButton);
    this.buttons.append(this.pause_button);
    this.resized.connect(this.arrange);
    this.arrange();
  }

  arrange(): void {
    const settings = Saves.settings;
    const least_growth = this.least_growth();
    this.opacity = settings.share('touch_opacity');
    this.growth = maxf(settings.share('touch_size'), least_growth);
    this.side = settings.is_on('left_handed') ? -1.0 : 1.0;
    this.cluster.position = Vector2(this.side > 0.0 ? this.size.x : 0.0, this.size.y);
    this.cluster.scale = Vector2(this.growth, this.growth);
    this.ring.scale = this.cluster.scale;
    for (const child of this.cluster.get_children()) {
      const button: TouchButton = child as TouchButton;
      button.position = Vector2(-this.side * absf(button.position.x), button.position.y);
    }
    // Pause is seldom wanted, so it stays as small as it may be.
    const pause_growth = maxf(1.0, least_growth);
    this.pause_corner.scale = Vector2(pause_growth, pause_growth);
  }

  /** The action of the nearest button in reach, or an empty name. */
  action_at(point: Vector2): string {
    let action: string = '';
    let least_miss: float = 1.0;
    for (const button of this.buttons) {
      const miss = button.miss(point);
      if (miss > least_miss) continue;
      least_miss = miss;
      action = button.action;
    }
    return action;
  }

  is_stick_side(point: Vector2): boolean {
    return (point.x - this.get_global_rect().get_center().x) * this.side < 0.0;
  }

  /** From the screen's pixels to the stick's own. */
  to_stick(point: Vector2): Vector2 {
    return gd.ops.div(gd.ops.sub(point, this.global_position), this.growth);
  }

  show_stick(stick: TouchStick): void {
    const home = gd.ops.mul(TouchLayout.STICK_HOME, this.growth);
    const waiting_place = Vector2(this.side > 0.0 ? home.x : this.size.x - home.x, this.size.y + home.y);
    this.ring.position = stick.is_held ? gd.ops.mul(stick.centre, this.growth) : waiting_place;
    this.ring.modulate = Color(Color.WHITE, stick.is_held ? this.opacity : 0.7 * this.opacity);
    this.ball.position = stick.tilt;
  }

  private least_growth(): float {
    let least_scale: float = INF;
    for (const button of this.buttons) least_scale = minf(least_scale, button.scale.x);
    return ScreenMetrics.thumb_width(this.get_tree().root) / (2.0 * TouchButton.RADIUS * least_scale);
  }
}
