import { Navigator } from '../navigator';
import { Overlay } from './overlay';

/** A scene that is all menu. Escape, a pad's B and Android's Back go up one. */
export abstract class MenuScreen extends Control {
  abstract go_back(): void;

  _notification(what: int): void {
    if (Overlay.current === null && Navigator.is_back_press(what)) this.go_back.call_deferred();
  }

  _unhandled_input(event: InputEvent): void {
    if (event.is_action_pressed('ui_cancel')) this.go_back();
  }
}
