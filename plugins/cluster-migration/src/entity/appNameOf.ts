import type { Entity } from '@backstage/catalog-model';
import { APP_ANNOTATION } from '@cluster-migration/backstage-plugin-common';

/** The app that an entity would be: the one its annotation names, else a Component's namesake. */
export function appNameOf({ kind, metadata }: Entity): string | undefined {
  const annotated = metadata.annotations?.[APP_ANNOTATION]?.trim();
  if (annotated) {
    return annotated;
  }
  // The catalog ignores case, and Kubernetes names have none.
  return kind.toLocaleLowerCase('en-US') === 'component'
    ? metadata.name.toLocaleLowerCase('en-US')
    : undefined;
}
