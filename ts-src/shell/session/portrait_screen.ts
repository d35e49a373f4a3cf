import { Overlay } from '../menus/overlay';
import { Platform } from '../platform';
import { ScreenMetrics } from '../screen/screen_metrics';

/**
 * Stands a portrait game's picture upright for as long as its scene lasts. A phone turns. A wide window keeps its
 * canvas, so that menus stay as large as ever, and the picture shrinks to fit inside the bezel.
 */
export class PortraitScreen extends Node {
  static readonly PICTURE: Vector2i = Vector2i(720, 1280);
  /** Settings is laid out wider than the picture. */
  private static readonly OVERLAY_CANVAS: Vector2i = Vector2i(1100, 1280);

  private bezel: Node2D;
  private pause_columns: BoxContainer;

  constructor(bezel: Node2D, pause_columns: BoxContainer) {
    super();
    this.bezel = bezel;
    this.pause_columns = pause_columns;
  }

  _ready(): void {
    this.process_mode = Node.PROCESS_MODE_ALWAYS;
    this.bezel.rotation = Math.PI / 2.0;
    Platform.current.turn_screen(true);
    this.fit();
  }

  _exit_tree(): void {
    this.get_tree().root.content_scale_size = Vector2i(ScreenMetrics.PICTURE);
    Platform.current.turn_screen(false);
  }

  _process(_delta: float): void {
    this.fit();
  }

  private fit(): void {
    const window = this.get_tree().root;
    const is_upright = window.size.y > window.size.x;
    let canvas = Vector2i(ScreenMetrics.PICTURE);
    if (is_upright) canvas = Overlay.current === null ? PortraitScreen.PICTURE : PortraitScreen.OVERLAY_CANVAS;
    window.content_scale_size = canvas;
    if (this.pause_columns.vertical !== is_upright) this.pause_columns.vertical = is_upright;
    const zoom = ScreenMetrics.placement(window, Vector2(PortraitScreen.PICTURE)).get_scale();
    this.bezel.scale = zoom;
    const camera = window.get_camera_2d();
    if (camera !== null) camera.zoom = zoom;
  }
}
