import { Simulation } from '../../../../core/simulation';
import { PlatformerDrawing } from '../../content/drawing';
import { PlatformerKinds } from '../../content/kinds';
import { PlatformerMarker } from '../../content/marker';
import { PlatformerLevelScene } from './level_scene';

/** Turns a level's nodes into plain data. `tools/platformer/levels.ts` does the same on Node, from the scene's text. */
export class PlatformerLevelReader {
  drawing: PlatformerDrawing = new PlatformerDrawing();
  /** The nodes that are only previews for the editor. In play, the view draws these things from the rules' state. */
  previews: Node[] = [];

  constructor(scene: PlatformerLevelScene) {
    this.drawing.file = scene.scene_file_path.get_file();
    this.drawing.title = scene.title;
    this.drawing.par_seconds = scene.par_seconds;
    for (const child of scene.get_children()) this.visit(child, new PlatformerMarker());
  }

  private static place_of(node: Node, parent: PlatformerMarker): PlatformerMarker {
    let place = parent.child(str(node.name), 0.0, 0.0, 1.0, 1.0, 0.0);
    if (node instanceof Node2D) {
      place = parent.child(str(node.name), node.position.x, node.position.y, node.scale.x, node.scale.y, node.rotation);
    }
    for (const group of node.get_groups()) {
      if (PlatformerKinds.in_group(str(group)).length > 0) place.groups.push(str(group));
    }
    return place;
  }

  private static has_entry(node: Node, mark: PlatformerMarker, entry: string, types: string[]): boolean {
    if (!node.has_meta(entry)) return false;
    const is_typed = types.includes(type_string(gd.typeof(node.get_meta(entry))));
    if (!is_typed) mark.mistyped_field = entry;
    return is_typed;
  }

  // NO_TRANSLATE
  private static read_metadata(node: Node, mark: PlatformerMarker): void {
    if (PlatformerLevelReader.has_entry(node, mark, 'kind', ['String', 'StringName'])) {
      mark.kind = node.get_meta('kind') as string;
    }
    if (PlatformerLevelReader.has_entry(node, mark, 'travel', ['Vector2'])) {
      const travel: Vector2 = node.get_meta('travel') as Vector2;
      mark.set_travel(travel.x, travel.y);
    }
    if (PlatformerLevelReader.has_entry(node, mark, 'seconds', ['float', 'int'])) {
      mark.set_period((node.get_meta('seconds') as float) * Simulation.TICKS_PER_SECOND);
    }
    if (PlatformerLevelReader.has_entry(node, mark, 'head_start', ['float', 'int'])) {
      mark.set_head_start(node.get_meta('head_start') as float);
    }
  }

  private visit(node: Node, parent: PlatformerMarker): void {
    const place = PlatformerLevelReader.place_of(node, parent);
    if (node instanceof TileMapLayer) {
      const known = this.drawing.cells.length;
      for (const cell of node.get_used_cells()) this.drawing.add_tile(cell.x, cell.y, node.get_cell_source_id(cell));
      if (this.drawing.cells.length > known) this.drawing.check_layer(place);
    } else if (place.groups.length > 0) {
      PlatformerLevelReader.read_metadata(node, place);
      this.drawing.markers.push(place);
      this.previews.push(node);
    }
    for (const child of node.get_children()) this.visit(child, place);
  }
}
