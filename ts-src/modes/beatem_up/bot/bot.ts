import { Bot } from '../../../core/bot';
import { Dice } from '../../../core/dice';
import { BrawlMoves } from '../content/moves';
import { BrawlEnemy } from '../rules/foes/enemy';
import { BrawlPlayer } from '../rules/hero/player';
import { BrawlWorld } from '../rules/world';
import { BrawlDanger } from './danger';
import { BrawlSideGoals } from './side_goals';
import { BrawlEvasion } from './evasion';
import { BrawlInputFilter } from './input_filter';
import { BrawlOpenings } from './openings';
import { BrawlPerception } from './perception';
import { Skill } from './skills';
import { BrawlTactics } from './tactics';
import { BrawlExtraMoves } from './extra_moves';

/** A bot that can lose. It follows its tactics, unless a threat that it has noticed would hit it. */
export class BrawlBot extends Bot {
  /** Makes the bot's seed differ from the run's. */
  private static readonly SEED_OFFSET: int = 7919;

  private world: BrawlWorld;
  private hero: BrawlPlayer;
  private skill: Skill;
  private perception: BrawlPerception;
  private extra_moves: BrawlExtraMoves;
  private tactics: BrawlTactics;
  private input: BrawlInputFilter;
  private is_escaping: boolean = false;
  private escape_frame: int = 0;

  constructor(world: BrawlWorld, seat: int, skill: Skill, run_seed: int) {
    super();
    const dice = new Dice(run_seed + BrawlBot.SEED_OFFSET * (seat + 1));
    this.world = world;
    this.hero = world.seats[seat];
    this.skill = skill;
    this.perception = new BrawlPerception(skill, dice);
    this.extra_moves = new BrawlExtraMoves(world, this.hero, dice, skill.move_odds);
    this.tactics = new BrawlTactics(world, this.hero, this.perception, this.extra_moves);
    this.input = new BrawlInputFilter(skill.press_ticks, skill.reflex.reaction_ticks);
  }

  next_frame(): int {
    if (!this.world.flow.is_fighting() || !this.hero.is_present || this.hero.hp <= 0)
      return BrawlSideGoals.between_fights(this.world);
    const has_new_danger = this.perception.update(this.world);
    const was_mid_move = this.extra_moves.is_under_way();
    const intent = this.tactics.intent();
    if (has_new_danger || this.world.tick % this.skill.replan_ticks === 0) this.plan_escape(intent);
    if (this.is_escaping) return this.input.filter(this.hero, this.escape_frame, true);
    return this.input.filter(this.hero, intent, was_mid_move || this.extra_moves.is_under_way());
  }

  private plan_escape(intent: int): void {
    this.is_escaping = false;
    const dangers: BrawlDanger[] = [];
    for (const danger of this.perception.dangers(this.world)) {
      if (!this.can_interrupt(danger)) dangers.push(danger);
    }
    this.extra_moves.sees_danger = dangers.length > 0;
    if (dangers.length === 0) return;
    const evasion = new BrawlEvasion(this.world, this.hero, dangers);
    if (evasion.is_safe(intent)) return;
    this.extra_moves.cancel();
    this.is_escaping = true;
    this.escape_frame = evasion.escape(this.skill.can_roll);
  }

  /** Whether its next hit will land on the attacker first, and stop the attack. */
  private can_interrupt(danger: BrawlDanger): boolean {
    const target = this.tactics.target;
    if (!(target instanceof BrawlEnemy) || target.id !== danger.owner_id || target.has_poise()) return false;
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
