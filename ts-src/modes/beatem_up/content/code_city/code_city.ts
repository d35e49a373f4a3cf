import { BrawlCampaign } from '../campaign';
import * as CodeCityBosses from './bosses';
import * as CodeCityCliIde from './cli_ide';
import * as CodeCityEnemies from './enemies';
import * as CodeCityGitHq from './git_hq';
import * as CodeCitySecurity from './security';
import * as CodeCityStory from './story';
import * as CodeCityStreet from './street';
import * as CodeCityThreats from './threats';
import * as CodeCityWeapons from './weapons';
import * as CodeCityWords from './words';

/** Code City Brawl. */
export class CodeCity extends BrawlCampaign {
  constructor() {
    super(CodeCityWords.ALL);
    this.name = 'code_city';
    this.route = 'code_city_brawl';
    this.title = 'Code City Brawl';
    this.districts = [CodeCityCliIde.DISTRICT, CodeCitySecurity.DISTRICT, CodeCityGitHq.DISTRICT];
    this.enemies = CodeCityEnemies.ALL;
    this.bosses = CodeCityBosses.ALL;
    this.threats = CodeCityThreats.ALL;
    this.hazards = CodeCityStreet.HAZARDS;
    this.props = CodeCityStreet.PROPS;
    this.allies = CodeCityStreet.ALLIES;
    this.story = CodeCityStory.OPENING;
    this.ending = CodeCityStory.ENDING;
    this.arm(CodeCityWeapons.ALL);
  }
}
