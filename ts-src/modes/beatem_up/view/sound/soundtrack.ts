import { MusicPlayer } from '../../../../shell/audio/music_player';
import { BrawlCampaign } from '../../content/campaign';
import * as BrawlCatalog from '../../content/catalog';
import { BrawlStageFlow } from '../../rules/flow/stage_flow';
import { BrawlWorld } from '../../rules/world';

/** Chooses the track and its level from the world, tick by tick, so that no fade can outlive a pause or a retry. */
export class BrawlSoundtrack extends MusicPlayer {
  static readonly FOLDER: string = "res://Assets/Audio/Beat'em Up";
  private static readonly JINGLE: string = 'victory_jingle';
  private static readonly VICTORY_LOOP: string = 'victory_loop';
  /** From full to silence, or back: a dip to swap tracks takes 0.6 s in all. */
  private static readonly FADE_TICKS: int = 18;
  /** The jingle starts once the boss track is down, and the victory loop as the jingle's 3.5 s end. */
  private static readonly JINGLE_TICK: int = 18;
  private static readonly VICTORY_LOOP_TICK: int = 228;
  private static readonly KNOCKOUT_LEVEL: float = 0.15;
  private static readonly GAME_OVER_LEVEL: float = 0.35;
  private static readonly FORCE_MERGE_LEVEL: float = 0.6;
  private static readonly UNDER_JINGLE_LEVEL: float = 0.08;

  jingle: AudioStreamPlayer = new AudioStreamPlayer();
  /** The district's track is at its full level, in a fight with no boss. */
  private is_steady: boolean = false;

  constructor() {
    super();
    this.jingle.bus = 'Music';
    this.add_child(this.jingle);
  }

  _exit_tree(): void {
    this.stop();
    this.jingle.stop();
  }

  load_tracks(campaign: BrawlCampaign): void {
    for (const district of campaign.districts) this.add_track(BrawlSoundtrack.path_of(district.music));
    for (const boss of campaign.bosses) this.add_track(BrawlSoundtrack.path_of(boss.music));
    this.add_track(BrawlSoundtrack.path_of(BrawlSoundtrack.VICTORY_LOOP));
    this.jingle.stream = load<AudioStream>(BrawlSoundtrack.path_of(BrawlSoundtrack.JINGLE));
  }

  /** For a new run or a retry: whatever else was playing stops at once, and the right track comes up from silence. */
  cut_to(world: BrawlWorld): void {
    this.jingle.stop();
    this.is_steady = false;
    const wanted = this.track_for(world);
    if (wanted === this.track) return;
    this.set_level(0.0);
    this.start(wanted);
  }

  step(world: BrawlWorld): void {
    const flow = world.flow;
    const is_plain_fight = flow.is_fighting() && world.crowd.boss === null;
    if (is_plain_fight && this.is_steady) return;
    if (flow.phase === BrawlStageFlow.Phase.CELEBRATION && flow.clock === BrawlSoundtrack.JINGLE_TICK)
      this.jingle.play();
    const wanted = this.track_for(world);
    if (wanted === this.track) {
      this.fade_toward(BrawlSoundtrack.level_for(flow));
    } else if (wanted === BrawlSoundtrack.VICTORY_LOOP) {
      this.set_level(1.0);
      this.start(wanted);
    } else {
      this.fade_toward(0.0);
      // A district's track that returns after its boss has played its intro already.
      if (this.level === 0.0) this.start(wanted, flow.phase === BrawlStageFlow.Phase.BOSS_DOWN);
    }
    this.is_steady = is_plain_fight && wanted === this.track && this.level === 1.0;
  }

  private static path_of(track_name: string): string {
    return BrawlSoundtrack.FOLDER.path_join(`${track_name}.ogg`);
  }

  private static level_for(flow: BrawlStageFlow): float {
    switch (flow.phase) {
      case BrawlStageFlow.Phase.EXIT:
        return Math.max(0.0, 1.0 - flow.clock / BrawlCatalog.RUN_OFF_TICKS);
      case BrawlStageFlow.Phase.KNOCKOUT:
        return BrawlSoundtrack.KNOCKOUT_LEVEL;
      case BrawlStageFlow.Phase.GAME_OVER:
        return BrawlSoundtrack.GAME_OVER_LEVEL;
      case BrawlStageFlow.Phase.FORCE_MERGE:
        return BrawlSoundtrack.FORCE_MERGE_LEVEL;
      case BrawlStageFlow.Phase.CELEBRATION:
        return flow.clock < BrawlSoundtrack.VICTORY_LOOP_TICK ? BrawlSoundtrack.UNDER_JINGLE_LEVEL : 1.0;
    }
    return 1.0;
  }

  private track_for(world: BrawlWorld): string {
    const flow = world.flow;
    const is_won: boolean = flow.phase === BrawlStageFlow.Phase.EPILOGUE || flow.phase === BrawlStageFlow.Phase.VICTORY;
    const is_past_jingle: boolean =
      flow.phase === BrawlStageFlow.Phase.CELEBRATION && flow.clock >= BrawlSoundtrack.VICTORY_LOOP_TICK;
    if (is_won || is_past_jingle) return BrawlSoundtrack.VICTORY_LOOP;
    const boss = world.crowd.boss;
    if (boss !== null && (boss.hp > 0 || boss.spec.is_final)) return boss.spec.music;
    return world.encounter.district(world).music;
  }

  private fade_toward(goal: float): void {
    const next = move_toward(this.level, goal, 1.0 / BrawlSoundtrack.FADE_TICKS);
    // Rounding must not cost a fade an extra tick.
    this.set_level(is_equal_approx(next, goal) ? goal : next);
  }
}
