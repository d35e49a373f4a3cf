import { TestSuite } from '../support/suite';

export class _NoCases extends TestSuite {}
