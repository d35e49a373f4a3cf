/** Compares resources by what Godot would write of them. */
export class StoredValues {
  /** Compares embedded resources by their contents, and those with a file of their own by identity. */
  static are_equal(first: Resource, second: Resource): boolean {
    return new StoredValues().same_properties(first, second);
  }

  /** The pairs met so far, since embedded resources may refer to each other. */
  private visited: Map<Resource, Resource> = new Map();

  private static names_of(resource: Resource): string[] {
    return resource
      .get_property_list()
      .filter((property) => ((property.get('usage') as int) & PropertyUsageFlags.PROPERTY_USAGE_STORAGE) !== 0)
      .map((property): string => property.get('name') as string);
  }

  private same_properties(first: Resource, second: Resource): boolean {
    if (this.visited.has(first)) return this.visited.get(first) === second;
    this.visited.set(first, second);
    const names = StoredValues.names_of(first);
    return (
      first.get_class() === second.get_class() &&
      this.same(names, StoredValues.names_of(second)) &&
      names.every((name) => this.same(first.get(name), second.get(name)))
    );
  }

  private same(first: unknown, second: unknown): boolean {
    // A property that holds no object gives either nil or a null object.
    if (first === null || second === null) return first === null && second === null;
    if (gd.typeof(first) !== gd.typeof(second)) return false;
    if (first instanceof Resource && second instanceof Resource) {
      return first.is_built_in() && second.is_built_in() ? this.same_properties(first, second) : first === second;
    }
    if (gd.typeof(first) === Variant.Type.TYPE_DICTIONARY) {
      const left = first as Dictionary;
      const right = second as Dictionary;
      return this.same(left.keys(), right.keys()) && this.same(left.values(), right.values());
    }
    if (gd.typeof(first) !== Variant.Type.TYPE_ARRAY) return var_to_bytes(first) === var_to_bytes(second);
    const items = first as unknown[];
    const others = second as unknown[];
    return items.length === others.length && items.every((item, index) => this.same(item, others[index]));
  }
}
