import { PlatformerMark } from './mark';

/** A level as its maker drew it, as plain data. Godot fills one from the scene, and Node from the scene's file. */
export class PlatformerDrawing {
  static readonly FOLDER: string = 'scenes/platformer/levels';
  /** The tile set's sources. A tile from any other is scenery. */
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
  marks: PlatformerMark[] = [];
  /** The path of a tile layer that has been moved, turned or scaled. */
  stray_layer: string = '';

  add_tile(column: int, row: int, source: int): void {
    if (source !== PlatformerDrawing.SOLID_SOURCE && source !== PlatformerDrawing.LEDGE_SOURCE) return;
    this.cells.push(column);
    this.cells.push(row);
    this.cells.push(source);
  }

  /** `place` is where the layer lies in the level. */
  check_layer(place: PlatformerMark): void {
    const is_scaled =
      place.width_percent !== PlatformerDrawing.LAYER_PERCENT ||
      place.height_percent !== PlatformerDrawing.LAYER_PERCENT;
    const is_moved = place.x !== 0 || place.y !== 0 || place.outsized !== '';
    if (is_scaled || is_moved || place.is_askew) this.stray_layer = place.path;
  }
}
