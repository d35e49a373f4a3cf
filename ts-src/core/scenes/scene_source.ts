import { SceneNode } from './scene_node';

/** Where pure code gets the project's scenes from. */
export abstract class SceneSource {
  /** The root of the scene at a `res://` path, or null when there is none. */
  abstract read(path: string): SceneNode | null;
}
