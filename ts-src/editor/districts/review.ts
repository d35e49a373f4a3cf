import { BrawlCampaign } from '../../modes/beatem_up/content/campaign';
import { BrawlCampaigns } from '../../modes/beatem_up/content/campaigns';
import * as Format from '../../modes/beatem_up/content/districts/format';
import { BrawlDistrictReader, type NodeProblem } from '../../modes/beatem_up/content/districts/reader';
import { type Named } from '../../modes/beatem_up/content/specs';
import { BrawlArt } from '../../modes/beatem_up/view/art';
import { BrawlDistrictNode } from '../../modes/beatem_up/view/districts/district_node';
import { BrawlPartNode } from '../../modes/beatem_up/view/districts/part_node';
import { BrawlRoomNode } from '../../modes/beatem_up/view/districts/room_node';
import { BrawlSpawnNode } from '../../modes/beatem_up/view/districts/spawn_node';
import { BrawlTrial } from '../../modes/beatem_up/view/districts/trial';
import { BrawlSoundtrack } from '../../modes/beatem_up/view/sound/soundtrack';
import { EngineScenes } from '../../shell/files/engine_scenes';
import { Manifests } from '../../shell/files/manifests';

function names_of(rows: readonly Named[]): string[] {
  return rows.map((row) => row.name).toSorted((a, b) => (a < b ? -1 : 1));
}

/** What the Inspector offers in an open district, and what is wrong with it. It uses the game's own reader. */
export class DistrictReview {
  /** With its rows, but no districts. Null when no manifest lists the scene. */
  campaign: BrawlCampaign | null = null;
  /** Null for a campaign that has no look yet. */
  art: BrawlArt | null = null;
  private district: BrawlDistrictNode;
  private tracks: string[] = [];

  constructor(district: BrawlDistrictNode) {
    const manifest = BrawlTrial.manifest_of(district);
    this.district = district;
    if (manifest !== null) this.campaign = BrawlCampaigns.blank(manifest.id);
    if (this.campaign !== null && ResourceLoader.exists(BrawlArt.look_path(this.campaign))) {
      this.campaign.add_whole_roster();
      this.art = new BrawlArt();
      this.art.load_campaign(this.campaign);
    }
    for (const file of Manifests.files_in(BrawlSoundtrack.FOLDER)) {
      if (file.endsWith('.ogg')) this.tracks.push(file.get_basename());
    }
  }

  static parts_of(district: Node): BrawlPartNode[] {
    const parts: BrawlPartNode[] = [];
    for (const node of [district, ...district.find_children('*', 'Node2D', true, false)]) {
      if (node instanceof BrawlPartNode) parts.push(node);
    }
    return parts;
  }

  offer_choices(): void {
    const choices: Record<string, string[]> = { music: this.tracks };
    if (this.campaign !== null) {
      const roster = this.campaign.roster;
      choices['boss'] = names_of(roster.bosses);
      choices['enemy'] = names_of(roster.enemies);
      choices['ally'] = [Format.NO_ALLY, ...names_of(roster.allies)];
      choices['prop'] = names_of(roster.props);
      choices['drop'] = [Format.RANDOM_DROP, ...names_of(roster.loot)];
      choices['item'] = names_of(roster.loot);
      choices['hazard'] = names_of(roster.hazards);
    }
    // Rebuilding the Inspector would interrupt a slider or a text that is being edited.
    if (str(choices) === str(BrawlPartNode.choices)) return;
    BrawlPartNode.choices = choices;
    for (const part of DistrictReview.parts_of(this.district)) part.notify_property_list_changed();
  }

  show_warnings(): void {
    const problems = [...this.scene_problems(), ...this.missing_files(), ...this.missing_sheets()];
    for (const part of DistrictReview.parts_of(this.district)) {
      const path = str(this.district.get_path_to(part));
      const warnings = problems.filter((problem) => problem.node === path).map((problem) => problem.cause);
      if (warnings.join('\n') === part.warnings.join('\n')) continue;
      part.warnings = warnings;
      part.update_configuration_warnings();
    }
  }

  private scene_problems(): NodeProblem[] {
    if (this.campaign === null) return [{ node: '.', cause: BrawlTrial.NOT_LISTED }];
    const reader = new BrawlDistrictReader(this.campaign.roster);
    reader.read(EngineScenes.describe(this.district), this.district.scene_file_path, '');
    return reader.problems;
  }

  private missing_sheets(): NodeProblem[] {
    const problems: NodeProblem[] = [];
    for (const part of DistrictReview.parts_of(this.district)) {
      if (this.art === null || !(part instanceof BrawlSpawnNode)) continue;
      const enemy = this.campaign!.roster.enemies.find((row) => row.name === part.enemy);
      if (enemy === undefined || this.art.has_sheet(enemy.sheet)) continue;
      const cause = `There is no sheet "${enemy.sheet}". Add one with "npm run assets:add", or run "npm run assets".`;
      problems.push({ node: str(this.district.get_path_to(part)), cause });
    }
    return problems;
  }

  private missing_files(): NodeProblem[] {
    const problems: NodeProblem[] = [];
    const music = this.district.music;
    if (music !== '' && !this.tracks.includes(music)) {
      problems.push({ node: '.', cause: `There is no track "${music}". Choose its music from the list.` });
    }
    for (const room of BrawlRoomNode.all_in(this.district)) {
      if (room.backdrop === '' || ResourceLoader.exists(room.backdrop, 'Texture2D')) continue;
      problems.push({ node: str(room.name), cause: `There is no picture ${room.backdrop}.` });
    }
    return problems;
  }
}
