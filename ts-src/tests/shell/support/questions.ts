import { ConfirmScreen } from '../../../shell/menus/confirm_screen';
import { Overlay } from '../../../shell/menus/overlay';
import { TestDriver } from '../../support/driver';

/** Reads and answers the question that a menu asks before something is lost. */
export class UiQuestions {
  /** Empty when nothing is being asked. */
  static asked(): string {
    const overlay = Overlay.current;
    return overlay instanceof ConfirmScreen ? overlay.question.text : '';
  }

  /** Checks that there is a question, and says yes with the keys. */
  static agree(stage: TestDriver): void {
    if (!stage.check(UiQuestions.asked() !== '', 'it asks first')) return;
    for (const key of [Key.KEY_RIGHT, Key.KEY_ENTER]) {
      for (const is_down of [true, false]) stage.devices.key(key, is_down);
    }
  }
}
