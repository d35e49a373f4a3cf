import { Buttons } from './buttons';

/** Converts between input frames and the names of their buttons. */
export class ButtonNames {
  /** Lowest bit first. */
  static all(): string[] {
    const names: string[] = Buttons.NAMES.slice();
    names.push(...Buttons.SESSION_NAMES);
    return names;
  }

  static to_frame(names: string[]): int {
    let frame: int = 0;
    let button: int = 1;
    for (const button_name of ButtonNames.all()) {
      if (names.includes(button_name)) frame += button;
      button *= 2;
    }
    return frame;
  }

  static of_frame(frame: int): string[] {
    const names: string[] = [];
    let button: int = 1;
    for (const button_name of ButtonNames.all()) {
      if (Buttons.holds(frame, button)) names.push(button_name);
      button *= 2;
    }
    return names;
  }
}
