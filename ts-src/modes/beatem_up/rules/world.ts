import { Dice } from '../../../core/dice';
import { RunSetup } from '../../../core/run_setup';
import { GameEvent, Simulation } from '../../../core/simulation';
import { Tape } from '../../../core/tape';
import { BrawlCampaign } from '../content/campaign';
import { BrawlCampaigns } from '../content/campaigns';
import { BrawlCatalog } from '../content/catalog';
import { BrawlDifficulties, Difficulty } from '../content/difficulties';
import { BrawlAlly } from './ally';
import { BrawlBody } from './body';
import { BrawlCamera } from './camera';
import { BrawlCrowd } from './crowd';
import { BrawlEncounter } from './encounter';
import { BrawlEvents } from './events';
import { BrawlLoot } from './loot';
import { BrawlPlayer } from './player';
import { BrawlStageFlow } from './stage_flow';
import { BrawlTerrain } from './terrain';
import { BrawlThreats } from './threats';

/** One run of a brawler campaign. */
export class BrawlWorld extends Simulation {
  campaign: BrawlCampaign;
  difficulty: Difficulty;
  /** The difficulty's, and the extra ones of the assist. */
  max_hearts: int;
  dice: Dice;
  events: BrawlEvents = new BrawlEvents();
  flow: BrawlStageFlow = new BrawlStageFlow();
  encounter: BrawlEncounter = new BrawlEncounter();
  camera: BrawlCamera = new BrawlCamera();
  players: BrawlPlayer[] = [];
  crowd: BrawlCrowd = new BrawlCrowd();
  threats: BrawlThreats = new BrawlThreats();
  terrain: BrawlTerrain = new BrawlTerrain();
  loot: BrawlLoot = new BrawlLoot();
  ally: BrawlAlly = new BrawlAlly();
  /** While above zero, every combat clock stands still. */
  hit_stop_ticks: int = 0;
  private last_id: int = 0;

  constructor(setup: RunSetup) {
    super();
    this.campaign = BrawlCampaigns.for_route(setup.mode);
    this.difficulty = BrawlDifficulties.ALL[BrawlCampaign.row_of(BrawlDifficulties.ALL, setup.difficulty)];
    this.max_hearts = this.difficulty.hearts + setup.extra_hearts;
    this.dice = new Dice(setup.run_seed);
    for (const seat of range(setup.players)) this.players.append(new BrawlPlayer(seat, this.campaign));
    this.last_id = setup.players;
    this.flow.open(this, setup.start);
  }

  step(frames: int[]): void {
    this.tick += 1;
    this.events.tick = this.tick;
    for (const player of this.players) player.controls.read(frames[player.seat]);
    this.flow.step(this);
  }

  /** Players act first, so a boss's last hit beats a shot that would land on the same tick. */
  step_combat(): void {
    if (this.hit_stop_ticks > 0) {
      this.hit_stop_ticks -= 1;
      return;
    }
    for (const player of this.players) player.step(this);
    this.loot.step(this);
    this.crowd.step(this);
    if (!this.flow.is_fighting()) return;
    this.threats.step(this);
    if (!this.flow.is_fighting()) return;
    this.ally.step(this);
    this.encounter.step(this);
    this.camera.follow(this);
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
    for (const player of this.players) total += player.score.points;
    return total;
  }

  rules_version(): int {
    return BrawlCatalog.RULES_VERSION;
  }

  /** Starts the district again, with the score that it was entered with. */
  retry(): void {
    for (const player of this.players) player.score.roll_back();
    this.flow.enter_district(this, this.encounter.district_index);
  }

  new_id(): int {
    this.last_id += 1;
    return this.last_id;
  }

  stop_for(ticks: int): void {
    this.hit_stop_ticks = maxi(this.hit_stop_ticks, ticks);
  }

  nearest_player(body: BrawlBody): BrawlPlayer {
    let nearest = this.players[0];
    for (const player of this.players) {
      if (absf(player.x - body.x) < absf(nearest.x - body.x)) nearest = player;
    }
    return nearest;
  }

  sync(tape: Tape): void {
    this.tick = tape.whole(this.tick);
    this.events.tick = this.tick;
    this.hit_stop_ticks = tape.whole(this.hit_stop_ticks);
    this.last_id = tape.whole(this.last_id);
    this.dice.sync(tape);
    this.flow.sync(tape);
    this.encounter.sync(tape);
    this.camera.sync(tape);
    for (const player of this.players) player.sync(tape);
    this.crowd.sync(tape, this.campaign);
    this.threats.sync(tape, this.campaign);
    this.terrain.sync(tape, this.campaign);
    this.loot.sync(tape);
    this.ally.sync(tape);
  }
}
