export { WAIVERS, type Waiver } from './change/checkChange';
export type { Move } from './change/listMoves';
export { checkRepository, type CheckReport } from './checkRepository';
export type { Diagnostic } from './Diagnostic';
