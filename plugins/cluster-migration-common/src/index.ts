/**
 * API types, permissions and constants of the Cluster Migration plugin.
 *
 * @packageDocumentation
 */

export * from './callers';
export * from './constants';
export * from './history';
export * from './overview';
export * from './permissions';
export * from './shifts';
export * from './status';
