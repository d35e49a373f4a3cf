// Reads a baked SpriteFrames file without Godot.

/** How many frames each clip has, leaving out the left-facing twins. */
export function count_frames(resource: string): Record<string, number> {
  const clips = [...resource.matchAll(/"frames": (\[.*\]),\s+"loop": \w+,\s+"name": &"(\w+)"/g)];
  const facing_right = clips.filter(([, , name]) => !name.endsWith('_left'));
  return Object.fromEntries(facing_right.map(([, frames, name]) => [name, frames.split('"texture"').length - 1]));
}
