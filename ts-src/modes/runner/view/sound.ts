import { MusicPlayer } from '../../../shell/audio/music_player';
import { VoicePool } from '../../../shell/audio/voice_pool';
import { type RunnerEvent } from '../rules/events';
import { RunnerWorld } from '../rules/world';

/** Plays a sound for each event. The music plays on through a restart, and only ducks for the results. */
export class RunnerSound extends Node {
  private static readonly FOLDER: string = 'res://Assets/Audio/runner/effects';
  private static readonly COIN_NOTES: int = 5;
  /** Coins that come closer together than this climb the scale. */
  private static readonly STREAK_GAP_TICKS: int = 24;
  private static readonly RESULTS_LEVEL: float = 0.3;
  private static readonly LEVEL_STEP: float = 0.04;
  private static readonly MOVES: string[] = ['jump', 'land', 'slide', 'dive'];
  private static readonly MOVE_SPREAD: float = 0.06;

  effects: VoicePool = new VoicePool(RunnerSound.FOLDER);
  @onready music: MusicPlayer = this.get_node('%Music') as MusicPlayer;
  private streak: int = 0;
  private last_coin_tick: int = 0;

  constructor() {
    super();
    this.add_child(this.effects);
  }

  show_event(event: RunnerEvent): void {
    if (event.type === 'coin') this.play_coin(event.tick);
    else if (RunnerSound.MOVES.includes(event.type)) this.effects.play(event.type, 0.0, 1, RunnerSound.MOVE_SPREAD);
    else if (event.type === 'power') this.play(event.by);
    else if (event.type === 'hurt' && event.hp === 0) this.play('wipeout');
    else this.play(event.type);
  }

  show_state(world: RunnerWorld): void {
    const level: float = world.hearts > 0 ? 1.0 : RunnerSound.RESULTS_LEVEL;
    this.music.set_level(move_toward(this.music.level, level, RunnerSound.LEVEL_STEP));
  }

  play(sound: string): void {
    this.effects.play(sound, 0.0, 2, 0.0);
  }

  private play_coin(tick: int): void {
    const is_in_row = Math.abs(tick - this.last_coin_tick) <= RunnerSound.STREAK_GAP_TICKS;
    this.streak = is_in_row ? Math.min(this.streak + 1, RunnerSound.COIN_NOTES) : 1;
    this.last_coin_tick = tick;
    this.effects.play(`coin_${this.streak}`, 0.0, 0, 0.0);
  }
}
