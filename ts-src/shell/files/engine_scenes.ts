import { SceneNode, type SceneValue } from '../../core/scenes/scene_node';
import { SceneSource } from '../../core/scenes/scene_source';

/** Turns Godot's nodes into plain data. */
export class EngineScenes extends SceneSource {
  /** Read in place of its file: a scene that is being edited or tried. */
  open_scene: Node | null = null;

  static describe(node: Node): SceneNode {
    const plain = new SceneNode();
    const script: Script | null = node.get_script() as Script | null;
    plain.name = str(node.name);
    plain.type = node.get_class();
    if (script !== null) plain.script_path = script.resource_path;
    for (const group of node.get_groups()) plain.groups.push(str(group));
    for (const key of EngineScenes.keys_of(node, script)) plain.store(key, EngineScenes.value_of(node.get(key)));
    if (node instanceof TileMapLayer) {
      for (const cell of node.get_used_cells()) plain.tiles.push(cell.x, cell.y, node.get_cell_source_id(cell));
    }
    for (const child of node.get_children()) plain.children.push(EngineScenes.describe(child));
    return plain;
  }

  read(path: string): SceneNode | null {
    if (this.open_scene !== null && this.open_scene.scene_file_path === path) {
      return EngineScenes.describe(this.open_scene);
    }
    // The loader reports why a file that exists cannot be loaded.
    const packed: Resource | null = ResourceLoader.exists(path) ? load<Resource>(path) : null;
    if (!(packed instanceof PackedScene)) return null;
    const root = packed.instantiate()!;
    const plain = EngineScenes.describe(root);
    root.free();
    return plain;
  }

  private static keys_of(node: Node, script: Script | null): string[] {
    const keys: string[] = [];
    if (node instanceof Node2D) keys.push('position', 'scale', 'rotation');
    for (const entry of node.get_meta_list()) keys.push(`metadata/${entry}`);
    if (script === null) return keys;
    for (const property of script.get_script_property_list()) {
      const is_exported = ((property.get('usage') as int) & PropertyUsageFlags.PROPERTY_USAGE_STORAGE) !== 0;
      if (is_exported) keys.push(property.get('name') as string);
    }
    return keys;
  }

  // NO_TRANSLATE
  private static value_of(value: unknown): SceneValue {
    const type = type_string(gd.typeof(value));
    switch (type) {
      case 'String':
      case 'StringName':
        return { type: 'String', text: str(value), numbers: [] };
      case 'int':
      case 'float':
        return { type: 'float', text: '', numbers: [value as float] };
      case 'bool':
        return { type, text: '', numbers: [value === true ? 1.0 : 0.0] };
      case 'Vector2':
      case 'Vector2i': {
        const vector: Vector2 = type_convert(value, Variant.Type.TYPE_VECTOR2) as Vector2;
        return { type, text: '', numbers: [vector.x, vector.y] };
      }
      default:
        return { type, text: '', numbers: [] };
    }
  }
}
