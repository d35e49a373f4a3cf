import { MenuList } from '../../../../shell/menus/menu_list';
import { Navigator } from '../../../../shell/navigator';
import { Easing } from '../../../../stagecraft/easing';
import { BrawlStageFlow } from '../../rules/flow/stage_flow';

/** A menu that ends a run. For its first half second it ignores presses, which may be left over from the fight. */
export class BrawlResultMenu extends CanvasLayer {
  static readonly GUARD_TICKS: int = 30;

  leave_pressed = gd.signal();
  /** How long it has been up. */
  ticks: int = 0;
  @onready buttons: MenuList = this.get_node('%Buttons') as MenuList;
  @onready leave_button: Button = this.get_node('%Leave') as Button;
  @onready page: Control = this.get_node('%Page') as Control;

  _notification(what: int): void {
    if (this.visible && Navigator.is_back_press(what) && !this.is_guarded()) this.request_leave.call_deferred();
  }

  _input(event: InputEvent): void {
    const is_pointer = event instanceof InputEventMouseButton || event instanceof InputEventScreenTouch;
    const is_press = event.is_action_pressed('ui_accept') || (is_pointer && event.is_pressed());
    if (this.visible && is_press && this.takes_press()) this.get_viewport().set_input_as_handled();
  }

  is_guarded(): boolean {
    return this.ticks < BrawlResultMenu.GUARD_TICKS;
  }

  /** Whether a press stops here, short of the buttons. */
  takes_press(): boolean {
    return this.is_guarded();
  }

  /** Up during one phase, on that phase's clock. True on the tick that it opens. */
  follow_phase(flow: BrawlStageFlow, phase: BrawlStageFlow.Phase): boolean {
    const was_visible = this.visible;
    this.visible = flow.phase === phase;
    if (!this.visible) return false;
    this.ticks = flow.clock;
    this.page.modulate = Color(Color.WHITE, Easing.ease_out(this.ticks, 0, BrawlResultMenu.GUARD_TICKS));
    return !was_visible;
  }

  request_leave(): void {
    this.leave_pressed.emit();
  }
}
