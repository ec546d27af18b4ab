export { generatedHeader, renderFiles } from './renderFiles';
export { renderObjects, type RenderedRoot } from './renderObjects';
