export * from './choosePod';
export * from './digestProbes';
export {
  controllerOf,
  drillObjects,
  gatewayOf,
  isServing,
  type DrillObject,
  type DrillPod,
} from './drillObjects';
export * from './DrillRecord';
export * from './DrillRefusal';
export * from './DrillSurvey';
export * from './identifyTarget';
export * from './judgeProbe';
export * from './planDrill';
export * from './probesSchema';
export * from './Recovery';
export * from './refuseUnrelated';
export * from './refuseUnsettled';
export * from './warnOfDrill';
export * from './waypointUsedBy';
