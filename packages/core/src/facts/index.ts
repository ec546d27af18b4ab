export * from './dateChanges';
export * from './differOnlyInAge';
export * from './EnvironmentFacts';
export * from './Fact';
export * from './kubernetes';
export * from './outdate';
export * from './queries';
export * from './readEndpoints';
