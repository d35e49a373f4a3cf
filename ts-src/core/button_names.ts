import { Buttons } from './buttons';

/** Between input frames and the names of their buttons. */
export class ButtonNames extends RefCounted {
  static to_frame(names: string[]): int {
    let frame: int = 0;
    let button: int = 1;
    for (const button_name of Buttons.NAMES) {
      if (names.has(button_name)) frame += button;
      button *= 2;
    }
    return frame;
  }

  static of_frame(frame: int): string[] {
    const names: string[] = [];
    let button: int = 1;
    for (const button_name of Buttons.NAMES) {
      if (Buttons.holds(frame, button)) names.append(button_name);
      button *= 2;
    }
    return names;
  }
}
