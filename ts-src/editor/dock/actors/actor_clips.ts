import { BrawlLens } from '../../../modes/beatem_up/view/lens';
import { Clip } from '../../../stagecraft/clip';
import { Sheets } from '../../../stagecraft/sheets';

/** The clips of an actor's sheets. */
export class DockActorClips {
  by_name: Map<string, Clip> = new Map();
  private zooms: Map<string, float> = new Map();

  /** Of two clips with one name, the earlier sheet's is kept. */
  constructor(sheets: SpriteFrames[]) {
    for (const sheet of sheets) {
      for (const clip of Sheets.clips_of(sheet).values()) {
        if (clip.frame_count === 0 || this.by_name.has(clip.name)) continue;
        this.by_name.set(clip.name, clip);
        this.zooms.set(clip.name, BrawlLens.ZOOM / Sheets.scale_of(sheet));
      }
    }
  }

  /** The first of these that the actor has, or else any. */
  first_of(names: readonly string[]): Clip {
    return this.by_name.get(names.find((name) => this.by_name.has(name)) ?? [...this.by_name.keys()][0])!;
  }

  /** The screen's pixels for each of the clip's. */
  zoom_of(clip: Clip): float {
    return this.zooms.get(clip.name)!;
  }
}
