import { type GameEvent } from '../../../core/simulation';

/** Holds a player for each type of event that has a sound, named for that type. */
export class StarterSounds extends Node {
  play_for(event: GameEvent, pitch: float = 1.0): void {
    const player = this.find_child(event.type);
    if (!(player instanceof AudioStreamPlayer)) return;
    player.pitch_scale = pitch;
    player.play();
  }
}
