import { Bot } from '../../../core/bot';
import { Dice } from '../../../core/dice';
import { BrawlMoves } from '../content/moves';
import { BrawlEnemy } from '../rules/foes/enemy';
import { BrawlPlayer } from '../rules/hero/player';
import { BrawlWorld } from '../rules/world';
import { BrawlDanger } from './danger';
import { BrawlErrands } from './errands';
import { BrawlEvasion } from './evasion';
import { BrawlHands } from './hands';
import { BrawlOpenings } from './openings';
import { BrawlSight } from './sight';
import { Skill } from './skills';
import { BrawlTactics } from './tactics';
import { BrawlTricks } from './tricks';

/** A mortal player: it does what its tactics want, unless something that it has noticed would hit it. */
export class BrawlBot extends Bot {
  /** Keeps its dice apart from those of the run with the same seed. */
  private static readonly SEED_OFFSET: int = 7919;

  private world: BrawlWorld;
  private hero: BrawlPlayer;
  private skill: Skill;
  private sight: BrawlSight;
  private tricks: BrawlTricks;
  private tactics: BrawlTactics;
  private hands: BrawlHands;
  private is_escaping: boolean = false;
  private escape_frame: int = 0;

  constructor(world: BrawlWorld, seat: int, skill: Skill, run_seed: int) {
    super();
    const dice = new Dice(run_seed + BrawlBot.SEED_OFFSET * (seat + 1));
    this.world = world;
    this.hero = world.seats[seat];
    this.skill = skill;
    this.sight = new BrawlSight(skill, dice);
    this.tricks = new BrawlTricks(world, this.hero, dice, skill.trick_odds);
    this.tactics = new BrawlTactics(world, this.hero, this.sight, this.tricks);
    this.hands = new BrawlHands(skill.press_ticks, skill.reflex.reaction_ticks);
  }

  next_frame(): int {
    if (!this.world.flow.is_fighting() || !this.hero.is_present || this.hero.hp <= 0)
      return BrawlErrands.between_fights(this.world);
    const is_startled = this.sight.glance(this.world);
    const was_mid_trick = this.tricks.is_under_way();
    const intent = this.tactics.intent();
    if (is_startled || this.world.tick % this.skill.replan_ticks === 0) this.look_out(intent);
    if (this.is_escaping) return this.hands.play(this.hero, this.escape_frame, true);
    return this.hands.play(this.hero, intent, was_mid_trick || this.tricks.is_under_way());
  }

  private look_out(intent: int): void {
    this.is_escaping = false;
    const dangers: BrawlDanger[] = [];
    for (const danger of this.sight.dangers(this.world)) {
      if (!this.can_interrupt(danger)) dangers.push(danger);
    }
    this.tricks.is_wary = dangers.length > 0;
    if (dangers.length === 0) return;
    const evasion = new BrawlEvasion(this.world, this.hero, dangers);
    if (evasion.is_safe(intent)) return;
    this.tricks.abandon();
    this.is_escaping = true;
    this.escape_frame = evasion.escape(this.skill.can_roll);
  }

  /** Whether its next blow will land on the attacker first, and stop the attack. */
  private can_interrupt(danger: BrawlDanger): boolean {
    const target = this.tactics.target;
    if (!(target instanceof BrawlEnemy) || target.id !== danger.owner_id || target.has_trait('poise')) return false;
    if (BrawlOpenings.needs_kick(target) || BrawlOpenings.needs_throw(target)) return false;
    const first_step = this.world.campaign.moves[this.world.campaign.combo_move(this.hero.gear.weapon, 0)];
    const is_swinging = this.hero.state === BrawlPlayer.State.ATTACK;
    const busy_ticks: int = is_swinging ? this.hero.attack.move.ticks - this.hero.state_ticks : 0;
    const needed_ticks: int = busy_ticks + BrawlMoves.contact_tick(first_step) + this.skill.press_ticks;
    return (
      target.state === BrawlEnemy.State.WINDING_UP &&
      danger.from_tick > needed_ticks &&
      this.tactics.is_in_reach(target)
    );
  }
}
