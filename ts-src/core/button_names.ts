import { Buttons } from './buttons';

/** Between input frames and the names of their buttons. */
export class ButtonNames extends RefCounted {
  /** Lowest bit first. */
  static all(): string[] {
    const names: string[] = Buttons.NAMES.duplicate();
    names.append_array(Buttons.SESSION_NAMES);
    return names;
  }

  static to_frame(names: string[]): int {
    let frame: int = 0;
    let button: int = 1;
    for (const button_name of ButtonNames.all()) {
      if (names.has(button_name)) frame += button;
      button *= 2;
    }
    return frame;
  }

  static of_frame(frame: int): string[] {
    const names: string[] = [];
    let button: int = 1;
    for (const button_name of ButtonNames.all()) {
      if (Buttons.holds(frame, button)) names.append(button_name);
      button *= 2;
    }
    return names;
  }
}
