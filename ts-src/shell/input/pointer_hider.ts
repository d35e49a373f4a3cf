import { RunInput } from './run_input';

/** Hides the mouse pointer when another device is used, or when it rests over a game that does not use it. */
export class PointerHider extends Node {
  private static readonly REST_SECONDS: float = 3.0;

  is_hidden: boolean = false;
  private rested_seconds: float = 0.0;

  _exit_tree(): void {
    this.set_hidden(false);
  }

  _process(delta: float): void {
    const devices = RunInput.current;
    const is_unwanted = devices !== null && devices.is_live() && !devices.is_pointing;
    this.rested_seconds = is_unwanted ? this.rested_seconds + delta : 0.0;
    if (this.rested_seconds >= PointerHider.REST_SECONDS) this.set_hidden(true);
  }

  _input(event: InputEvent): void {
    if (PointerHider.is_mouse_use(event)) {
      this.rested_seconds = 0.0;
      this.set_hidden(false);
    } else if (event.is_pressed()) {
      this.set_hidden(true);
    }
  }

  /** A window that changes size reports a motion of no length. */
  private static is_mouse_use(event: InputEvent): boolean {
    if (event.device === InputEvent.DEVICE_ID_EMULATION) return false;
    return event instanceof InputEventMouseMotion ? !event.relative.is_zero_approx() : event instanceof InputEventMouse;
  }

  private set_hidden(is_hidden: boolean): void {
    if (is_hidden === this.is_hidden) return;
    this.is_hidden = is_hidden;
    Input.mouse_mode = is_hidden ? Input.MOUSE_MODE_HIDDEN : Input.MOUSE_MODE_VISIBLE;
  }
}
