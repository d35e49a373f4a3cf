import { type GameEvent } from '../../../../core/simulation';
import { VoicePool } from '../../../../shell/audio/voice_pool';
import { ScreenMetrics } from '../../../../shell/screen/screen_metrics';
import * as BrawlCatalog from '../../content/catalog';
import * as BrawlScoring from '../../content/scoring';
import { type BrawlEvent, type CueEvent, type HitEvent } from '../../rules/events';
import { BrawlStageFlow } from '../../rules/flow/stage_flow';
import { BrawlWorld } from '../../rules/world';
import { BrawlSoundTable, type SoundType } from './sound_table';
import { BrawlSoundtrack } from './soundtrack';

/** A run's music and sound effects. Its scene calls `begin` with each new world, and shows it each event and each tick. */
export class BrawlSound extends Node {
  private static readonly EFFECTS_FOLDER: string = 'res://Assets/Audio/brawl';
  /** A shorter combo ends in silence. */
  private static readonly CHEERED_COMBO_HITS: int = 10;
  private static readonly TALLY_GAP_TICKS: int = 4;
  /** The share by which a sound's pitch varies, either way. */
  private static readonly PITCH_SPREAD: float = 0.07;
  private static readonly TUNE_PITCH_SPREAD: float = 0.005;

  music: BrawlSoundtrack = new BrawlSoundtrack();
  effects: VoicePool = new VoicePool(BrawlSound.EFFECTS_FOLDER);

  private table: BrawlSoundTable | null = null;
  private stepped_tick: int = -1;

  constructor() {
    super();
    this.process_mode = Node.PROCESS_MODE_PAUSABLE;
    this.add_child(this.music);
    this.add_child(this.effects);
  }

  /** Loads every track that the run can reach, so that combat never reads the disk. */
  begin(world: BrawlWorld): void {
    this.table = new BrawlSoundTable(world.campaign);
    this.stepped_tick = world.tick;
    this.effects.silence();
    this.music.load_tracks(world.campaign);
    this.music.cut_to(world);
  }

  show_event(world: BrawlWorld, event: GameEvent): void {
    this.play_event(world, event as BrawlEvent);
  }

  show_state(world: BrawlWorld): void {
    // A paused or finished session does not advance, so a fade must not advance either.
    if (world.tick === this.stepped_tick) return;
    this.stepped_tick = world.tick;
    this.music.step(world);
    const flow = world.flow;
    if (flow.phase === BrawlStageFlow.Phase.KNOCKOUT && flow.clock === BrawlCatalog.KNOCKOUT_CARD_TICK) {
      this.play(world, 'knockout_card', '', world.camera.centre());
    }
    if (flow.phase === BrawlStageFlow.Phase.BOSS_DOWN && flow.clock === BrawlCatalog.HOP_START_TICK) {
      this.play(world, 'jump', '', world.leader().x);
    }
  }

  /** Called on each tick for which a score is counting up. */
  tally(world: BrawlWorld): void {
    if (world.tick % BrawlSound.TALLY_GAP_TICKS === 0) this.play(world, 'tally', '', world.camera.centre());
  }

  private play_event(world: BrawlWorld, event: BrawlEvent): void {
    const centre = world.camera.centre();
    switch (event.type) {
      case 'phase':
        if (event.name === 'entry') this.restart(world);
        this.play(world, 'phase', event.name, centre);
        return;
      case 'encounter':
        this.play(world, 'encounter', '', centre);
        return;
      case 'spawn':
        this.play(world, 'spawn', BrawlSound.is_boss(world, event.id) ? 'boss' : event.kind, centre);
        return;
      case 'swing':
        this.play(
          world,
          'swing',
          event.weapon === '' ? str(event.step) : event.weapon,
          world.seats[event.player - 1].x,
        );
        return;
      case 'hit':
        this.play_hit(world, event);
        return;
      case 'hurt':
        this.play(world, 'hurt', event.by, world.seats[event.player - 1].x);
        if (event.hp === 1) this.play(world, 'last_heart', '', centre);
        return;
      default:
        this.play(world, event.type, BrawlSound.detail_of(world, event), event.x);
    }
  }

  private restart(world: BrawlWorld): void {
    this.effects.silence();
    this.music.cut_to(world);
  }

  private play_hit(world: BrawlWorld, hit: HitEvent): void {
    let at_x = world.camera.centre();
    for (const foe of world.crowd.foes()) {
      if (foe.id === hit.target) at_x = foe.x;
    }
    this.play(world, 'hit', hit.move, at_x);
    if (hit.is_heavy) this.play(world, 'heavy_hit', hit.move, at_x);
  }

  private play(world: BrawlWorld, type: SoundType, detail: string, at_x: float): void {
    const sound = this.table!.sound_for(type, detail);
    if (sound === '') return;
    const across = clampf((at_x - world.camera.centre()) / BrawlCatalog.SCREEN_WIDTH_PX, -0.5, 0.5);
    const entry = BrawlSoundTable.BY_TYPE[type];
    const spread = entry.is_tune ? BrawlSound.TUNE_PITCH_SPREAD : BrawlSound.PITCH_SPREAD;
    this.effects.play(sound, across * ScreenMetrics.PICTURE.x, entry.priority ?? 0, spread);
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
