import { type GameEvent } from '../../../../core/simulation';
import { VoicePool } from '../../../../shell/audio/voice_pool';
import * as BrawlCatalog from '../../content/catalog';
import * as BrawlScoring from '../../content/scoring';
import { type BrawlEvent, type CueEvent, type HitEvent } from '../../rules/events';
import { BrawlStageFlow } from '../../rules/flow/stage_flow';
import { BrawlWorld } from '../../rules/world';
import { BrawlSoundTable } from './sound_table';
import { BrawlSoundtrack } from './soundtrack';

/** All that a run sounds like. Its scene calls `begin` with each new world, and shows it each event and each tick. */
export class BrawlSound extends Node {
  private static readonly EFFECTS_FOLDER: string = 'res://Assets/Audio/brawl';
  private static readonly SCREEN_WIDTH_PX: float = 1280.0;
  /** A shorter combo ends in silence. */
  private static readonly CHEERED_COMBO_HITS: int = 10;
  private static readonly TALLY_GAP_TICKS: int = 4;

  music: BrawlSoundtrack = new BrawlSoundtrack();
  effects: VoicePool = new VoicePool(BrawlSound.EFFECTS_FOLDER);

  private stepped_tick: int = -1;

  constructor() {
    super();
    this.process_mode = Node.PROCESS_MODE_PAUSABLE;
    this.add_child(this.music);
    this.add_child(this.effects);
  }

  /** Loads every track that the run can reach, so that combat never reads the disk. */
  begin(world: BrawlWorld): void {
    this.stepped_tick = world.tick;
    this.effects.silence();
    this.music.load_tracks(world.campaign);
    this.music.cut_to(world);
  }

  show_event(world: BrawlWorld, event: GameEvent): void {
    this.hear(world, event as BrawlEvent);
  }

  show_state(world: BrawlWorld): void {
    // A paused or finished session does not advance, and then neither may a fade.
    if (world.tick === this.stepped_tick) return;
    this.stepped_tick = world.tick;
    this.music.step(world);
    const flow = world.flow;
    if (flow.phase === BrawlStageFlow.Phase.KNOCKOUT && flow.clock === BrawlCatalog.KNOCKOUT_CARD_TICK) {
      this.answer(world, 'knockout_card', '', world.camera.centre());
    }
    if (flow.phase === BrawlStageFlow.Phase.BOSS_DOWN && flow.clock === BrawlCatalog.HOP_START_TICK) {
      this.answer(world, 'jump', '', world.leader().x);
    }
  }

  /** Called on each tick for which a score is counting up. */
  tally(world: BrawlWorld): void {
    if (world.tick % BrawlSound.TALLY_GAP_TICKS === 0) this.answer(world, 'tally', '', world.camera.centre());
  }

  private hear(world: BrawlWorld, event: BrawlEvent): void {
    const centre = world.camera.centre();
    switch (event.type) {
      case 'phase':
        if (event.name === 'entry') this.start_afresh(world);
        this.answer(world, 'phase', event.name, centre);
        return;
      case 'encounter':
        this.answer(world, 'encounter', '', centre);
        return;
      case 'spawn':
        this.answer(world, 'spawn', BrawlSound.is_boss(world, event.id) ? 'boss' : event.kind, centre);
        return;
      case 'swing':
        this.answer(
          world,
          'swing',
          event.weapon === '' ? str(event.step) : event.weapon,
          world.seats[event.player - 1].x,
        );
        return;
      case 'hit':
        this.hear_hit(world, event);
        return;
      case 'hurt':
        this.answer(world, 'hurt', event.by, world.seats[event.player - 1].x);
        if (event.hp === 1) this.answer(world, 'last_heart', '', centre);
        return;
      default:
        this.answer(world, event.type, BrawlSound.detail_of(world, event), event.x);
    }
  }

  private start_afresh(world: BrawlWorld): void {
    this.effects.silence();
    this.music.cut_to(world);
  }

  private hear_hit(world: BrawlWorld, hit: HitEvent): void {
    let at_x = world.camera.centre();
    for (const foe of world.crowd.foes()) {
      if (foe.id === hit.target) at_x = foe.x;
    }
    this.answer(world, 'hit', hit.move, at_x);
    if (hit.is_heavy) this.answer(world, 'heavy_hit', hit.move, at_x);
  }

  private answer(world: BrawlWorld, kind: string, detail: string, at_x: float): void {
    const sound = BrawlSoundTable.sound_for(kind, detail);
    if (sound === '') return;
    const across = clampf((at_x - world.camera.centre()) / BrawlCatalog.SCREEN_WIDTH_PX, -0.5, 0.5);
    const priority = BrawlSoundTable.priority_of(kind);
    this.effects.play(sound, across * BrawlSound.SCREEN_WIDTH_PX, priority, BrawlSoundTable.pitch_spread_of(kind));
  }

  private static detail_of(world: BrawlWorld, cue: CueEvent): string {
    // The last district's rank is not shown until the results.
    if (cue.type === 'rank')
      return world.flow.phase === BrawlStageFlow.Phase.BOSS_DOWN ? BrawlScoring.RANKS[cue.amount] : 'last';
    if (cue.type === 'combo_end' && cue.amount < BrawlSound.CHEERED_COMBO_HITS) return 'short';
    return cue.type === 'defeat' && BrawlSound.is_boss(world, cue.id) ? 'boss' : cue.name;
  }

  private static is_boss(world: BrawlWorld, id: int): boolean {
    const boss = world.crowd.boss;
    return boss !== null && boss.id === id;
  }
}
