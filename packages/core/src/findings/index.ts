export * from './findingsOf';
