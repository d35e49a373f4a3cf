import { PlatformerMarker } from './marker';

/** What `PlatformerLevelReader` finds in a level's scene. */
export class PlatformerDrawing {
  static readonly FOLDER: string = 'scenes/platformer/levels';
  /** Source ids in the tile set. A tile from any other source is scenery. */
  static readonly SOLID_SOURCE: int = 0;
  static readonly LEDGE_SOURCE: int = 1;
  /** Tiles are baked at twice their size. */
  static readonly LAYER_PERCENT: int = 50;

  /** The scene's file name. */
  file: string = '';
  title: string = '';
  par_seconds: int = 60;
  /** Three numbers a tile: column, row and source. */
  cells: int[] = [];
  markers: PlatformerMarker[] = [];
  /** The path of a tile layer that has been moved, turned or scaled. */
  moved_layer: string = '';

  add_tile(column: int, row: int, source: int): void {
    if (source !== PlatformerDrawing.SOLID_SOURCE && source !== PlatformerDrawing.LEDGE_SOURCE) return;
    this.cells.push(column, row, source);
  }

  /** Sets `moved_layer` unless the tile layer is at the origin, unrotated and at the usual scale. */
  check_layer(layer: PlatformerMarker): void {
    const is_scaled =
      layer.width_percent !== PlatformerDrawing.LAYER_PERCENT ||
      layer.height_percent !== PlatformerDrawing.LAYER_PERCENT;
    const is_moved = layer.x !== 0 || layer.y !== 0 || layer.oversized_field !== '';
    if (is_scaled || is_moved || layer.is_distorted) this.moved_layer = layer.path;
  }
}
