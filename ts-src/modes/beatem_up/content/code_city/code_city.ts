import { BrawlCampaign } from '../campaign';
import * as Bosses from './bosses';
import * as Enemies from './enemies';
import * as Story from './story';
import * as Street from './street';
import * as Threats from './threats';
import * as Weapons from './weapons';
import * as Words from './words';

export class CodeCity extends BrawlCampaign {
  constructor() {
    super(Words.ALL);
    this.name = 'code_city';
    this.route = 'code_city_brawl';
    this.title = 'Code City Brawl';
    this.story = Story.OPENING;
    this.ending = Story.ENDING;
    this.roster.add(Object.values(Enemies));
    this.roster.add(Object.values(Bosses));
    this.roster.add(Object.values(Street));
    this.roster.add(Object.values(Weapons));
    this.add_released_rows();
  }

  /** Fixes the indices that state hashes and Training's replays depend on. A new row needs no entry here. */
  private add_released_rows(): void {
    this.add_enemies([
      Enemies.CLI_GREMLIN,
      Enemies.SYNTAX_ERROR_SPRITE,
      Enemies.LINTER_ENFORCER,
      Enemies.CVE_CRAWLER,
      Enemies.INJECTION_DRONE,
      Enemies.DEPENDENCY_BOT,
      Enemies.MERGE_CONFLICT_SOLDIER,
      Enemies.FORCE_PUSH_BANDIT,
      Enemies.STALE_BRANCH_ZOMBIE,
    ]);
    this.add_weapons([
      Weapons.DEBUG_STICK,
      Weapons.LINTER_STAFF,
      Weapons.API_KEY_WHIP,
      Weapons.GIT_BRANCH,
      Weapons.FIREWALL_SHIELD,
      Weapons.REFACTOR_HAMMER,
    ]);
    this.threats.push(
      Threats.INJECTION_BOMB,
      Threats.SCANNER_COLUMN,
      Threats.SERVER_BREACH,
      Threats.DETACHED_HEAD,
      Threats.COMMIT_LANE,
      Threats.STACK_SLAM,
      Threats.STACK_DASH,
      Threats.EXPLOIT_SLAM,
      Threats.EXPLOIT_DASH,
      Threats.CONFLICT_SWEEP,
      Threats.CONFLICT_SLAM,
      Threats.CHAOS_SLAM,
      Threats.OURS_VOLLEY,
      Threats.THEIRS_VOLLEY,
      Threats.MARKER_STORM,
    );
    this.props.push(
      Street.KIOSK,
      Street.IDE_TERMINAL,
      Street.SERVER_RACK,
      Street.CRATE,
      Street.PILLAR,
      Street.SCAFFOLDING,
    );
    this.allies.push(Street.CR_BOT, Street.LINTING_FAIRY, Street.SENIOR_DEV);
  }
}
