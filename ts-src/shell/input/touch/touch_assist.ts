import { ScreenMetrics } from '../../screen/screen_metrics';

/** Menus are drawn for a monitor. This gives each of their buttons a thumb-sized reach, by moving a tap that just missed. */
export class TouchAssist extends Node {
  /** How far inside the button a moved tap lands, so that a thumb may roll a little before it lifts. */
  private static readonly INSET: float = 14.0;
  /** The mouse that Godot moves with the first finger, in place of a finger's index. */
  private static readonly EMULATED_MOUSE: int = -1;
  private static readonly NO_POINTER: int = -2;

  /** Each finger's offset to its snapped position, kept until its next tap. */
  private shifts: Dictionary<int, Vector2> = {};
  private is_forwarding: boolean = false;

  _ready(): void {
    this.process_mode = Node.PROCESS_MODE_ALWAYS;
  }

  /** Buttons answer the emulated mouse in some Godot versions, and the touch itself in others, so both are moved. */
  _input(event: InputEvent): void {
    const pointer = TouchAssist.pointer_of(event);
    if (this.is_forwarding || pointer === TouchAssist.NO_POINTER) return;
    if (event.is_pressed()) this.shifts.set(pointer, this.shift_for(event.get('position') as Vector2));
    const shift: Vector2 = this.shifts.get(pointer, Vector2.ZERO);
    if (shift.is_zero_approx()) return;
    this.is_forwarding = true;
    this.get_viewport().push_input(event.xformed_by(Transform2D(0.0, shift))!, true);
    this.is_forwarding = false;
    this.get_viewport().set_input_as_handled();
  }

  private static pointer_of(event: InputEvent): int {
    if (event instanceof InputEventScreenTouch) return event.index;
    if (event instanceof InputEventScreenDrag) return event.index;
    const is_emulated = event instanceof InputEventMouse && event.device === InputEvent.DEVICE_ID_EMULATION;
    return is_emulated ? TouchAssist.EMULATED_MOUSE : TouchAssist.NO_POINTER;
  }

  private shift_for(point: Vector2): Vector2 {
    const least_side = ScreenMetrics.thumb_width(this.get_tree().root);
    let shift: Vector2 = Vector2.ZERO;
    for (const target of this.targets()) {
      const area = target.get_global_rect();
      if (area.has_point(point)) return Vector2.ZERO;
      const spare_x = Math.max(0.0, 0.5 * (least_side - area.size.x));
      const spare_y = Math.max(0.0, 0.5 * (least_side - area.size.y));
      if (!area.grow_individual(spare_x, spare_y, spare_x, spare_y).has_point(point)) continue;
      const inside = area.grow(-TouchAssist.INSET);
      const way_in = gd.ops.sub(point.clamp(inside.position, inside.end), point);
      if (shift.is_zero_approx() || way_in.length() < shift.length()) shift = way_in;
    }
    return shift;
  }

  /** The menu on top is the one with the focus. */
  private targets(): Control[] {
    const targets: Control[] = [];
    const focus = this.get_viewport().gui_get_focus_owner();
    if (focus === null) return targets;
    for (const node of this.get_tree().root.find_children('*', 'Control', true, false)) {
      const control: Control = node as Control;
      if (!(node instanceof BaseButton || node instanceof TabBar) || !control.is_visible_in_tree()) continue;
      if (control.get_canvas_layer_node() === focus.get_canvas_layer_node()) targets.push(control);
    }
    return targets;
  }
}
