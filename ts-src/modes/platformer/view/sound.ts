import { type GameEvent } from '../../../core/simulation';
import { MusicPlayer } from '../../../shell/audio/music_player';
import { VoicePool } from '../../../shell/audio/voice_pool';
import { PlatformerWorld } from '../rules/world';

/** Each event that has a sound plays the file of its own name. The music is lowered for a fall and for the flag. */
export class PlatformerSound extends Node {
  static readonly FOLDER: string = 'res://Assets/Audio/castle';
  /** By event: which sounds keep their voice when all are busy. */
  static readonly PRIORITIES: Record<string, int> = {
    land: 0,
    bump: 0,
    jump: 1,
    air_jump: 1,
    coin: 1,
    crack: 2,
    spring: 2,
    stomp: 2,
    carrot: 2,
    respawn: 2,
    gem: 3,
    checkpoint: 3,
    extra_life: 3,
    hurt: 3,
    pit: 3,
    knockout: 3,
    goal: 4,
    game_over: 4,
  };
  /** From this priority up a sound is a tune, and keeps its pitch. */
  private static readonly TUNE_PRIORITY: int = 3;
  private static readonly PITCH_SPREAD: float = 0.04;
  private static readonly MUSIC_LEVELS: Record<PlatformerWorld.Phase, float> = {
    [PlatformerWorld.Phase.PLAY]: 1.0,
    [PlatformerWorld.Phase.FALL]: 0.35,
    [PlatformerWorld.Phase.CLEAR]: 0.12,
    [PlatformerWorld.Phase.GAME_OVER]: 0.25,
    [PlatformerWorld.Phase.VICTORY]: 0.8,
  };
  private static readonly FADE_PER_TICK: float = 0.05;

  music: MusicPlayer = new MusicPlayer();
  effects: VoicePool = new VoicePool(PlatformerSound.FOLDER);
  /** By level; empty for one that has none. */
  private tracks: string[] = [];

  constructor() {
    super();
    this.add_child(this.music);
    this.add_child(this.effects);
  }

  add_level(stream: AudioStream | null): void {
    this.tracks.push(stream === null ? '' : this.music.add_track(stream.resource_path));
  }

  show_event(world: PlatformerWorld, event: GameEvent): void {
    const is_game_over = event.type === 'phase' && world.phase === PlatformerWorld.Phase.GAME_OVER;
    const sound: string = is_game_over ? 'game_over' : event.type;
    // The last heart has the sound of the knockout or the pit.
    if (!(sound in PlatformerSound.PRIORITIES) || (sound === 'hurt' && world.course.hearts === 0)) return;
    const priority = PlatformerSound.PRIORITIES[sound];
    this.effects.play(
      sound,
      0.0,
      priority,
      priority < PlatformerSound.TUNE_PRIORITY ? PlatformerSound.PITCH_SPREAD : 0.0,
    );
  }

  show_state(world: PlatformerWorld): void {
    if (this.music.track !== this.tracks[world.level_index]) this.music.start(this.tracks[world.level_index]);
    const wanted = PlatformerSound.MUSIC_LEVELS[world.phase];
    this.music.set_level(move_toward(this.music.level, wanted, PlatformerSound.FADE_PER_TICK));
  }
}
