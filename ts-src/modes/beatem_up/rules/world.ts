import { Buttons } from '../../../core/buttons';
import { Dice } from '../../../core/dice';
import { range, roundi } from '../../../core/math';
import { RunSetup } from '../../../core/run_setup';
import { GameEvent, Simulation } from '../../../core/simulation';
import { Tape } from '../../../core/tape';
import { BrawlCampaign } from '../content/campaign';
import * as BrawlCoop from '../content/coop';
import * as BrawlDifficulties from '../content/difficulties';
import { Difficulty } from '../content/difficulties';
import { BrawlRevisions, Revision } from '../content/revisions';
import { BrawlAlly } from './street/ally';
import { BrawlBody } from './body';
import { BrawlCamera } from './street/camera';
import { BrawlChoice } from './flow/choice';
import { BrawlCrowd } from './foes/crowd';
import { BrawlEncounter } from './street/encounter';
import { BrawlEvents } from './events';
import { BrawlLoot } from './street/loot';
import { BrawlPerks } from './hero/perks';
import { BrawlPlayer } from './hero/player';
import { BrawlStageFlow } from './flow/stage_flow';
import { BrawlTeam } from './hero/team';
import { BrawlTerrain } from './street/terrain';
import { BrawlThreats } from './foes/threats';
import { BrawlVariant } from './variants/variant';

/** One run of a brawler campaign. */
export class BrawlWorld extends Simulation {
  campaign: BrawlCampaign;
  difficulty: Difficulty;
  revision: Revision;
  variant: BrawlVariant;
  /** The difficulty's hearts, plus those from the assist setting and from upgrades. */
  max_hearts: int;
  dice: Dice;
  events: BrawlEvents = new BrawlEvents();
  flow: BrawlStageFlow = new BrawlStageFlow();
  encounter: BrawlEncounter = new BrawlEncounter();
  camera: BrawlCamera = new BrawlCamera();
  choice: BrawlChoice = new BrawlChoice();
  /** A hero for every seat, taken or not. */
  seats: BrawlPlayer[] = [];
  /** The heroes who are in the run. */
  players: BrawlPlayer[] = [];
  crowd: BrawlCrowd = new BrawlCrowd();
  threats: BrawlThreats = new BrawlThreats();
  terrain: BrawlTerrain = new BrawlTerrain();
  loot: BrawlLoot = new BrawlLoot();
  ally: BrawlAlly = new BrawlAlly();
  /** While above zero, every combat clock stands still. */
  hit_stop_ticks: int = 0;
  private last_id: int = BrawlCoop.SEATS;
  private first_hearts: int;

  constructor(setup: RunSetup, campaign: BrawlCampaign, variant: BrawlVariant | null = null) {
    super();
    this.campaign = campaign;
    this.difficulty = BrawlCampaign.named(BrawlDifficulties.ALL, setup.difficulty);
    this.revision = BrawlRevisions.numbered(setup.rules_version);
    this.variant = variant === null ? new BrawlVariant() : variant;
    this.first_hearts = this.difficulty.hearts + setup.extra_hearts;
    this.max_hearts = this.first_hearts;
    this.dice = new Dice(setup.run_seed);
    for (const seat of range(BrawlCoop.SEATS))
      this.seats.push(new BrawlPlayer(seat, this.campaign, seat < setup.players));
    this.list_players();
    this.variant.open(this, setup.start);
  }

  step(frames: int[]): void {
    this.tick += 1;
    this.events.tick = this.tick;
    BrawlTeam.read(this, frames);
    this.variant.step(this);
    this.flow.count_tick();
    if (this.flow.is_fighting()) this.step_combat();
    else this.flow.step_interlude(this);
    // Any seat may retry, since its player may have joined during the knockout and not be in the run yet.
    for (const frame of frames) {
      if ((frame & Buttons.RETRY) !== 0 && this.result() === 'defeat') this.retry();
    }
  }

  /** Players act first, so a boss's last hit beats a shot that would land on the same tick. */
  private step_combat(): void {
    if (this.hit_stop_ticks > 0) {
      this.hit_stop_ticks -= 1;
      return;
    }
    BrawlTeam.apply_joins_and_leaves(this);
    for (const player of this.players) player.step(this);
    this.loot.step(this);
    this.crowd.step(this);
    if (!this.flow.is_fighting()) return;
    this.threats.step(this);
    if (!this.flow.is_fighting()) return;
    this.ally.step(this);
    this.encounter.clock += 1;
    if (this.encounter.is_gate_open) this.encounter.pass_gate(this);
    else if (this.crowd.boss === null) this.variant.step_room(this);
    this.camera.step(this);
  }

  take_events(): GameEvent[] {
    return this.events.take();
  }

  result(): string {
    if (this.flow.phase === BrawlStageFlow.Phase.VICTORY) return 'victory';
    return this.flow.phase === BrawlStageFlow.Phase.GAME_OVER ? 'defeat' : 'unfinished';
  }

  total_score(): int {
    let total: int = 0;
    for (const player of this.seats) total += player.score.points;
    return total;
  }

  summary(): Record<string, int> {
    if (this.variant.wave_reached() === 0) return {};
    return { wave: this.variant.wave_reached() };
  }

  rules_version(): int {
    return this.revision.version;
  }

  positions(): int[] {
    const positions: int[] = [];
    for (const player of this.players) positions.push(roundi(player.x), roundi(player.y));
    return positions;
  }

  retry(): void {
    this.variant.retry(this);
  }

  /** Forgets the scores, the time and the upgrades. */
  start_over(): void {
    this.max_hearts = this.first_hearts;
    this.flow.play_ticks = 0;
    this.flow.ranks.length = 0;
    for (const player of this.seats) {
      player.score.points = 0;
      player.perks = new BrawlPerks();
    }
  }

  list_players(): void {
    this.players = [];
    for (const player of this.seats) {
      if (player.is_present) this.players.push(player);
    }
  }

  /** The first player who is standing, or else the first. */
  leader(): BrawlPlayer {
    for (const player of this.players) {
      if (player.hp > 0) return player;
    }
    return this.players[0];
  }

  /** The target of an attack that takes the players in rotation, as `turn` counts up. */
  player_in_turn(turn: int): BrawlPlayer {
    const player = this.players[turn % this.players.length];
    return player.hp > 0 ? player : this.leader();
  }

  new_id(): int {
    this.last_id += 1;
    return this.last_id;
  }

  stop_for(ticks: int): void {
    this.hit_stop_ticks = Math.max(this.hit_stop_ticks, ticks);
  }

  /** The nearest player who is standing. */
  nearest_player(body: BrawlBody): BrawlPlayer {
    if (this.players.length === 1) return this.players[0];
    let nearest = this.leader();
    for (const player of this.players) {
      if (player.hp > 0 && player.steps_to(body) < nearest.steps_to(body)) nearest = player;
    }
    return nearest;
  }

  sync(tape: Tape): void {
    this.tick = tape.whole(this.tick);
    this.events.tick = this.tick;
    this.hit_stop_ticks = tape.whole(this.hit_stop_ticks);
    this.last_id = tape.whole(this.last_id);
    this.max_hearts = tape.whole(this.max_hearts);
    this.dice.sync(tape);
    this.variant.sync(tape);
    this.choice.sync(tape);
    this.flow.sync(tape);
    this.encounter.sync(tape, this.campaign);
    this.camera.sync(tape);
    for (const player of this.seats) player.sync(tape);
    if (tape.is_reading) this.list_players();
    this.crowd.sync(tape, this.campaign);
    this.threats.sync(tape, this.campaign);
    this.terrain.sync(tape, this.campaign);
    this.loot.sync(tape);
    this.ally.sync(tape);
  }
}
