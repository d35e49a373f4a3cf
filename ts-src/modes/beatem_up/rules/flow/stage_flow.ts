import { Buttons } from '../../../../core/buttons';
import { clampf } from '../../../../core/math';
import { Tape } from '../../../../core/tape';
import { get_slice, to_int } from '../../../../core/texts';
import * as BrawlCatalog from '../../content/catalog';
import * as BrawlCoop from '../../content/coop';
import { BrawlCelebration } from './celebration';
import { BrawlKnockout } from './knockout';
import { BrawlPlayer } from '../hero/player';
import { BrawlStageWalk } from './stage_walk';
import { BrawlTeam } from '../hero/team';
import { BrawlWorld } from '../world';

/** The run's phases and their clocks. Only a choice waits for a press; story pages can be skipped. */
export class BrawlStageFlow {
  /** The name of each `Phase` in traces. */
  static readonly PHASE_NAMES: string[] = [
    'story',
    'entry',
    'combat',
    'boss_down',
    'exit',
    'knockout',
    'game_over',
    'force_merge',
    'celebration',
    'epilogue',
    'victory',
    'choice',
  ];
  static readonly NEXT_PAGE_BUTTON: int = Buttons.JUMP;
  static readonly SKIP_PAGES_BUTTON: int = Buttons.SPECIAL;

  phase: BrawlStageFlow.Phase = BrawlStageFlow.Phase.STORY;
  /** Ticks into the phase, or into its story page. */
  clock: int = 0;
  page: int = 0;
  /** Ticks since the district's run-in began. */
  district_ticks: int = 0;
  /** The time taken: every tick from the first run-in to the last hit, retries included. */
  play_ticks: int = 0;
  /** The row of `BrawlScoring.RANKS` earned in each district cleared so far. */
  ranks: int[] = [];

  /** `start` is `DISTRICT` for its run-in, `DISTRICT-ENCOUNTER`, or empty for the opening story. */
  open(world: BrawlWorld, start: string): void {
    if (start === '') {
      this.load_district(world, 0);
      this.begin(world, BrawlStageFlow.Phase.STORY);
      return;
    }
    if (!start.includes('-')) {
      this.enter_district(world, to_int(start) - 1);
      return;
    }
    this.load_district(world, to_int(start.split('-')[0]) - 1);
    this.district_ticks = BrawlCatalog.TITLE_TICKS;
    const room = to_int(get_slice(start, '-', 1)) - 1;
    world.encounter.move_to_room(world.campaign, room);
    for (const player of world.players) player.x = BrawlStageWalk.entry_x(world, player);
    world.camera.x = world.encounter.left();
    this.start_fighting(world);
  }

  count_tick(): void {
    this.clock += 1;
    if (!this.is_in_play()) return;
    this.district_ticks += 1;
    this.play_ticks += 1;
  }

  /** One tick of any phase but `COMBAT`. */
  step_interlude(world: BrawlWorld): void {
    if (world.revision.seats_change_in_menus && this.is_menu()) BrawlTeam.apply_joins_and_leaves(world);
    this.step_phase(world);
    // A press made between fights must not be carried into the next fight.
    for (const player of world.players) player.controls.clear_presses();
  }

  /** True from a district's run-in to its run-off. These phases count toward the time, and show the HUD. */
  is_in_play(): boolean {
    if (this.is_fighting() || this.phase === BrawlStageFlow.Phase.ENTRY) return true;
    return this.phase === BrawlStageFlow.Phase.BOSS_DOWN || this.phase === BrawlStageFlow.Phase.EXIT;
  }

  is_fighting(): boolean {
    return this.phase === BrawlStageFlow.Phase.COMBAT;
  }

  page_ticks(): int {
    return this.phase === BrawlStageFlow.Phase.STORY ? BrawlCatalog.STORY_PAGE_TICKS : BrawlCatalog.ENDING_PAGE_TICKS;
  }

  /** How black the screen is between districts, from 0 to 1. */
  fade_share(): float {
    if (this.phase === BrawlStageFlow.Phase.ENTRY) return Math.max(0.0, 1.0 - this.clock / BrawlCatalog.FADE_TICKS);
    if (this.phase !== BrawlStageFlow.Phase.EXIT) return 0.0;
    return clampf(1.0 - (BrawlCatalog.RUN_OFF_TICKS - this.clock) / BrawlCatalog.FADE_TICKS, 0.0, 1.0);
  }

  enter_district(world: BrawlWorld, district: int): void {
    this.load_district(world, district);
    this.begin(world, BrawlStageFlow.Phase.ENTRY);
  }

  boss_fell(world: BrawlWorld, is_final: boolean): void {
    this.win_fight(world);
    let rank: int = 0;
    for (const player of world.players)
      rank = Math.max(rank, player.score.rank(this.district_ticks, world.encounter.district(world).par_seconds));
    this.ranks.push(rank);
    world.events.cue('rank', world.leader(), '', rank);
    this.begin(world, is_final ? BrawlStageFlow.Phase.FORCE_MERGE : BrawlStageFlow.Phase.BOSS_DOWN);
  }

  offer_choice(world: BrawlWorld): void {
    this.win_fight(world);
    this.begin(world, BrawlStageFlow.Phase.CHOICE);
  }

  player_fell(world: BrawlWorld): void {
    if (!this.is_fighting()) return;
    this.end_fight(world);
    this.begin(world, BrawlStageFlow.Phase.KNOCKOUT);
  }

  sync(tape: Tape): void {
    this.phase = tape.whole(this.phase);
    this.clock = tape.whole(this.clock);
    this.page = tape.whole(this.page);
    this.district_ticks = tape.whole(this.district_ticks);
    this.play_ticks = tape.whole(this.play_ticks);
    this.ranks = tape.wholes(this.ranks);
  }

  private is_menu(): boolean {
    if (this.phase === BrawlStageFlow.Phase.CHOICE) return true;
    return this.phase === BrawlStageFlow.Phase.STORY || this.phase === BrawlStageFlow.Phase.EPILOGUE;
  }

  private step_phase(world: BrawlWorld): void {
    switch (this.phase) {
      case BrawlStageFlow.Phase.STORY:
        if (this.turn_pages(world, world.campaign.story.length)) this.enter_district(world, 0);
        return;
      case BrawlStageFlow.Phase.ENTRY:
        BrawlStageWalk.run_in(world, this.clock);
        if (this.clock >= BrawlCatalog.ENTRY_TICKS) this.start_fighting(world);
        return;
      case BrawlStageFlow.Phase.BOSS_DOWN:
        BrawlStageWalk.hop(world, this.clock);
        this.move_on(world, BrawlCatalog.BOSS_DOWN_TICKS, BrawlStageFlow.after_boss(world));
        return;
      case BrawlStageFlow.Phase.EXIT:
        BrawlStageWalk.run_off(world, this.clock);
        if (this.clock >= BrawlCatalog.EXIT_TICKS) this.enter_district(world, world.encounter.district_index + 1);
        return;
      case BrawlStageFlow.Phase.KNOCKOUT:
        BrawlKnockout.play(world, this.clock);
        this.move_on(world, BrawlCatalog.KNOCKOUT_TICKS, BrawlStageFlow.Phase.GAME_OVER);
        return;
      case BrawlStageFlow.Phase.FORCE_MERGE:
        BrawlCelebration.force_merge(world, this.clock);
        this.move_on(world, BrawlCatalog.FORCE_MERGE_TICKS, BrawlStageFlow.after_boss(world));
        return;
      case BrawlStageFlow.Phase.CELEBRATION:
        BrawlCelebration.cheer(world);
        if (world.variant.has_story())
          this.move_on(world, BrawlCatalog.CELEBRATION_TICKS, BrawlStageFlow.Phase.EPILOGUE);
        else this.move_on(world, BrawlCatalog.CELEBRATION_TICKS, BrawlStageFlow.Phase.VICTORY);
        return;
      case BrawlStageFlow.Phase.EPILOGUE:
        if (this.turn_pages(world, world.campaign.ending.length)) this.begin(world, BrawlStageFlow.Phase.VICTORY);
        return;
      case BrawlStageFlow.Phase.CHOICE:
        BrawlCelebration.cheer(world);
        if (world.choice.step(world, this.clock)) this.take_choice(world);
        return;
    }
  }

  /** Any boss may be in any district, so it is the last district that ends the campaign. */
  private static after_boss(world: BrawlWorld): BrawlStageFlow.Phase {
    const is_last = world.encounter.district_index + 1 === world.campaign.districts.length;
    return is_last ? BrawlStageFlow.Phase.CELEBRATION : BrawlStageFlow.Phase.EXIT;
  }

  private take_choice(world: BrawlWorld): void {
    world.events.cue('chosen', world.leader(), '', world.choice.cursor);
    for (const player of world.players) player.enter(BrawlPlayer.State.FREE);
    this.begin(world, BrawlStageFlow.Phase.COMBAT);
    world.variant.choose(world, world.choice.cursor);
  }

  private begin(world: BrawlWorld, phase: BrawlStageFlow.Phase): void {
    this.phase = phase;
    this.clock = 0;
    this.page = 0;
    world.events.phase(BrawlStageFlow.PHASE_NAMES[phase]);
  }

  private move_on(world: BrawlWorld, after_ticks: int, next: BrawlStageFlow.Phase): void {
    if (this.clock >= after_ticks) this.begin(world, next);
  }

  /** True once the last page has turned. */
  private turn_pages(world: BrawlWorld, pages: int): boolean {
    let is_read = this.clock >= this.page_ticks();
    for (const reader of world.players) {
      if (reader.controls.take(BrawlStageFlow.SKIP_PAGES_BUTTON)) return true;
      if (reader.controls.take(BrawlStageFlow.NEXT_PAGE_BUTTON)) is_read = true;
    }
    if (!is_read) return false;
    if (this.page + 1 >= pages) return true;
    this.page += 1;
    this.clock = 0;
    world.events.cue('page', world.leader(), '', this.page + 1);
    return false;
  }

  private load_district(world: BrawlWorld, district: int): void {
    this.district_ticks = 0;
    world.hit_stop_ticks = 0;
    world.threats.clear();
    world.crowd.clear();
    world.ally.dismiss();
    world.encounter.load_district(world, district);
    world.camera.reset(world.encounter.left());
    for (const player of world.seats) {
      const aside_px: float = (2 * player.seat - 1) * (world.players.length - 1) * BrawlCoop.ABREAST_PX;
      player.start_district(world.max_hearts, world.encounter.left(), BrawlCatalog.DEPTH_PX * 0.5 + aside_px);
    }
    world.variant.district_loaded(world);
  }

  private start_fighting(world: BrawlWorld): void {
    for (const player of world.players) player.enter(BrawlPlayer.State.FREE);
    this.begin(world, BrawlStageFlow.Phase.COMBAT);
    world.encounter.begin_room(world, world.encounter.room_index);
  }

  private win_fight(world: BrawlWorld): void {
    BrawlTeam.raise_fallen(world);
    this.end_fight(world);
    world.crowd.dismiss_enemies(world);
  }

  private end_fight(world: BrawlWorld): void {
    world.hit_stop_ticks = 0;
    world.threats.clear();
    for (const player of world.players) player.leave_combat(world);
  }
}

export namespace BrawlStageFlow {
  export enum Phase {
    STORY,
    ENTRY,
    COMBAT,
    BOSS_DOWN,
    EXIT,
    KNOCKOUT,
    GAME_OVER,
    FORCE_MERGE,
    CELEBRATION,
    EPILOGUE,
    VICTORY,
    CHOICE,
  }
}
