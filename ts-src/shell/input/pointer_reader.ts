import { ScreenMetrics } from '../screen/screen_metrics';
import { InputDevices } from './input_devices';

/** Follows the mouse's left button, or one finger, for a game that is played by pointing. */
export class PointerReader extends Node {
  /** In place of a finger's index. */
  private static readonly MOUSE: int = -1;
  private static readonly NOTHING: int = -2;

  private devices: InputDevices;
  /** The size of the game's picture. */
  private picture: Vector2;
  private followed: int = PointerReader.NOTHING;
  /** A finger arrives first as a mouse, which can close a menu, and then as a touch, which must not reach the game. */
  private is_finger_on_menu: boolean = false;

  constructor(devices: InputDevices, picture: Vector2) {
    super();
    this.devices = devices;
    this.picture = picture;
  }

  _ready(): void {
    // Releases must be heard during a pause too.
    this.process_mode = Node.PROCESS_MODE_ALWAYS;
    this.devices.is_pointing = true;
  }

  /** A press counts only if no menu, `Control` or touch button has taken it. */
  _unhandled_input(event: InputEvent): void {
    const source = PointerReader.source_of(event);
    if (source === PointerReader.NOTHING || !event.is_pressed() || !this.devices.can_point()) return;
    const point = this.point_of(event);
    if (this.is_finger_on_menu || !Rect2(Vector2.ZERO, this.picture).has_point(point)) return;
    if (this.devices.pointer.is_held() && source !== this.followed) return;
    this.followed = source;
    this.devices.pointer.press(Math.floor(point.x), Math.floor(point.y));
  }

  /** The rest of a press counts wherever it goes. */
  _input(event: InputEvent): void {
    if (event instanceof InputEventMouseButton) {
      const is_finger = event.device === InputEvent.DEVICE_ID_EMULATION;
      this.is_finger_on_menu = is_finger && event.pressed && !this.devices.can_point();
    }
    const pointer = this.devices.pointer;
    if (!pointer.is_held() || event.is_pressed() || PointerReader.source_of(event) !== this.followed) return;
    const point = this.point_of(event).clamp(Vector2.ZERO, gd.ops.sub(this.picture, Vector2.ONE));
    pointer.move(Math.floor(point.x), Math.floor(point.y));
    if (event.is_canceled()) pointer.cancel();
    else if (event instanceof InputEventMouseButton || event instanceof InputEventScreenTouch) pointer.release();
  }

  private point_of(event: InputEvent): Vector2 {
    const placement = ScreenMetrics.placement(this.get_tree().root, this.picture);
    return gd.ops.mul(placement.affine_inverse(), event.get('position') as Vector2);
  }

  /** Godot also reports the first finger as a mouse, which is left out. */
  private static source_of(event: InputEvent): int {
    if (event.device === InputEvent.DEVICE_ID_EMULATION) return PointerReader.NOTHING;
    if (event instanceof InputEventScreenTouch) return event.index;
    if (event instanceof InputEventScreenDrag) return event.index;
    const is_left = event instanceof InputEventMouseButton && event.button_index === MouseButton.MOUSE_BUTTON_LEFT;
    return is_left || event instanceof InputEventMouseMotion ? PointerReader.MOUSE : PointerReader.NOTHING;
  }
}
