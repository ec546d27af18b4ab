export { MAX_FILE_BYTES } from './limits';
export { isRepositoryFile, weightsFilePath } from './paths';
export { readDesiredState } from './readDesiredState';
export { setWeight } from './setWeight';
export * from './types';
