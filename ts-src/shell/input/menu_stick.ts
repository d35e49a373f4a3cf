/** Gives the menus' directions hysteresis, so that a stick which jitters at the threshold makes one step. */
export class MenuStick extends Node {
  private static readonly DIRECTIONS: string[] = ['ui_left', 'ui_right', 'ui_up', 'ui_down'];
  private static readonly PRESS_TILT: float = 0.5;
  private static readonly RELEASE_TILT: float = 0.3;

  _exit_tree(): void {
    for (const action of MenuStick.DIRECTIONS) InputMap.action_set_deadzone(action, MenuStick.PRESS_TILT);
  }

  _input(_event: InputEvent): void {
    for (const action of MenuStick.DIRECTIONS) {
      const is_held = Input.is_action_pressed(action);
      InputMap.action_set_deadzone(action, is_held ? MenuStick.RELEASE_TILT : MenuStick.PRESS_TILT);
    }
  }
}
