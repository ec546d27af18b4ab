export type { Directory } from './Directory';
export * from './evaluate';
export * from './Rules';
export * from './commitsInQuestion';
