import { Settings } from '../../core/saves/settings';

/** What the player keeps between launches. */
export class Saves extends RefCounted {
  static settings: Settings = new Settings();
}
