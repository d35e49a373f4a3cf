import { Saves } from '../../saves/saves';
import { ScreenMetrics } from '../../screen/screen_metrics';
import { type ControlRow } from '../control_row';
import { InputGlyphs } from '../input_glyphs';
import { TouchStick } from '../touch_stick';
import { TouchButton } from './touch_button';

/** Places and draws the touch controls within its own rectangle, at the size and for the hand that the settings ask. */
export class TouchLayout extends Control {
  /** Where the ring waits for a thumb, from its lower corner. */
  private static readonly STICK_HOME: Vector2 = Vector2(130.0, -130.0);
  private static readonly ICONS_FOLDER: string = 'res://Assets/shell/touch';

  buttons: TouchButton[] = [];
  has_stick: boolean = true;
  /** The screen between the buttons is the game's to tap. */
  is_pointing: boolean = false;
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
    for (const child of this.cluster.get_children()) this.buttons.push(child as TouchButton);
    this.buttons.push(this.pause_button);
    this.resized.connect(this.arrange);
    this.arrange();
  }

  /** Gives a game's buttons the scene's places, in order, and removes the rest. Without `move` there is no stick. */
  choose(rows: ControlRow[]): void {
    const pressed = rows.filter((row: ControlRow): boolean => row.action !== InputGlyphs.MOVE && row.icon !== '');
    const places = this.cluster.get_children();
    if (pressed.length > places.length) push_error(`The touch controls have room for ${places.length} buttons.`);
    this.is_pointing = InputGlyphs.has_pointer(rows);
    this.has_stick = !this.is_pointing && rows.some((row: ControlRow): boolean => row.action === InputGlyphs.MOVE);
    this.ring.visible = this.has_stick;
    for (const index of range(places.length)) {
      const button: TouchButton = places[index] as TouchButton;
      if (index < pressed.length) {
        const icon = pressed[index].icon;
        const path: string = icon.is_absolute_path() ? icon : TouchLayout.ICONS_FOLDER.path_join(`${icon}.png`);
        button.action = pressed[index].action;
        button.picture = load<Texture2D>(path);
        button.refresh();
      } else {
        this.buttons.erase(button);
        button.free();
      }
    }
    this.arrange();
  }

  arrange(): void {
    const settings = Saves.settings;
    const least_growth = this.least_growth();
    this.opacity = settings.share('touch_opacity');
    this.growth = Math.max(settings.share('touch_size'), least_growth);
    this.side = settings.is_on('left_handed') ? -1.0 : 1.0;
    this.cluster.position = Vector2(this.side > 0.0 ? this.size.x : 0.0, this.size.y);
    this.cluster.scale = Vector2(this.growth, this.growth);
    this.ring.scale = this.cluster.scale;
    for (const child of this.cluster.get_children()) {
      const button: TouchButton = child as TouchButton;
      button.position = Vector2(-this.side * Math.abs(button.position.x), button.position.y);
    }
    if (this.is_split() && this.cluster.get_child_count() === 2) {
      const first = this.buttons[0];
      this.buttons[1].scale = first.scale;
      this.buttons[1].position = Vector2((-this.side * this.size.x) / this.growth - first.position.x, first.position.y);
    }
    // Pause is seldom wanted, so it stays as small as it may be.
    const pause_growth = Math.max(1.0, least_growth);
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
    if (action !== '' || !this.is_split()) return action;
    return this.buttons[this.is_far_side(point) ? this.cluster.get_child_count() - 1 : 0].action;
  }

  is_stick_side(point: Vector2): boolean {
    return this.has_stick && this.is_far_side(point);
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

  /** With no stick and one button or two, each thumb has a whole half of the screen. */
  private is_split(): boolean {
    return !this.has_stick && !this.is_pointing && this.cluster.get_child_count() <= 2;
  }

  private is_far_side(point: Vector2): boolean {
    return (point.x - this.get_global_rect().get_center().x) * this.side < 0.0;
  }

  private least_growth(): float {
    let least_scale: float = Infinity;
    for (const button of this.buttons) least_scale = Math.min(least_scale, button.scale.x);
    return ScreenMetrics.thumb_width(this.get_tree().root) / (2.0 * TouchButton.RADIUS * least_scale);
  }
}
