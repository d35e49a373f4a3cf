import { Bot } from '../../../core/bot';
import { BrawlCampaign } from '../content/campaign';
import { BrawlWorld } from '../rules/world';
import { BrawlBot } from './bot';
import { BrawlMasher } from './masher';
import * as BrawlSkills from './skills';

export class BrawlBots {
  /** `name` is one of `Bot.NAMES`. */
  static make(world: BrawlWorld, name: string, seat: int, run_seed: int): Bot {
    if (name === 'masher') return new BrawlMasher(world, seat);
    return new BrawlBot(world, seat, BrawlCampaign.named(BrawlSkills.ALL, name), run_seed);
  }
}
