export * from './Fact';
export * from './kubernetes';
export * from './queries';
