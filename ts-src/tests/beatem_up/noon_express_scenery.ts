import { TestSuite } from '../support/suite';

/** The train's scene has no script, so its motion and its pause rest on how its nodes are set up. */
export class _NoonExpressScenery extends TestSuite {
  private static readonly SCENE_PATH: string = 'res://scenes/beatem_up/scenery/noon_express.tscn';

  async test_the_land_and_the_wheels_move_with_no_camera_and_stop_for_a_pause(): Promise<void> {
    const train = this.open_scene(_NoonExpressScenery.SCENE_PATH);
    await this.frames(2);
    const first = this.motion_of(train);
    await this.ticks(3);
    this.paused = true;
    const held = this.motion_of(train);
    for (const part of first.keys()) this.check(first[part] !== held[part], `${part} moves`);

    await this.ticks(3);
    this.equal(this.motion_of(train), held, 'the train, while paused');
    this.check(!train.get_node('Track/Smoke')!.can_process(), 'the smoke hangs still while paused');

    this.paused = false;
    await this.ticks(1);
    const resumed = this.motion_of(train);
    for (const part of held.keys()) this.check(resumed[part] !== held[part], `${part} moves again`);
  }

  private motion_of(train: Node): Dictionary<string, float> {
    const motion: Dictionary<string, float> = {};
    for (const layer of ['Far', 'Middle', 'Track']) {
      motion.set(layer, (train.get_node(`${layer}/Picture`) as Sprite2D).region_rect.position.x);
    }
    for (const part of ['Wheel1', 'Driver1', 'PistonRod']) {
      motion.set(part, (train.get_node(`Street/${part}`) as Sprite2D).rotation);
    }
    return motion;
  }
}
