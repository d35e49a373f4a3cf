import { Tape } from '../../../../core/tape';
import * as BrawlScoring from '../../content/scoring';
import { PropSpec } from '../../content/specs';
import { BrawlBody } from '../body';
import { BrawlPlayer } from '../hero/player';
import { BrawlWorld } from '../world';

/** Something breakable. It blocks the way until it breaks, and then stays as wreckage. */
export class BrawlProp extends BrawlBody {
  row: int = 0;
  spec: PropSpec;
  hp: int = 0;
  /** The world tick on which it was last hit. */
  flash_tick: int = 0;
  /** What it holds, as a row of the campaign's loot. */
  contents: int = 0;

  constructor(row: int, spec: PropSpec) {
    super();
    this.row = row;
    this.spec = spec;
    this.hp = spec.hp;
  }

  take_hit(world: BrawlWorld, player: BrawlPlayer, damage: int): void {
    this.flash_tick = world.tick;
    if (damage < this.hp) {
      this.hp -= damage;
      world.events.cue('prop_hit', this, this.spec.name, this.hp);
      return;
    }
    this.smash(world);
    player.score.award(world, this, BrawlScoring.PROP_POINTS * player.score.multiplier());
  }

  smash(world: BrawlWorld): void {
    this.hp = 0;
    world.threats.cancel_owned_by(this.id);
    world.events.cue('prop_break', this, this.spec.name);
    world.loot.toss(world, world.campaign.loot[this.contents], this, 0);
  }

  sync(tape: Tape): void {
    super.sync(tape);
    this.hp = tape.whole(this.hp);
    this.flash_tick = tape.whole(this.flash_tick);
    this.contents = tape.whole(this.contents);
  }
}
