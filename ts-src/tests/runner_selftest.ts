import { Buttons } from '../core/buttons';
import { RunnerBiomes } from '../modes/runner/content/biomes';
import { RunnerObstacles } from '../modes/runner/content/obstacles';
import { RunnerWorld } from '../modes/runner/rules/world';
import { ModeSelftest } from './mode_support/selftest';

export class _RunnerSelftest extends ModeSelftest {
  route(): string {
    return 'runner';
  }

  test_a_jump_a_slide_and_a_jump_clear_the_tutorial_obstacles_and_collect_their_coins(): void {
    const run = this.rules();
    const world: RunnerWorld = run.simulation as RunnerWorld;
    for (const move of [
      [150, Buttons.JUMP],
      [88, Buttons.DOWN],
      [92, Buttons.JUMP],
    ]) {
      run.hold(move[0]);
      run.hold(30, move[1]);
    }
    run.hold(30);
    this.equal([run.count('jump'), run.count('slide'), run.count('hurt')], [2, 1, 0], 'the jumps, slides and hurts');
    this.check(world.coins >= 18, `he has ${world.coins} coins`);
    this.equal(world.total_score(), world.metres() + 5 * world.coins, 'the score');
  }

  test_doing_nothing_loses_both_hearts(): void {
    const run = this.rules();
    run.hold(400);
    this.equal([run.count('hurt'), run.simulation.result()], [2, 'defeat'], 'the hurts and the result');
  }

  test_every_obstacle_has_a_picture_in_every_biome(): void {
    const frames = load<SpriteFrames>('res://Assets/runner/pieces.tres');
    for (const biome of RunnerBiomes.ALL) {
      for (const spec of RunnerObstacles.ALL) {
        const clip = `${biome.name}_${spec.role === 'pit' ? 'edge' : spec.name}`;
        this.check(frames.has_animation(clip), `there is a ${clip}`);
      }
    }
  }
}
