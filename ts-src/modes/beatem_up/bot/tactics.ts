import { Buttons } from '../../../core/buttons';
import * as BrawlCatalog from '../content/catalog';
import { BrawlBody } from '../rules/body';
import { BrawlBoss } from '../rules/bosses/boss';
import { BrawlFoe } from '../rules/foes/foe';
import { BrawlGrab } from '../rules/hero/grab';
import { BrawlPlayer } from '../rules/hero/player';
import { BrawlWorld } from '../rules/world';
import { BrawlSideGoals } from './side_goals';
import { BrawlNavigation } from './navigation';
import { BrawlOpenings } from './openings';
import { BrawlPerception } from './perception';
import { BrawlExtraMoves } from './extra_moves';

/** What a bot wants to do when nothing is about to hit it. */
export class BrawlTactics {
  /** The bot swings from inside its reach, since targets move. */
  private static readonly REACH_SHARE: float = 0.88;
  private static readonly LANE_SHARE: float = 0.6;
  private static readonly SLACK_PX: float = 6.0;
  /** Another foe must be this much nearer to become the target. */
  private static readonly RETARGET_MARGIN_PX: float = 90.0;
  private static readonly HELPING_PX: float = 36.0;
  private static readonly BOSS_GAP_PX: float = 230.0;

  target: BrawlFoe | null = null;
  private world: BrawlWorld;
  private hero: BrawlPlayer;
  private perception: BrawlPerception;
  private extra_moves: BrawlExtraMoves;
  /** Counts down the reaction time after a change of target. */
  private hesitation_ticks: int = 0;

  constructor(world: BrawlWorld, hero: BrawlPlayer, perception: BrawlPerception, extra_moves: BrawlExtraMoves) {
    this.world = world;
    this.hero = hero;
    this.perception = perception;
    this.extra_moves = extra_moves;
  }

  intent(): int {
    this.choose_target();
    if (this.hesitation_ticks > 0) {
      this.hesitation_ticks -= 1;
      return 0;
    }
    const move_frame = this.extra_moves.intent(this.target);
    if (move_frame !== BrawlExtraMoves.NONE) return move_frame;
    const is_room_clear = this.world.crowd.living_count() === 0 && this.target === null;
    const pickup = BrawlSideGoals.wanted_pickup(this.world, this.hero, is_room_clear);
    const is_engaged = this.target !== null && (this.target === this.world.crowd.boss || this.is_in_reach(this.target));
    if (pickup !== null && (!is_engaged || (pickup.weapon() < 0 && this.hero.hp === 1)))
      return BrawlSideGoals.fetch(this.world, this.hero, pickup);
    const partner = is_engaged ? null : BrawlSideGoals.fallen_partner(this.world, this.hero);
    if (partner !== null)
      return BrawlNavigation.toward(this.world, this.hero, partner.x, partner.y, BrawlTactics.HELPING_PX);
    if (this.target !== null) return this.engage(this.target);
    const prop = is_room_clear ? BrawlSideGoals.standing_prop(this.world, this.hero) : null;
    if (prop !== null) return this.engage(prop);
    if (this.world.encounter.is_gate_open) return BrawlNavigation.to_gate(this.world, this.hero);
    return this.idle();
  }

  is_in_reach(body: BrawlBody): boolean {
    const move = this.world.campaign.moves[this.world.campaign.combo_move(this.hero.gear.weapon, 0)];
    const is_mid_combo = this.hero.state === BrawlPlayer.State.ATTACK;
    // The unarmed combo's later steps reach further than its first, but a weapon's do not.
    const combo_share: float = move.weapon < 0 ? 1.1 : 1.0;
    return this.hero.is_near(
      body,
      move.reach_px * (is_mid_combo ? combo_share : BrawlTactics.REACH_SHARE),
      move.lane_px * (is_mid_combo ? 1.0 : BrawlTactics.LANE_SHARE),
    );
  }

  private engage(body: BrawlBody): int {
    const side = this.hero.side_of(body);
    const turn: int = side === this.hero.facing ? 0 : BrawlNavigation.frame_for(side, 0);
    if (BrawlOpenings.needs_kick(body)) {
      if (BrawlOpenings.is_in_kicking_range(this.hero, body))
        return BrawlNavigation.frame_for(side, 0) + (this.hero.is_grounded() ? Buttons.JUMP : Buttons.ATTACK);
    } else if (BrawlOpenings.needs_throw(body)) {
      if (BrawlGrab.candidate(this.world, this.hero) !== null) return Buttons.PICKUP;
    } else if (this.is_in_reach(body)) {
      return Buttons.ATTACK + turn;
    }
    const is_level = Math.abs(body.x - this.hero.x) < BrawlCatalog.PROP_HALF_WIDTH_PX + 4.0 * BrawlTactics.SLACK_PX;
    return BrawlNavigation.toward(
      this.world,
      this.hero,
      is_level ? this.hero.x : body.x,
      body.y,
      BrawlTactics.SLACK_PX,
    );
  }

  /** With no target, the bot keeps to the middle of the street, and near enough to a boss to use its opening. */
  private idle(): int {
    const boss = this.world.crowd.boss;
    const middle_x = this.world.encounter.left() + this.world.encounter.width() * 0.5;
    const goal_x = boss === null ? middle_x : boss.x + boss.side_of(this.hero) * BrawlTactics.BOSS_GAP_PX;
    return BrawlNavigation.toward(
      this.world,
      this.hero,
      goal_x,
      BrawlCatalog.DEPTH_PX * 0.5,
      BrawlTactics.RETARGET_MARGIN_PX,
    );
  }

  private choose_target(): void {
    let best: BrawlFoe | null = null;
    let best_cost: float = Infinity;
    for (const foe of this.world.crowd.foes()) {
      const cost = this.cost_of(foe);
      if (cost >= best_cost) continue;
      best = foe;
      best_cost = cost;
    }
    if (best !== null && best !== this.target) this.hesitation_ticks = this.perception.reaction_ticks();
    this.target = best;
  }

  private cost_of(foe: BrawlFoe): float {
    if (foe.hp <= 0 || !this.world.camera.shows(foe.x, 0.0)) return Infinity;
    if (foe instanceof BrawlBoss) return foe.is_exposed() ? -this.world.encounter.width() : Infinity;
    if (!BrawlOpenings.is_open(this.hero, foe)) return Infinity;
    return (
      this.hero.steps_to(foe) +
      BrawlOpenings.bias_px(this.hero, foe) -
      (foe === this.target ? BrawlTactics.RETARGET_MARGIN_PX : 0.0)
    );
  }
}
