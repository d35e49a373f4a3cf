import { Platform } from '../../shell/platform';

/** A device that a case can change and watch. The harness puts the real one back after each case. */
export class FakePlatform extends Platform {
  is_a_phone: boolean = false;
  is_a_browser: boolean = false;
  is_storing: boolean = true;
  has_rumble: boolean = true;
  index: string = new Platform().packs_index();
  site: string = '';
  uncovered: Rect2 = Rect2();
  screen_dpi: int = DisplayServer.screen_get_dpi();
  mode: int = DisplayServer.WINDOW_MODE_WINDOWED;
  manifests: string = new Platform().manifests_folder();
  vibrations: float[] = [];

  /** Puts a fake in the real platform's place, unless one is there already. */
  static use(): FakePlatform {
    if (!(Platform.current instanceof FakePlatform)) Platform.current = new FakePlatform();
    return Platform.current as FakePlatform;
  }

  is_browser(): boolean {
    return this.is_a_browser;
  }

  is_phone(): boolean {
    return this.is_a_phone;
  }

  safe_area(): Rect2 {
    return this.uncovered;
  }

  dpi(): int {
    return this.screen_dpi;
  }

  window_mode(): int {
    return this.mode;
  }

  set_window_mode(mode: int): void {
    this.mode = mode;
  }

  can_rumble(): boolean {
    return this.has_rumble;
  }

  vibrate(_milliseconds: int, strength: float): void {
    this.vibrations.push(strength);
  }

  manifests_folder(): string {
    return this.manifests;
  }

  keeps_saves(): boolean {
    return this.is_storing;
  }

  packs_index(): string {
    return this.index;
  }

  site_url(): string {
    return this.site;
  }

  /** The suite goes on after the game has quit. */
  end_process(_exit_code: int): void {}
}
