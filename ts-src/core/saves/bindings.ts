import { Buttons } from '../buttons';
import { range } from '../math';

/** The keys, or the pad buttons, that a player has chosen. Slots are numbered through `Buttons.NAMES` in order. */
export class Bindings {
  static readonly UNBOUND: int = -1;
  static readonly NO_SLOT: int = -1;
  static readonly HIGHEST_CODE: int = 4194447;
  /** A trigger's code is this plus its axis. */
  static readonly TRIGGER_BASE: int = 100;
  /** Godot's numbers. Escape, F11, Guide and Start are left out: they keep their meaning. */
  private static readonly KEY_RANGES: int[][] = [
    [32, 255],
    [4194306, 4194341],
    [4194343, 4194447],
  ];
  private static readonly PAD_RANGES: int[][] = [
    [0, 4],
    [7, 20],
    [104, 105],
  ];

  is_pad: boolean = false;
  /** One for each slot; empty while the project's own input map applies. */
  codes: int[] = [];

  constructor(is_pad: boolean) {
    this.is_pad = is_pad;
  }

  slots_per_action(): int {
    return this.is_pad ? 1 : 2;
  }

  first_slot_of(action: string): int {
    let slot: int = 0;
    for (const button_name of Buttons.NAMES) {
      if (button_name === action) return slot;
      slot += this.slots_per_action();
    }
    return Bindings.NO_SLOT;
  }

  action_of(slot: int): string {
    return Buttons.NAMES[Math.trunc(slot / this.slots_per_action())];
  }

  slot_of(code: int): int {
    return this.codes.indexOf(code);
  }

  /** The codes that are bound to an action. */
  codes_of(action: string): int[] {
    const found: int[] = [];
    for (const slot of range(this.codes.length)) {
      if (this.action_of(slot) === action && this.codes[slot] !== Bindings.UNBOUND) found.push(this.codes[slot]);
    }
    return found;
  }

  allows(code: int): boolean {
    const spans: int[][] = this.is_pad ? Bindings.PAD_RANGES : Bindings.KEY_RANGES;
    return spans.some((span) => code >= span[0] && code <= span[1]);
  }

  /** A slot that already has the code gets this slot's old one. Refused if that would leave an action with none. */
  bind(slot: int, code: int): boolean {
    if (!this.allows(code)) return false;
    const rival = this.slot_of(code);
    if (rival !== Bindings.NO_SLOT) {
      const rival_action = this.action_of(rival);
      const takes_last = rival_action !== this.action_of(slot) && this.codes_of(rival_action).length === 1;
      if (takes_last && this.codes[slot] === Bindings.UNBOUND) return false;
      this.codes[rival] = this.codes[slot];
    }
    this.codes[slot] = code;
    return true;
  }
}
