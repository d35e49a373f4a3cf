import { BrawlBossBase } from '../../rules/bosses/boss_base';

/** The first clip that the sheet has is shown. Every sheet has the last. */
export const OF_POSE: Record<BrawlBossBase.Pose, string[]> = {
  [BrawlBossBase.Pose.IDLE]: ['idle'],
  [BrawlBossBase.Pose.MOVE]: ['move'],
  [BrawlBossBase.Pose.WIND_UP]: ['windup'],
  [BrawlBossBase.Pose.LEAP]: ['leap', 'windup'],
  [BrawlBossBase.Pose.LANDED]: ['attack'],
  [BrawlBossBase.Pose.DASH_WIND_UP]: ['dash_windup', 'windup'],
  [BrawlBossBase.Pose.DASH]: ['dash', 'attack'],
  [BrawlBossBase.Pose.CAST]: ['cast', 'windup'],
  [BrawlBossBase.Pose.EXPOSED]: ['exposed', 'hurt'],
  [BrawlBossBase.Pose.REEL]: ['reel', 'hurt'],
  [BrawlBossBase.Pose.DEFEATED]: ['defeat'],
  [BrawlBossBase.Pose.RESOLVED]: ['resolved', 'defeat'],
  [BrawlBossBase.Pose.HOVER]: ['hover', 'move'],
  [BrawlBossBase.Pose.SHELTER]: ['shelter', 'windup'],
};
