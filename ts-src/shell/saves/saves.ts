import { Settings } from '../../core/saves/settings';
import { SaveFolder } from './save_folder';

/** What the player keeps between launches. Without a `SaveKeeper` in the tree it is the defaults, and no file. */
export class Saves {
  static settings: Settings = new Settings();
  static folder: SaveFolder | null = null;
}
