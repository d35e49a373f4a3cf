import { RunnerGame } from '../modes/runner/game';
import { SoundBank } from '../shell/audio/sound_bank';
import { Saves } from '../shell/saves/saves';
import { ModePlaytest } from './mode_support/playtest';
import { ModeRun } from './mode_support/run';

export class _RunnerPlaytest extends ModePlaytest {
  route(): string {
    return 'runner';
  }

  /** Any new pattern changes the track, so the bot gets enough hearts to last on any. */
  before_each(): void {
    Saves.settings.change('extra_hearts', 5);
  }

  longest_ticks(): int {
    return 6600;
  }

  judge(run: ModeRun): void {
    const game: RunnerGame = run.game as RunnerGame;
    this.check(run.count('biome') >= 3, `the bot saw three biomes in its ${game.world.metres()} m`);
    this.check(run.count('power') >= 3 && game.world.coins >= 100, 'it collected power-ups and coins');
    const bank = new SoundBank('res://Assets/Audio/runner/effects');
    for (const sound of game.sound.effects.requests.keys())
      this.check(bank.named(sound) !== null, `${sound} is a sound`);
  }
}
