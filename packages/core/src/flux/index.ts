export * from './kinds';
export * from './readFluxObject';
