export * from './facts';
export * from './mesh';
export * from './names';
export * from './repository';
