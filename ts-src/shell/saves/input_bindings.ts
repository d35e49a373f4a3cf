import { Buttons } from '../../core/buttons';
import { Bindings } from '../../core/saves/bindings';
import { Settings } from '../../core/saves/settings';

/** Converts between the player's bindings and the engine's input map. The defaults are the actions in `project.godot`. */
export class InputBindings {
  private static readonly ANY_DEVICE: int = -1;

  /** A copy of the player's bindings for a device, or of the project's where there are none. */
  static in_force(settings: Settings, is_pad: boolean): Bindings {
    const bindings = new Bindings(is_pad);
    bindings.codes.push(...settings.bindings(is_pad).codes);
    if (bindings.codes.length > 0) return bindings;
    for (const action of Buttons.NAMES) {
      const codes: int[] = [];
      for (const event of InputBindings.project_events(action)) {
        const code = InputBindings.code_of(event, is_pad);
        if (code !== Bindings.UNBOUND) codes.push(code);
      }
      for (const slot of range(bindings.slots_per_action())) {
        bindings.codes.push(slot < codes.length ? codes[slot] : Bindings.UNBOUND);
      }
    }
    return bindings;
  }

  static apply(settings: Settings): void {
    for (const action of Buttons.NAMES) {
      InputMap.action_erase_events(action);
      for (const event of InputBindings.project_events(action)) {
        const is_replaced =
          InputBindings.replaces(settings.keyboard, event) || InputBindings.replaces(settings.pad, event);
        if (!is_replaced) InputMap.action_add_event(action, event);
      }
      for (const is_pad of [false, true]) {
        for (const code of settings.bindings(is_pad).codes_of(action)) {
          InputMap.action_add_event(action, InputBindings.event_for(code, is_pad));
        }
      }
    }
  }

  /** `UNBOUND` for another device's event, and for a stick, which always moves. */
  static code_of(event: InputEvent, is_pad: boolean): int {
    if (!is_pad && event instanceof InputEventKey) return event.physical_keycode;
    if (is_pad && event instanceof InputEventJoypadButton) return event.button_index;
    if (is_pad && event instanceof InputEventJoypadMotion && event.axis >= JoyAxis.JOY_AXIS_TRIGGER_LEFT) {
      return Bindings.TRIGGER_BASE + event.axis;
    }
    return Bindings.UNBOUND;
  }

  static event_for(code: int, is_pad: boolean): InputEvent {
    const event = is_pad ? InputBindings.pad_event(code) : InputBindings.key_event(code);
    event.device = InputBindings.ANY_DEVICE;
    return event;
  }

  private static key_event(code: int): InputEvent {
    const key = new InputEventKey();
    key.physical_keycode = code;
    return key;
  }

  private static pad_event(code: int): InputEvent {
    if (code < Bindings.TRIGGER_BASE) {
      const button = new InputEventJoypadButton();
      button.button_index = code;
      return button;
    }
    const trigger = new InputEventJoypadMotion();
    trigger.axis = code - Bindings.TRIGGER_BASE;
    trigger.axis_value = 1.0;
    return trigger;
  }

  private static replaces(bindings: Bindings, event: InputEvent): boolean {
    return bindings.codes.length > 0 && InputBindings.code_of(event, bindings.is_pad) !== Bindings.UNBOUND;
  }

  private static project_events(action: string): InputEvent[] {
    const entry: Dictionary = ProjectSettings.get_setting(`input/${action}`) as Dictionary;
    const events: InputEvent[] = [];
    events.assign(entry.get('events') as InputEvent[]);
    return events;
  }
}
