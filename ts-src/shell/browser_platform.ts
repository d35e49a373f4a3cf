import { Platform } from './platform';

/** The answers of a web page. */
export class BrowserPlatform extends Platform {
  private static readonly DP_PER_INCH: float = 160.0;

  /** By its main pointer, since an iPad's browser calls itself a Mac's. */
  private is_touched: boolean = BrowserPlatform.is_true("matchMedia('(pointer: coarse)').matches");
  /** The page can call it only while it is held. */
  private on_visibility: JavaScriptObject | null = JavaScriptBridge.create_callback(this.report_visibility);

  constructor() {
    super();
    JavaScriptBridge.get_interface('document')!.call('addEventListener', 'visibilitychange', this.on_visibility);
  }

  is_browser(): boolean {
    return true;
  }

  is_phone(): boolean {
    return this.is_touched;
  }

  /** The browser keeps the page clear of cut-outs. */
  safe_area(): Rect2 {
    return Rect2();
  }

  /** The engine takes a CSS pixel for 1/96 inch, but on a phone it is one dp. */
  dpi(): int {
    return this.is_touched ? roundi(BrowserPlatform.DP_PER_INCH * DisplayServer.screen_get_scale()) : super.dpi();
  }

  /** An iPhone does not allow it, nor does every page that frames the game. */
  can_choose_fullscreen(): boolean {
    return BrowserPlatform.is_true('document.fullscreenEnabled');
  }

  /** A page cannot turn a phone, so it asks the player to. */
  turn_screen(is_portrait: boolean): void {
    JavaScriptBridge.eval(`document.body.dataset.portrait = ${is_portrait}`);
  }

  /** The engine shakes no pad in a browser. */
  can_rumble(): boolean {
    return this.is_touched && BrowserPlatform.is_true('navigator.vibrate');
  }

  vibrate(milliseconds: int, strength: float): void {
    if (this.can_rumble()) super.vibrate(milliseconds, strength);
  }

  site_url(): string {
    return JavaScriptBridge.eval("new URL('.', document.baseURI).href") as string;
  }

  private static is_true(expression: string): boolean {
    return JavaScriptBridge.eval(`String(Boolean(${expression}))`) === 'true';
  }

  private report_visibility(_arguments: unknown[]): void {
    this.hidden_changed.emit(BrowserPlatform.is_true('document.hidden'));
  }
}
