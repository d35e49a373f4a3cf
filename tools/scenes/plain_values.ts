// Stores a node's properties, as a scene's text has them, in a `SceneNode`.
import type { SceneNode, SceneValue } from '../../ts-src/core/scenes/scene_node.ts';
import { args_of, type Value } from './sections.ts';

/** A layer's data is a version, then for each tile: column, row, source, two atlas coordinates and an alternative. */
const VERSION_BYTES = 2;
const TILE_BYTES = 12;

function value_of(value: Value): SceneValue {
  if (typeof value === 'string') return { type: 'String', text: value, numbers: [] };
  if (typeof value === 'number') return { type: 'float', text: '', numbers: [value] };
  if (typeof value === 'boolean') return { type: 'bool', text: '', numbers: [Number(value)] };
  if (value === null || Array.isArray(value)) return { type: value ? 'Array' : 'Nil', text: '', numbers: [] };
  if (!value.type.startsWith('Vector2')) return { type: value.type, text: '', numbers: [] };
  // The engine's vectors have 32 bits.
  const numbers = value.args.map((part) => (typeof part === 'number' ? Math.fround(part) : NaN));
  return { type: value.type, text: '', numbers: numbers.length === 2 ? numbers : [NaN, NaN] };
}

function tiles_in(value: Value): number[] {
  const data = args_of(value, 'PackedByteArray') ?? [];
  const bytes = typeof data[0] === 'string' ? Buffer.from(data[0], 'base64') : Buffer.from(data.map(Number));
  const tiles: number[] = [];
  for (let at = VERSION_BYTES; at + TILE_BYTES <= bytes.length; at += TILE_BYTES) {
    tiles.push(bytes.readInt16LE(at), bytes.readInt16LE(at + 2), bytes.readUInt16LE(at + 4));
  }
  return tiles;
}

export function store_values(node: SceneNode, properties: Record<string, Value>): void {
  for (const [key, value] of Object.entries(properties)) {
    if (key === 'tile_map_data') node.tiles = tiles_in(value);
    else node.store(key, value_of(value));
  }
}
