// Godot's methods of an array that have no standard twin, for Node. This file has no script: the build calls Godot's own.

/** Removes the first item that is `item`, if there is one. */
export function erase<Item>(list: Item[], item: Item): void {
  const index = list.indexOf(item);
  if (index >= 0) list.splice(index, 1);
}

export function count_of<Item>(list: readonly Item[], item: Item): int {
  let count: int = 0;
  for (const other of list) if (other === item) count++;
  return count;
}
