import { Preloader } from '../files/preloader';

/** Compiles a game's scripts while its menu is open, so that Play waits only for its pictures. */
export class ScriptPreloader extends Preloader {
  constructor(scene_path: string) {
    super();
    // With no threads a request blocks, and would delay the menu for a game that may not be played.
    if (OS.has_feature('threads')) this.request(scene_path);
  }

  protected wants(path: string): boolean {
    return path.endsWith('.gd');
  }
}
