export { renderObjects, type RenderedRoot } from './renderObjects';
