import { Bot } from '../../../core/bot';
import { PlatformerWorld } from '../rules/world';
import { PlatformerBot } from './bot';

export class PlatformerBots {
  static make(world: PlatformerWorld, bot_name: string, _seat: int, run_seed: int): Bot {
    return new PlatformerBot(world, bot_name, run_seed);
  }
}
