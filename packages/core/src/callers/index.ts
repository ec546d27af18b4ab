export * from './callsIn';
