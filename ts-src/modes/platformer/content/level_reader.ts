import { SceneNode } from '../../../core/scenes/scene_node';
import { Simulation } from '../../../core/simulation';
import { PlatformerDrawing } from './drawing';
import { PlatformerKinds } from './kinds';
import { PlatformerMarker } from './marker';

// NO_TRANSLATE
/** Reads a level from its scene, in Godot and on Node. */
export class PlatformerLevelReader {
  static read(file: string, root: SceneNode): PlatformerDrawing {
    const drawing = new PlatformerDrawing();
    drawing.file = file;
    drawing.title = root.text('title', drawing.title);
    const par_seconds = root.amount('par_seconds', drawing.par_seconds);
    if (Number.isSafeInteger(Math.trunc(par_seconds))) drawing.par_seconds = Math.trunc(par_seconds);
    for (const child of root.children) PlatformerLevelReader.visit(child, new PlatformerMarker(), drawing);
    return drawing;
  }

  private static visit(node: SceneNode, parent: PlatformerMarker, drawing: PlatformerDrawing): void {
    const [x, y] = node.vector('position', 0.0);
    const [across, down] = node.vector('scale', 1.0);
    const place = parent.child(node.name, x, y, across, down, node.amount('rotation', 0.0));
    place.groups = node.groups.filter((group) => PlatformerKinds.in_group(group).length > 0);
    if (node.type === 'TileMapLayer') {
      PlatformerLevelReader.read_tiles(node.tiles, place, drawing);
    } else if (place.groups.length > 0) {
      PlatformerLevelReader.read_metadata(node, place);
      drawing.markers.push(place);
    }
    for (const child of node.children) PlatformerLevelReader.visit(child, place, drawing);
  }

  private static read_tiles(tiles: int[], layer: PlatformerMarker, drawing: PlatformerDrawing): void {
    const known = drawing.cells.length;
    for (let at: int = 0; at < tiles.length; at += 3) drawing.add_tile(tiles[at], tiles[at + 1], tiles[at + 2]);
    if (drawing.cells.length > known) drawing.check_layer(layer);
  }

  private static read_metadata(node: SceneNode, mark: PlatformerMarker): void {
    const has = (entry: string, type: string): boolean => {
      const given = node.type_of(`metadata/${entry}`);
      if (given !== '' && given !== type) mark.mistyped_field = entry;
      return given === type;
    };
    if (has('kind', 'String')) mark.kind = node.text('metadata/kind', '');
    const [travel_x, travel_y] = node.vector('metadata/travel', 0.0);
    if (has('travel', 'Vector2')) mark.set_travel(travel_x, travel_y);
    if (has('seconds', 'float')) mark.set_period(node.amount('metadata/seconds', 0.0) * Simulation.TICKS_PER_SECOND);
    if (has('head_start', 'float')) mark.set_head_start(node.amount('metadata/head_start', 0.0));
  }
}
