/** The value of a property or of a metadata entry. */
export interface SceneValue {
  /** Godot's name for its type, except that a `StringName` is a `String`, and an `int` a `float`. */
  type: string;
  text: string;
  /** One for a number or a `bool`, and two for a vector. */
  numbers: float[];
}

/**
 * A node of a scene as plain data, so that a game needs only one reader of its scenes. In Godot `EngineScenes` makes
 * these from nodes, and on Node `tools/scenes/scene_files.ts` from the file's text.
 */
export class SceneNode {
  name: string = '';
  /** The engine's class. */
  type: string = 'Node';
  /** The script's `res://` path, if it has one. */
  script_path: string = '';
  groups: string[] = [];
  /**
   * Its `position`, `scale` and `rotation`, its exported properties, and each `metadata/NAME`. A file leaves out a
   * property that has its default, so every look-up names that default.
   */
  keys: string[] = [];
  /** One for each key. A record or a `Map` would bring a run-time helper into the hub's launch. */
  values: SceneValue[] = [];
  /** A `TileMapLayer`'s cells, as three numbers each: column, row and source. */
  tiles: int[] = [];
  children: SceneNode[] = [];

  store(key: string, value: SceneValue): void {
    if (this.keys.includes(key)) {
      this.values[this.keys.indexOf(key)] = value;
      return;
    }
    this.keys.push(key);
    this.values.push(value);
  }

  /** Empty when the node has no such value. */
  type_of(key: string): string {
    return this.keys.includes(key) ? this.value_of(key).type : '';
  }

  text(key: string, usual: string): string {
    return this.type_of(key) === 'String' ? this.value_of(key).text : usual;
  }

  amount(key: string, usual: float): float {
    return this.type_of(key) === 'float' ? this.value_of(key).numbers[0] : usual;
  }

  is_on(key: string): boolean {
    return this.type_of(key) === 'bool' && this.value_of(key).numbers[0] > 0.0;
  }

  /** Its x and y. A value of another type gives NaN, which a reader refuses. */
  vector(key: string, usual: float): float[] {
    const type = this.type_of(key);
    if (type === '') return [usual, usual];
    return type === 'Vector2' || type === 'Vector2i' ? this.value_of(key).numbers : [NaN, NaN];
  }

  private value_of(key: string): SceneValue {
    return this.values[this.keys.indexOf(key)];
  }
}
