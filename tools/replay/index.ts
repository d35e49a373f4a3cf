export { play_on_godot, read_hashes } from './on_godot.ts';
export { play_on_node } from './on_node.ts';
export {
  type Difference,
  type Playback,
  describe_difference,
  describe_divergence,
  diverged,
  end_of,
  first_difference,
} from './playback.ts';
export { record_bot } from './record_bot.ts';
export { read_replay_file } from './replay_file.ts';
export { load_routes } from '../routes.ts';
