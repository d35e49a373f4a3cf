import { MusicPlayer } from '../../../shell/audio/music_player';
import { VoicePool } from '../../../shell/audio/voice_pool';
import { CandyEvent } from '../rules/events';
import { CandyWorld } from '../rules/world';
import { CandyProjection } from './projection';
import { CandyRoster } from './roster';

/** An event plays the sound of its own name, and the music speeds up in a Sugar Rush. */
export class CandySound extends Node2D {
  private static readonly FOLDER: string = 'res://Assets/Audio/candy';
  /** Heard only for a local player, since four players' would be too noisy. */
  private static readonly PERSONAL: string[] = [
    'pickup',
    'blueprint',
    'mixed_blueprint',
    'jam',
    'spill',
    'miss',
    'no_charge',
    'ghost_end',
  ];
  private static readonly PHASE_SOUNDS: Record<string, string> = {
    countdown: '',
    match: 'go',
    finish: 'time',
    results: 'winner',
  };
  /** A fourth up, which stays in tune with the effects. */
  private static readonly RUSH_PITCH: float = 1.335;
  private static readonly RESULTS_LEVEL: float = 0.35;

  effects: VoicePool = new VoicePool(CandySound.FOLDER);
  @onready music: MusicPlayer = this.get_node('Music') as MusicPlayer;

  constructor() {
    super();
    this.add_child(this.effects);
  }

  show_event(world: CandyWorld, roster: CandyRoster, event: CandyEvent): void {
    const sound: string = event.type === 'phase' ? CandySound.PHASE_SOUNDS[event.name] : event.type;
    const is_personal = CandySound.PERSONAL.includes(sound);
    if (sound === '' || (is_personal && !roster.is_local(event.player - 1))) return;
    let offset: float = 0.0;
    if (event.player > 0)
      offset = CandyProjection.of_walker(world.players[event.player - 1].walker).x - CandyProjection.MIDDLE_X;
    this.effects.play(sound, offset, is_personal ? 0 : 1, sound === 'pickup' ? 0.07 : 0.0);
  }

  show_state(world: CandyWorld): void {
    const pitch = move_toward(this.music.pitch_scale, world.is_rushing() ? CandySound.RUSH_PITCH : 1.0, 0.04);
    if (!is_equal_approx(pitch, this.music.pitch_scale)) this.music.pitch_scale = pitch;
    this.music.set_level(move_toward(this.music.level, world.beats_left === 0 ? CandySound.RESULTS_LEVEL : 1.0, 0.03));
  }
}
