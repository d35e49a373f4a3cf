import { Buttons } from '../core/buttons';
import { CandyArena } from '../modes/candy_survival/content/arena';
import * as CandyTuning from '../modes/candy_survival/content/tuning';
import { CandyWorld } from '../modes/candy_survival/rules/world';
import { ModeSelftest } from './mode_support/selftest';

export class _CandySurvivalSelftest extends ModeSelftest {
  route(): string {
    return 'candy_survival';
  }

  test_a_ninth_tile_makes_a_candy_whose_delivery_doubles_the_speed(): void {
    const run = this.rules();
    const world: CandyWorld = run.simulation as CandyWorld;
    const player = world.players[0];
    run.hold(CandyTuning.COUNTDOWN_TICKS);
    player.walker.put(CandyArena.cell(8, 4));
    for (const _tile of range(8)) player.board.add(0);
    world.ground.lay(CandyArena.cell(8, 5), 0);
    run.hold(12, Buttons.DOWN);
    this.equal([player.stack, player.points()], [1, 100], 'the stack and the score');
    run.hold(6, Buttons.DOWN);
    this.equal([player.stack, player.points()], [0, 188], 'both, after the delivery');
    const before = world.beats_left;
    run.hold(100);
    this.equal(before - world.beats_left, 172, 'the beats in 100 ticks, 72 of them rushed');
  }
}
